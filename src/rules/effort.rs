//! Work limits for searches. They count steps rather than time, so that a search gives up at the
//! same point on every machine. A step is an event replayed, or a card placed in a search for
//! melds.

use std::sync::atomic::{AtomicU64, Ordering};

/// Counts the steps that the searches of one round have taken. The fields are atomics because the
/// searches hold only a shared reference to the counter, and reports share it between threads.
#[derive(Debug)]
pub(crate) struct Effort {
    steps: AtomicU64,
    limit: AtomicU64,
}

impl Effort {
    pub fn steps(&self) -> u64 {
        self.steps.load(Ordering::Relaxed)
    }

    pub fn add(&self, steps: u64) {
        self.steps.store(self.steps() + steps, Ordering::Relaxed);
    }

    /// Whether a search that runs under [`Effort::within`] has to give up.
    pub fn is_past_the_limit(&self) -> bool {
        self.steps() >= self.limit.load(Ordering::Relaxed)
    }

    /// Runs `search` for at most so many steps. Returns `None` if they were not enough.
    pub fn within<T>(&self, steps: u64, search: impl FnOnce() -> T) -> Option<T> {
        self.limit.store(self.steps() + steps, Ordering::Relaxed);
        let found = search();
        let has_given_up = self.is_past_the_limit();
        self.limit.store(u64::MAX, Ordering::Relaxed);
        (!has_given_up).then_some(found)
    }

    /// Runs a search that has a limit of its own, and leaves its steps out of the count.
    pub fn not_counting<T>(&self, search: impl FnOnce() -> T) -> T {
        let before = self.steps();
        let found = search();
        self.steps.store(before, Ordering::Relaxed);
        found
    }
}

impl Default for Effort {
    fn default() -> Effort {
        Effort {
            steps: 0.into(),
            limit: u64::MAX.into(),
        }
    }
}

/// A clone starts again from zero steps, with no limit.
impl Clone for Effort {
    fn clone(&self) -> Effort {
        Effort::default()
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
