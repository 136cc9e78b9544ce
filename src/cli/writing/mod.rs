//! Writing results, and replacing a file without ever losing it.

pub(super) mod output;
pub(super) mod overwrite;
pub(super) mod replace;
pub(super) mod signals;
