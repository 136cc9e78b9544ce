//! A round's seating, with the names that go with it.

use super::Span;
use crate::game::Seating;

#[derive(Debug, Default)]
pub(crate) struct Lineup {
    pub seating: Seating,
    /// Everyone's name in the order of the seating, so those who are away come last.
    pub names: Vec<String>,
    /// The `seated` line that it comes from, if there is one.
    pub line: Option<Span>,
}

impl Lineup {
    pub fn new(seating: Seating, players: &[String], line: Option<Span>) -> Lineup {
        Lineup {
            names: seating.by_seat(players).into_vec(),
            seating,
            line,
        }
    }

    /// The names of those at the table.
    pub fn seated(&self) -> &[String] {
        &self.names[..self.seating.seats()]
    }
}
