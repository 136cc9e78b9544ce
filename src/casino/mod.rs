//! The rules of Casino, C1 to C15.

mod count;
mod count_score;
mod evidence;
mod fault;
mod finish;
mod groups;
mod judge;
mod matching;
mod moves;
mod play;
mod position;
mod possible_points;
mod round_count;
mod score;
pub(crate) mod settings;
mod shape;
mod side_count;
mod standing;
mod state;
mod table_sums;
mod takers;
#[cfg(test)]
mod tests;
mod trail;
mod turn;
mod values;

pub use count::Count;
pub(crate) use count::{Counted, Lack, Miscount, Prize};
pub(crate) use evidence::Evidence;
pub(crate) use fault::{Doubt, Fault};
pub(crate) use judge::Ruling;
pub(crate) use moves::Plays;
pub(crate) use play::{Effect, Landing, Play, PlayKind};
use position::Winnings;
pub(crate) use position::{HAND_SIZE, Pile, Position, TABLE_SIZE};
pub(crate) use round_count::{CountLine, RoundCount};
pub(crate) use score::Unawarded;
pub(crate) use settings::Rules;
use standing::Estimate;
pub(crate) use standing::{Standing, Ties};
pub(crate) use state::{OwnedState, State};
pub(crate) use values::Values;
