//! A referee for records of Casino and Remi "Joker Banting".

mod banting;
mod cards;
mod casino;
mod rules;

pub use cards::{Card, CardSet, Cards, ParseCardError, Rank, Suit};
