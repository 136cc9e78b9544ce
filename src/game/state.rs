//! A round of either game at one moment, with its rules. Any number of its cards may be hidden.

use std::sync::Arc;

use super::Move;
use crate::cards::{Card, CardSet, Hand};
use crate::rules::{AnyPosition, Seat, Turn};
use crate::{banting, casino};

#[derive(Clone, Copy, Debug)]
pub(crate) enum State<'a> {
    Casino(casino::State<'a>),
    Banting(banting::State<'a>),
}

impl State<'_> {
    pub fn seats(self) -> usize {
        match self {
            State::Casino(state) => state.seats(),
            State::Banting(state) => state.seats(),
        }
    }

    /// Whose turn it is, until the round is over. If the round names no dealer, the first seat
    /// leads.
    #[inline]
    pub fn turn(self) -> Option<Turn> {
        match self {
            State::Casino(state) => state.turn(0),
            State::Banting(state) => state.turn(0),
        }
    }

    pub fn hand(self, seat: Seat) -> Hand {
        match self {
            State::Casino(state) => state.hand(seat),
            State::Banting(state) => state.hand(seat),
        }
    }

    /// The cards that a hidden card could be.
    pub fn unseen(self) -> CardSet {
        match self {
            State::Casino(state) => state.unseen,
            State::Banting(state) => state.unseen,
        }
    }

    /// The cards that a player has laid or holds, and whatever their hidden ones could be.
    pub fn could_have(self, seat: Seat) -> CardSet {
        match self {
            State::Casino(state) => state.could_hold(seat),
            State::Banting(state) => state.could_hold(seat) | state.laid_cards(seat),
        }
    }

    /// The cards that lie open: Casino's table, piles included, or Banting's row, oldest first.
    pub fn open_cards(self) -> Vec<Card> {
        match self {
            State::Casino(state) => state.table().by_rank().collect(),
            State::Banting(state) => state.row.to_vec(),
        }
    }

    /// The cards that no play or draw has brought in so far.
    pub fn not_played(self) -> CardSet {
        match self {
            State::Casino(state) => state
                .hands
                .iter()
                .fold(state.unseen, |all, it| all | it.known),
            State::Banting(state) => state.unseen,
        }
    }

    /// Adds up to `limit` legal moves with the known cards, those that name the fewest cards first.
    #[inline]
    pub fn list_moves(self, limit: usize, moves: &mut Vec<Move>) {
        let Some(Turn { seat, .. }) = self.turn() else {
            return;
        };
        match self {
            State::Casino(state) => {
                moves.extend(
                    state
                        .legal_plays(seat, limit)
                        .iter()
                        .copied()
                        .map(Move::of_play),
                );
            }
            State::Banting(state) => {
                let calls = state.discards_that_need_a_call(seat);
                let clauses = state.legal_clauses(seat, limit);
                moves.extend(clauses.iter().filter_map(|&it| Move::of_clause(it, calls)));
            }
        }
    }

    pub fn legal_moves(self, limit: usize) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list_moves(limit, &mut moves);
        moves
    }
}

/// An owned snapshot of a [`State`], kept for a report. Clones share the position.
#[derive(Clone, Debug)]
pub(crate) enum Scene {
    Casino(Arc<casino::OwnedState>),
    Banting(Arc<banting::OwnedState>),
}

impl Scene {
    pub fn state(&self) -> State<'_> {
        match self {
            Scene::Casino(owned) => State::Casino(owned.state()),
            Scene::Banting(owned) => State::Banting(owned.state()),
        }
    }
}

impl From<casino::State<'_>> for Scene {
    fn from(state: casino::State<'_>) -> Scene {
        Scene::Casino(Arc::new(state.into()))
    }
}

impl From<banting::State<'_>> for Scene {
    fn from(state: banting::State<'_>) -> Scene {
        Scene::Banting(Arc::new(state.into()))
    }
}
