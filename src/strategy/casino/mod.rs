//! Playing and judging Casino.

pub(super) mod drawbacks;
mod evaluation;
pub(super) mod policy;
pub(super) mod search;
pub(super) mod world;
