//! The rules of Casino, clauses C1 to C15 of docs/casino.md.

mod counting;
mod evidence;
mod faces;
mod fault;
mod groups;
mod judge;
mod matching;
mod moves;
mod play;
mod position;
mod scoring;
pub(crate) mod settings;
mod shape;
mod state;
mod table_sums;
mod takers;
#[cfg(test)]
mod tests;
mod trail;
mod turn;
mod values;

pub use counting::count::Count;
pub(crate) use counting::count::{Counted, Lack, Miscount, Prize};
pub(crate) use counting::round_count::{CountLine, RoundCount};
pub(crate) use evidence::Evidence;
pub(crate) use fault::{Doubt, Fault};
pub(crate) use judge::Ruling;
pub(crate) use moves::Plays;
pub(crate) use play::{Effect, Landing, Play, PlayKind};
use position::Winnings;
pub(crate) use position::{HAND_SIZE, Pile, Position, TABLE_SIZE};
pub(crate) use scoring::score::Unawarded;
use scoring::standing::Estimate;
pub(crate) use scoring::standing::{Standing, Ties};
pub(crate) use settings::Rules;
pub(crate) use state::{OwnedState, State};
pub(crate) use values::Values;
