//! Playing and judging Joker Banting.

pub(super) mod drawbacks;
pub(super) mod playout;
pub(super) mod policy;
mod shape;
pub(super) mod world;
