//! Extras that a report may ask for, such as a suggested move. Each is computed only on demand.

pub(super) mod expanded_record;
#[cfg(feature = "app")]
pub(super) mod hand_outlook;
pub(super) mod next_moves;
pub(super) mod related_places;
pub(super) mod scoring_lines;
pub(super) mod suggested_move;
pub(super) mod written_move;
