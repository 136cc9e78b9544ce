//! A referee for records of Casino and Remi "Joker Banting".

mod banting;
mod cards;
mod casino;
mod input;
mod json;
mod notation;
mod record;
mod referee;
mod rules;

pub use cards::{Card, CardSet, Cards, ParseCardError, Rank, Suit};
