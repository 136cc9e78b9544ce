//! Who sits where in one round.
//!
//! A *player* is a person, numbered as the game lists them, and has a total. A *seat* is a place in
//! one round's order of play, and has cards and points.

use arrayvec::ArrayVec;

use crate::rules::{MAX_SEATS, Seat};

/// A person's place in the game's list of players, from 0.
pub(crate) type Player = usize;

/// The player in each seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seating(ArrayVec<Player, MAX_SEATS>);

impl Seating {
    /// These players, in their order of play.
    pub fn of(players: impl IntoIterator<Item = Player>) -> Seating {
        Seating(players.into_iter().take(MAX_SEATS).collect())
    }

    /// Seats players 0 to `players - 1` in that order.
    pub fn everyone(players: usize) -> Seating {
        Seating::of(0..players)
    }

    pub fn seats(&self) -> usize {
        self.0.len()
    }

    pub fn player_at(&self, seat: Seat) -> Player {
        self.0[seat]
    }

    /// Picks the values of those who are seated, in the order of their seats.
    pub fn by_seat<T: Copy>(&self, by_player: &[T]) -> ArrayVec<T, MAX_SEATS> {
        self.0.iter().map(|&player| by_player[player]).collect()
    }

    /// The inverse of [`Seating::by_seat`]: copies each seat's value to its player. A player who
    /// sits this round out keeps their value.
    pub fn give_to_players<T: Copy>(&self, by_seat: &[T], by_player: &mut [T]) {
        for (&player, &value) in self.0.iter().zip(by_seat) {
            by_player[player] = value;
        }
    }
}
