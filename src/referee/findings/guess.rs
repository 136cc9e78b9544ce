//! The referee's guesses at what was meant, where a record cannot be replayed as written.

use crate::cards::Card;
use crate::game::Numbers;
use crate::record::{Fix, Span};
use crate::referee::WrittenMove;
use crate::rules::Seat;

/// A guessed repair of a mistake, or the guessed move behind a `Budi: ?` line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Guess {
    Card {
        span: Span,
        meant: Card,
    },
    /// Another Casino play, or other Banting clauses, were meant.
    Move {
        span: Span,
        meant: Vec<WrittenMove>,
    },
    Player {
        span: Span,
        meant: Seat,
    },
    /// The line should be ignored. With `is_double`, it repeats the line before it.
    Dropped {
        span: Span,
        is_double: bool,
    },
    /// A turn is missing before this place.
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

/// An assumption on which a finding depends. If it is false, there may be no fault.
#[derive(Clone, Debug)]
pub(crate) enum Premise {
    Guess(Guess),
    /// A misspelt word was meant as the parser has corrected it.
    Respelling(Fix),
    /// The totals that count are those computed by the rules, and not those that the players wrote.
    RightTotals,
}

/// The only set of guesses that makes a round legal, and the points that the round then scores.
#[derive(Clone, Debug)]
pub(crate) struct Supposed {
    pub guesses: Vec<Guess>,
    pub points: Numbers,
}
