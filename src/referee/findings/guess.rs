//! What the referee supposes where a record cannot be taken as it is written.

use crate::cards::Card;
use crate::game::Numbers;
use crate::record::{Fix, Span};
use crate::referee::WrittenMove;
use crate::rules::Seat;

/// A repair, or the move that an unnoted one was.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Guess {
    Card {
        span: Span,
        meant: Card,
    },
    /// One play, or some clauses.
    Move {
        span: Span,
        meant: Vec<WrittenMove>,
    },
    Player {
        span: Span,
        meant: Seat,
    },
    /// The line was left out; it may be the double of the one before it.
    Dropped {
        span: Span,
        is_double: bool,
    },
    /// A turn that belongs before this place.
    Missing {
        span: Span,
        turn: Vec<WrittenMove>,
    },
    Swapped {
        first: Span,
        second: Span,
    },
}

impl Guess {
    pub fn span(&self) -> Span {
        match *self {
            Guess::Card { span, .. }
            | Guess::Move { span, .. }
            | Guess::Player { span, .. }
            | Guess::Dropped { span, .. }
            | Guess::Missing { span, .. } => span,
            Guess::Swapped { first, second } => first.to(second),
        }
    }
}

/// What must be so for a finding to be a fault.
#[derive(Clone, Debug)]
pub(crate) enum Premise {
    Guess(Guess),
    /// A misspelt word was meant as the reader has mended it.
    Respelling(Fix),
    /// The totals are counted by the rules, and not as the table has them.
    RightTotals,
}

/// The only guesses that make a round legal, and its points with them.
#[derive(Clone, Debug)]
pub(crate) struct Supposed {
    pub guesses: Vec<Guess>,
    pub points: Numbers,
}
