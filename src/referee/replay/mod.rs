//! Replaying one round, line by line.

pub(super) mod banting;
pub(super) mod casino;
pub(super) mod outcome;
pub(super) mod pass;
pub(super) mod pass_cards;
pub(super) mod pass_stops;
pub(super) mod past_rounds;
pub(super) mod replayer;
pub(super) mod shorthand;
pub(super) mod steps;
