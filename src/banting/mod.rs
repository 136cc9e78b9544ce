//! The rules of Remi "Joker Banting", B1 to B14.

mod arrange;
mod candidates;
mod ceki;
mod choices;
mod close;
mod judge;
mod knockout;
mod meld;
mod moves;
mod ready;
mod score;
mod settings;
mod state;
mod stranded;
mod sweep;
mod take;
#[cfg(test)]
mod tests;

pub(crate) use arrange::Arrangement;
pub(crate) use judge::{Doubt, Fault, Verdict};
pub(crate) use knockout::Knockout;
pub(crate) use meld::{Meld, Melder, Shape};
pub(crate) use settings::{JokerDiscard, Rules};
pub(crate) use state::{Clause, Close, HAND_SIZE, Holding, SEATS, Side, State};
