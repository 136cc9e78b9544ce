//! Parses a Banting hand written in everyday words, over one line or several.

mod brackets;
mod finishing;
mod held;
mod labels;
mod melds;
mod ranks;
mod scan;
mod state;
mod suits;
mod whole;

pub(in crate::kept) use scan::read_hand;
pub(in crate::kept) use whole::Hand;
