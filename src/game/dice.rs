use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;

use crate::cards::{Card, CardSet};

/// Random numbers that are the same for a seed on every platform and in every release.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    /// Each `stream` of a seed is unrelated to the others.
    pub fn new(seed: u64, stream: u64) -> Dice {
        // The generator forces its lowest state bit to 1, so the seed is shifted past it. The
        // multiplication mixes the bits, since a state of mostly zeros gives poor first outputs.
        let state = (u128::from(stream) << 65 | u128::from(seed) << 1 | 1)
            .wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
        Dice(Pcg64Mcg::new(state))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// A Fisher-Yates shuffle.
    pub fn shuffle(&mut self, cards: &mut [Card]) {
        for at in (1..cards.len()).rev() {
            cards.swap(at, self.below(at + 1));
        }
    }

    pub fn shuffled_pack(&mut self) -> [Card; 52] {
        let mut cards = CardSet::PACK.iter();
        let mut pack = std::array::from_fn(|_| cards.next().unwrap_or_default());
        self.shuffle(&mut pack);
        pack
    }
}
