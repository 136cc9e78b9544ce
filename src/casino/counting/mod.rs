//! A round that is known by the count of each player's pile.

pub(super) mod count;
pub(super) mod count_score;
pub(super) mod from_lines;
pub(super) mod round_count;
pub(super) mod side_count;
