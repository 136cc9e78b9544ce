//! Parsers for single phrases. `layout/` decides which player and round each belongs to.

mod basics;
mod cards;
mod count;
mod count_owners;
mod hand;
mod openings;
mod points;
mod remarks;

pub(super) use cards::{Spelling, count_cards, is_cards, is_surely_cards};
pub(super) use count::{CountPart, legend};
pub(super) use count_owners::{Counts, counts_in};
pub(super) use hand::{Hand, read_hand};
pub(super) use openings::{joker_named, list_number, winner_named, without_list_number};
pub(super) use points::{PENALTY, Role, Value, Values, values_in};
pub(super) use remarks::{Event, remarks_in, told_jokers};
