//! A position together with its rules. Every question that depends on the rules is asked of this.

use std::ops::{Deref, RangeInclusive};

use super::settings::FiveOfSpades;
use super::{Position, Rules, Winnings};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;

impl Rules {
    pub fn seat_range(&self) -> RangeInclusive<usize> {
        if self.in_pairs { 4..=4 } else { 2..=4 }
    }

    /// A side is named by its first seat. Partners sit opposite.
    pub fn side_of(&self, seat: Seat) -> Seat {
        if self.in_pairs { seat % 2 } else { seat }
    }

    pub fn sides(&self, seats: usize) -> usize {
        if self.in_pairs { 2 } else { seats }
    }
}

/// A position, and the rules that it is played under. It dereferences to its [`Position`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct State<'a> {
    pub rules: &'a Rules,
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
    pub rules: Rules,
    pub position: Position,
}

impl OwnedState {
    pub fn state(&self) -> State<'_> {
        self.position.under(&self.rules)
    }
}

impl From<State<'_>> for OwnedState {
    fn from(state: State<'_>) -> OwnedState {
        OwnedState {
            rules: *state.rules,
            position: *state.position,
        }
    }
}

impl Position {
    pub fn under<'a>(&'a self, rules: &'a Rules) -> State<'a> {
        State {
            rules,
            position: self,
        }
    }
}

impl State<'_> {
    /// Whether this card can take the whole table, whatever lies there (C4).
    pub fn may_clear(&self, card: Card) -> bool {
        card == Card::FIVE_OF_SPADES && self.rules.five_of_spades != FiveOfSpades::Plain
    }

    /// Whether clearing the table is this card's only play (C4).
    pub fn must_clear(&self, card: Card) -> bool {
        card == Card::FIVE_OF_SPADES && self.rules.five_of_spades == FiveOfSpades::Clears
    }

    /// What a player and any partner have won so far.
    pub fn won_by_side(&self, seat: Seat) -> Winnings {
        let own = self.won[seat];
        if !self.rules.in_pairs {
            return own;
        }
        let partners = self.won[(seat + 2) % self.won.len()];
        Winnings {
            cards: own.cards | partners.cards,
            sweeps: own.sweeps | partners.sweeps,
            earlier_sweeps: own.earlier_sweeps + partners.earlier_sweeps,
        }
    }

    pub(super) fn side_took_last(&self, seat: Seat) -> bool {
        let side_of = |seat| self.rules.side_of(seat);
        self.gets_the_rest().map(side_of) == Some(side_of(seat))
    }

    /// A side's cards at the round's end: what it took, and the rest if it took last (C13).
    pub fn final_cards(&self, seat: Seat) -> CardSet {
        let left = if self.side_took_last(seat) {
            self.table()
        } else {
            CardSet::EMPTY
        };
        self.won_by_side(seat).cards | left
    }
}
