//! The building blocks that both games share: seats, the position trait, yes/no/unknown answers,
//! settings and points.

mod answer;
mod effort;
mod points;
mod position;
mod seat;
mod settings;
#[cfg(test)]
pub(crate) mod testing;

pub(crate) use answer::Answer;
pub(crate) use effort::{Budget, Effort};
pub use points::Reason;
pub(crate) use points::{Impossible, Item, Sum, points_of, sole_best, winner_at};
pub(crate) use position::{AnyPosition, NotHeld, Phase, Turn, TurnFault};
pub(crate) use seat::{MAX_SEATS, Seat, first_holder};
pub(crate) use settings::{
    About, Bearing, Kind, MAX_NUMBER, Preset, Rulebook, Setting, USUAL_TARGETS, Value, setting,
    settings,
};
