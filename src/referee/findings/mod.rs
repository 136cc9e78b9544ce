//! What the referee can find wrong with a record.

pub(super) mod code;
pub(super) mod finding;
pub(super) mod guess;
pub(super) mod possible_numbers;
pub(super) mod problem;
