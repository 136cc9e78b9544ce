//! Infers the order of play when the text does not list the players.

use crate::kept::layout::{Book, Evening};
use crate::kept::phrases::Event;
use crate::record::Layout;
use crate::rules::{MAX_SEATS, Seat};

/// For each seat, the player's index among the evening's names. People write hands in any order, so
/// unlisted players are seated so that whoever fed a ceki plays just before the closer.
pub(super) fn seating(evening: &Evening<'_>, book: &Book) -> Vec<Seat> {
    let as_written: Vec<Seat> = (0..book.seats).collect();
    if evening.players.listed_on.is_some()
        || book.seats > MAX_SEATS
        || evening.layout == Layout::Kartu
    {
        return as_written;
    }
    let pairs = book
        .rounds
        .iter()
        .filter(|it| it.has_hands())
        .filter_map(|round| {
            let feeder = round
                .shares
                .iter()
                .position(|it| it.told.iter().any(|it| it.event == Event::Fed))?;
            Some((
                feeder,
                round.shares.iter().position(|it| it.close().is_some())?,
            ))
        });
    let pairs: Vec<(Seat, Seat)> = pairs.collect();
    first_that_fits(vec![0], book.seats, &pairs).unwrap_or(as_written)
}

/// A depth-first search for an order that starts with `seated` and makes each of `pairs` adjacent.
/// The written order is tried first. Five players give only 24 orders.
fn first_that_fits(seated: Vec<Seat>, seats: usize, pairs: &[(Seat, Seat)]) -> Option<Vec<Seat>> {
    if seated.len() == seats {
        let follows = |&(before, after): &(Seat, Seat)| {
            (0..seats).any(|at| (seated[at], seated[(at + 1) % seats]) == (before, after))
        };
        return pairs.iter().all(follows).then_some(seated);
    }
    let mut others = (0..seats).filter(|it| !seated.contains(it));
    others.find_map(|next| first_that_fits([&seated[..], &[next]].concat(), seats, pairs))
}
