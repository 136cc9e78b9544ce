//! C12, C14 and C15: a round's points, and who wins the game.

pub(super) mod claimed_points;
pub(super) mod finish;
pub(super) mod score;
pub(super) mod standing;

mod worth;
