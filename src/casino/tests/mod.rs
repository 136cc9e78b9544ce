//! The engine against `oracle`, which follows the rules by brute force, and worked examples.

mod clauses;
mod groups;
mod hidden;
mod judge;
mod moves;
mod oracle;
mod rounds;
mod score;
mod score_oracle;
mod tables;

use std::ops::{Deref, DerefMut};

use super::{OwnedState, Play, Position, Rules, Standing};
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
    fn new(rules: Rules, seats: usize) -> OwnedState {
        let position = Position::new(seats, Standing::START);
        OwnedState { rules, position }
    }

    /// Judges a play and carries it out, legal or not.
    fn make(&mut self, seat: Seat, play: Play) {
        let ruling = self.state().judge(seat, play);
        self.position.play(&self.rules, seat, ruling);
    }
}
