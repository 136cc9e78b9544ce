//! The rules of Casino, C1 to C15.

mod evidence;
mod fault;
mod groups;
mod judge;
mod moves;
mod play;
mod position;
mod score;
pub(crate) mod settings;
mod shape;
mod state;
mod takers;
#[cfg(test)]
mod tests;
mod trail;
mod values;

pub(crate) use evidence::Evidence;
pub(crate) use fault::{Doubt, Fault};
pub(crate) use judge::Ruling;
pub(crate) use play::{Effect, Landing, Play, PlayKind};
pub(crate) use score::Unawarded;
pub(crate) use settings::Rules;
pub(crate) use state::{HAND_SIZE, Pile, SEATS, State, TABLE_SIZE};
pub(crate) use values::Values;
