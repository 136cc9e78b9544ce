//! The pack: cards, sets of cards, and hands that may be partly hidden.
//!
//! The smallest methods are `#[inline(always)]`, since a build that is not optimised, such as that
//! of the tests, would spend much of each search in calling them.

mod card;
mod hand;
mod seen_sets;
mod set;

pub use card::{Card, ParseCardError, Rank, Suit};
pub(crate) use hand::Hand;
pub use set::{CardSet, Cards};

pub(crate) use seen_sets::SeenSets;
