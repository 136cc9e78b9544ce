//! Counting work, so that a search by replaying stops at the same point on every machine.
//! A step is an event replayed, or a card placed in a search for melds.

use std::sync::atomic::{AtomicU64, Ordering};

/// The steps that the searches of one round have taken. They only read the round, so the count is
/// kept in an atomic.
#[derive(Debug, Default)]
pub(crate) struct Effort(AtomicU64);

impl Effort {
    pub fn steps(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    pub fn add(&self, steps: u64) {
        self.0.store(self.steps() + steps, Ordering::Relaxed);
    }
}

impl Clone for Effort {
    fn clone(&self) -> Effort {
        Effort(self.steps().into())
    }
}

/// The steps that a search may take, and has taken.
#[derive(Debug)]
pub(crate) struct Budget {
    allowed: u64,
    pub spent: u64,
}

impl Budget {
    pub fn of(allowed: u64) -> Budget {
        Budget { allowed, spent: 0 }
    }

    /// For work that has to be done in any case.
    pub fn unlimited() -> Budget {
        Budget::of(u64::MAX)
    }

    pub fn spend(&mut self, steps: u64) {
        self.spent += steps;
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.allowed
    }
}
