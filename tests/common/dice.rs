//! The seeded random numbers of all tests, those in `src` included.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

/// `WASIT_SOAK=N` makes the seeded tests try N times as many cases.
pub fn soak() -> usize {
    std::env::var("WASIT_SOAK").map_or(1, |times| times.parse().unwrap())
}

pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u128) -> Dice {
        Dice(Pcg64Mcg::new(
            seed.wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835),
        ))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}
