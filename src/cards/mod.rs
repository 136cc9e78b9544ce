//! The pack: cards, sets of cards, and hands that may be partly hidden.

mod card;
mod hand;
mod set;

pub use card::{Card, ParseCardError, Rank, Suit};
pub(crate) use hand::Hand;
pub use set::{CardSet, Cards};
