//! A count of this thread's work, so that a search by replaying stops at the same point on every machine.
//! A step is an event replayed, or a card placed in a search for melds.

use std::cell::Cell;

thread_local! {
    static SPENT: Cell<u64> = const { Cell::new(0) };
}

pub(crate) fn spend(steps: usize) {
    SPENT.set(SPENT.get() + steps as u64);
}

/// So many steps from now.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    ends_at: u64,
}

impl Budget {
    pub fn of(steps: usize) -> Budget {
        Budget { ends_at: SPENT.get() + steps as u64 }
    }

    pub fn is_spent(self) -> bool {
        SPENT.get() >= self.ends_at
    }
}
