//! What one player can know of a round: their own hand, and all that has lain open.

use super::{Move, State};
use crate::cards::{CardSet, Hand};
use crate::rules::{Answer, AnyPosition, MAX_SEATS, Seat};
use crate::{banting, casino};

/// What everyone at the table has seen happen, where the position no longer shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory {
    /// Banting's discards. Whoever takes one from the row is known to hold it.
    discarded: CardSet,
    /// Who has called ceki. Whether the call still stands depends on cards that the others cannot see.
    has_called: [bool; MAX_SEATS],
}

impl Memory {
    /// For a round that is first seen in this state.
    pub fn at(state: State<'_>) -> Memory {
        let mut memory = Memory::default();
        if let State::Banting(state) = state {
            memory.discarded = state.row.iter().copied().collect();
            for (seat, player) in state.players.iter().enumerate() {
                memory.has_called[seat] = player.call_stands;
            }
        }
        memory
    }

    #[inline]
    pub fn note(&mut self, seat: Seat, made: Move) {
        if let Move::Discard(card) | Move::DiscardAndCall(card) = made {
            self.discarded |= card;
            self.has_called[seat] |= made == Move::DiscardAndCall(card);
        }
    }

    /// Turns face down all that the player in `seat` cannot know.
    pub fn hide_banting(&self, position: &mut banting::Position, seat: Seat) {
        self.hide_hands(position, seat);
        for other in (0..position.seats()).filter(|&other| other != seat) {
            let player = &mut position.players[other];
            player.ready = Answer::CannotTell;
            player.ready_for = None;
            player.call_stands = self.has_called[other];
        }
    }

    /// Turns face down all that the player in `seat` cannot know.
    pub fn hide_casino(&self, position: &mut casino::Position, seat: Seat) {
        // Once the stock is out, the cards that have not been played are in the hands. A `position`
        // does not list the played ones, but its players would have seen them.
        if position.stock == 0 && position.hands.iter().all(|hand| hand.hidden == 0) {
            position.unseen = CardSet::EMPTY;
        }
        self.hide_hands(position, seat);
    }

    fn hide_hands(&self, position: &mut impl AnyPosition, seat: Seat) {
        for other in (0..position.seats()).filter(|&other| other != seat) {
            let (hand, unseen) = position.hand_and_unseen(other);
            let secret = hand.known - self.discarded;
            *unseen |= secret;
            *hand = Hand {
                known: hand.known - secret,
                hidden: hand.hidden + secret.len(),
            };
        }
    }
}
