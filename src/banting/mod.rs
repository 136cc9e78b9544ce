//! The rules of Remi "Joker Banting", clauses B1 to B14 of docs/banting.md.

mod base;
mod ceki;
mod clause;
mod dead_end;
mod evidence;
mod fault;
mod holding;
mod judge;
mod knockout;
mod meld;
mod moves;
mod position;
mod scoring;
mod search;
pub(crate) mod settings;
mod state;
mod take;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use clause::Clause;
pub(crate) use evidence::{Evidence, NoMeld};
pub(crate) use fault::{Check, Doubt, Fault};
pub(crate) use holding::{Holding, extended_by};
pub use knockout::Knockout;
pub(crate) use meld::{Meld, Melder, Shape};
pub use position::Side;
pub(crate) use position::{Close, Position, SEATS, USUAL_SEATS};
pub(crate) use scoring::claimed_points::PlayerRemarks;
pub(crate) use scoring::missing_suits::{Group, Part, SuitReadings, Want};
pub(crate) use search::arrangement::{Arrangement, TopClose};
pub(crate) use search::quick_check::{ranks_held_thrice, ranks_held_twice};
pub(crate) use settings::{JokerDiscard, Rules};
pub(crate) use state::{OwnedState, State};
