//! What the positions of both games have in common: hands, hidden cards and the order of turns.

use super::{Seat, first_holder};
use crate::cards::{CardSet, Hand};

/// How far a turn has come. A Casino turn is one play, so it is always at its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    Start,
    /// The player has drawn or taken, and has still to discard or close.
    UnderWay,
    /// The player has discarded, and may add a call until the next player moves.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub seat: Seat,
    pub phase: Phase,
}

/// Why no move of some kind can be made now, whatever its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnFault {
    RoundOver,
    /// It is another player's turn. Holds the current turn.
    OutOfTurn(Turn),
    WrongPhase,
}

/// Why a player cannot have some cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotHeld {
    /// These are not in the hand, and it has too few hidden cards for them.
    NotInHand(CardSet),
    /// The hand has room for these new cards, but one of them has been seen elsewhere.
    Seen(CardSet),
}

/// A round in progress, of which any number of cards may be hidden.
pub(crate) trait AnyPosition: Copy {
    fn seats(&self) -> usize;

    fn hand(&self, seat: Seat) -> Hand;

    /// The cards that a hidden card could be.
    fn unseen(&self) -> CardSet;

    /// Mutable access to a player's hand and the unseen cards at once, for revealing hidden cards.
    fn hand_and_unseen(&mut self, seat: Seat) -> (&mut Hand, &mut CardSet);

    /// The player to move. Returns `None` after the last move, and before the first if no dealer
    /// was named.
    fn to_move(&self) -> Option<Seat>;

    /// The phase of the current turn. Returns `None` once the round is over.
    fn phase(&self) -> Option<Phase>;

    /// The turn before this one, while its player may still add to it.
    fn ended_turn(&self) -> Option<Turn> {
        None
    }

    /// The first seat from `seat` on that holds a card.
    #[inline(always)]
    fn holder_from(&self, seat: Seat) -> Option<Seat> {
        first_holder(self.seats(), seat, |seat| !self.hand(seat).is_empty())
    }

    /// The current turn, or `None` once the round is over. If the round has not said who leads,
    /// `leader` is assumed to.
    fn turn(&self, leader: Seat) -> Option<Turn> {
        let phase = self.phase()?;
        let seat = self.to_move().unwrap_or(leader);
        let seat = if phase == Phase::Start {
            self.holder_from(seat)?
        } else {
            seat
        };
        Some(Turn { seat, phase })
    }

    /// Whether `seat` may now make a move that belongs in this phase.
    #[inline(always)]
    fn check_turn(&self, seat: Seat, phase: Phase) -> Result<(), TurnFault> {
        // The usual case, without a search for the next player who holds a card.
        let is_to_move = self.to_move() == Some(seat) && !self.hand(seat).is_empty();
        if is_to_move && self.phase() == Some(phase) {
            return Ok(());
        }
        self.check_any_turn(seat, phase)
    }

    #[cold]
    fn check_any_turn(&self, seat: Seat, phase: Phase) -> Result<(), TurnFault> {
        let wanted = Some(Turn { seat, phase });
        match self.turn(seat) {
            turn if turn == wanted || self.ended_turn() == wanted => Ok(()),
            None => Err(TurnFault::RoundOver),
            Some(turn) if turn.seat != seat => Err(TurnFault::OutOfTurn(turn)),
            Some(_) => Err(TurnFault::WrongPhase),
        }
    }

    /// The player's known cards, and whatever their hidden ones could be.
    fn could_hold(&self, seat: Seat) -> CardSet {
        let hand = self.hand(seat);
        if hand.hidden > 0 {
            hand.known | self.unseen()
        } else {
            hand.known
        }
    }

    /// Notes that a player has these cards: each is known to be theirs, or takes the place of a
    /// hidden one.
    #[inline]
    fn reveal(&mut self, seat: Seat, cards: CardSet) -> Result<(), NotHeld> {
        let (hand, unseen) = self.hand_and_unseen(seat);
        let new = cards - hand.known;
        if new.is_empty() {
            return Ok(());
        }
        if new.len() > hand.hidden {
            // If the hand has room for the unseen ones, only those that are known to be elsewhere
            // are at fault.
            let has_room_for_unseen = (new & *unseen).len() <= hand.hidden;
            return Err(NotHeld::NotInHand(if has_room_for_unseen {
                new - *unseen
            } else {
                new
            }));
        }
        if !unseen.covers(new) {
            return Err(NotHeld::Seen(new));
        }
        *unseen -= new;
        hand.reveal(new);
        Ok(())
    }
}
