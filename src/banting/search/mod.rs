//! The searches for melds: whether a hand can close, and what it scores at best.

pub(super) mod arrange;
pub(super) mod arrangement;
pub(super) mod candidates;
pub(super) mod close;
pub(super) mod easy_close;
pub(super) mod gapped_runs;
pub(super) mod placements;
pub(super) mod quick_check;
pub(super) mod rank_walk;
pub(super) mod ready;
pub(super) mod sieve;
pub(super) mod tracking;
