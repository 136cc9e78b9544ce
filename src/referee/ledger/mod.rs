//! Checks the points and totals that a record claims against the replay.

pub(super) mod booking;
pub(super) mod claims;
pub(super) mod game_end;
pub(super) mod implied_scores;
pub(super) mod joint_points;
pub(super) mod round_order;
pub(super) mod running_totals;
pub(super) mod totals;
pub(super) mod unchecked;
