//! The rules of Casino, C1 to C15.

mod groups;
mod judge;
mod moves;
mod play;
mod score;
mod settings;
mod shape;
mod state;
mod takers;
#[cfg(test)]
mod tests;
mod trail;
mod values;

pub(crate) use judge::{Doubt, Fault, Ruling};
pub(crate) use play::{Effect, Outcome, Play, PlayKind};
pub(crate) use settings::Rules;
pub(crate) use state::{HAND_SIZE, Pile, SEATS, State, TABLE_SIZE};
pub(crate) use values::Values;
