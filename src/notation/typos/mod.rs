//! Misspelt words, and words that can be read in two ways.

pub(super) mod nearest;
pub(super) mod repair;
pub(super) mod two_readings;
