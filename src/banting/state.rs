//! A position together with its rules. Every question that depends on the rules is asked of this.

use std::ops::Deref;

use super::settings::FromTheTop;
use super::{JokerDiscard, Melder, Position, Rules, Side};
use crate::cards::Card;
use crate::rules::Seat;

/// A position, and the rules and jokers that it is played with. It dereferences to its
/// [`Position`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct State<'a> {
    pub melder: &'a Melder,
    pub position: &'a Position,
}

impl Deref for State<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.position
    }
}

/// An owned copy of a [`State`], which can outlive the round.
#[derive(Clone, Debug)]
pub(crate) struct OwnedState {
    pub melder: Melder,
    pub position: Position,
}

impl OwnedState {
    pub fn state(&self) -> State<'_> {
        self.position.under(&self.melder)
    }
}

impl From<State<'_>> for OwnedState {
    fn from(state: State<'_>) -> OwnedState {
        OwnedState {
            melder: state.melder.clone(),
            position: *state.position,
        }
    }
}

impl Position {
    pub fn under<'a>(&'a self, melder: &'a Melder) -> State<'a> {
        State {
            melder,
            position: self,
        }
    }
}

impl<'a> State<'a> {
    pub fn rules(&self) -> &'a Rules {
        &self.melder.rules
    }

    /// B8 and B11: whether a discard of this card ends the round.
    #[inline]
    pub(super) fn is_last_discard(&self, card: Card) -> bool {
        let ends_at_a_joker = self.rules().joker_discard == JokerDiscard::EndsRound;
        self.stock == 0 || (ends_at_a_joker && self.melder.jokers.contains(card))
    }

    /// Whether a player's close from this side earns the points of one from the top.
    pub fn scores_from_the_top(&self, seat: Seat, side: Side) -> bool {
        side == Side::Top
            && match self.rules().from_the_top {
                FromTheTop::Always => true,
                FromTheTop::WithNoTake => !self.players[seat].has_taken,
                FromTheTop::Never => false,
            }
    }
}
