//! B12: the points of a round, as far as its cards are known.

pub(super) mod card_points;
pub(super) mod claimed_points;
pub(super) mod missing_suits;
pub(super) mod possible_scores;
pub(super) mod score;
