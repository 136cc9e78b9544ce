//! The engine against `oracle` and `turn_oracle`, which follow the rules by brute force, and worked
//! examples.

mod calls;
mod easy_close;
mod hands;
mod hidden;
mod knockout;
mod large;
mod melds;
mod oracle;
mod ready;
mod rounds;
mod score;
mod stranded;
mod turn_oracle;
mod turns;

use std::ops::{Deref, DerefMut};

use super::{Check, Clause, Melder, OwnedState, Position, Rules};
use crate::cards::Rank;
use crate::rules::Seat;

// The tests set a round up through its fields.
impl Deref for OwnedState {
    type Target = Position;

    fn deref(&self) -> &Position {
        &self.position
    }
}

impl DerefMut for OwnedState {
    fn deref_mut(&mut self) -> &mut Position {
        &mut self.position
    }
}

impl OwnedState {
    fn new(rules: Rules, seats: usize, joker: Rank) -> OwnedState {
        OwnedState {
            melder: Melder::new(rules, joker),
            position: Position::new(&rules, seats),
        }
    }

    fn apply(&mut self, seat: Seat, clause: Clause) {
        self.position.apply(&self.melder, seat, clause);
    }

    fn settle_call(&mut self, seat: Seat, calls: bool) -> Check {
        self.position.settle_call(&self.melder, seat, calls)
    }

    fn resume(&mut self, seat: Seat, has_called: bool) -> Check {
        self.position.resume(&self.melder, seat, has_called)
    }
}
