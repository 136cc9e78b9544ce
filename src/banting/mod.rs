//! The rules of Remi "Joker Banting", B1 to B14.

mod arrange;
mod arrangement;
mod base;
mod candidates;
mod ceki;
mod close;
mod dead_end;
mod evidence;
mod fault;
mod gapped;
mod holding;
mod judge;
mod knockout;
mod layings;
mod meld;
mod moves;
mod penalties;
mod placements;
mod position;
mod possible_points;
mod rank_walk;
mod ready;
mod score;
pub(crate) mod settings;
mod sieve;
mod state;
mod stranded;
mod take;
#[cfg(test)]
mod tests;
mod tracking;
mod unsuited;

pub(crate) use arrangement::{Arrangement, TopClose};
pub(crate) use evidence::{Evidence, NoMeld};
pub(crate) use fault::{Check, Doubt, Fault};
pub(crate) use holding::Holding;
pub use knockout::Knockout;
pub(crate) use meld::{Meld, Melder, Shape};
pub(crate) use possible_points::Told;
pub(crate) use settings::{JokerDiscard, Rules};
pub use state::Side;
pub(crate) use state::{Clause, Close, SEATS, State, USUAL_SEATS};
pub(crate) use unsuited::{Group, Part, Readings, Want};
