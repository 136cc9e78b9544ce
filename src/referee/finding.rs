//! A problem at its place. It becomes words only in `report`.

use super::{Code, Moment, Problem, Severity};
use crate::cards::Card;
use crate::record::{Fix, Flaw, Span};
use crate::rules::Seat;
use crate::{banting, casino};

/// The repair from which the replay went on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Card {
        span: Span,
        meant: Card,
    },
    Player {
        span: Span,
        meant: Seat,
    },
    /// The line was left out; it may be the double of the one before it.
    Dropped {
        is_double: bool,
    },
    MissingTurn(Seat),
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub problem: Problem,
    pub severity: Severity,
    pub span: Span,
    /// The statement that raised it.
    pub statement: Span,
    pub round: Option<usize>,
    pub seat: Option<Seat>,
    /// The game just before the move, from which help is worked out if anyone asks.
    pub moment: Option<Box<Moment>>,
    pub guess: Option<Guess>,
    /// It would be an error or a warning, but may only follow from an earlier guess.
    pub rests_on_guess: bool,
    pub fix: Option<Fix>,
    pub other: Option<Span>,
}

impl Finding {
    pub fn new(problem: Problem, span: Span) -> Finding {
        Finding {
            severity: problem.severity(),
            problem,
            span,
            statement: span,
            round: None,
            seat: None,
            moment: None,
            guess: None,
            rests_on_guess: false,
            fix: None,
            other: None,
        }
    }

    pub(super) fn at_moment(self, moment: Moment) -> Finding {
        Finding {
            moment: Some(Box::new(moment)),
            ..self
        }
    }

    /// The facts behind a broken rule of Casino.
    pub fn casino_evidence(&self) -> Option<casino::Evidence> {
        match (self.moment.as_deref()?, &self.problem) {
            (Moment::Casino(state, _, play), Problem::Casino(fault)) => {
                Some(state.evidence(*play, *fault))
            }
            _ => None,
        }
    }

    pub fn banting_evidence(&self) -> Option<banting::Evidence> {
        match (self.moment.as_deref()?, &self.problem) {
            (Moment::Banting(state, seat, clause), Problem::Banting(fault)) => {
                Some(state.evidence(*seat, *clause, *fault))
            }
            _ => None,
        }
    }

    pub fn code(&self) -> Code {
        self.problem.code()
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(super) fn demote(&mut self) {
        self.rests_on_guess = self.severity != Severity::Advice;
        self.severity = Severity::Advice;
    }
}

impl From<&Flaw> for Finding {
    fn from(flaw: &Flaw) -> Finding {
        Finding {
            fix: flaw.fix.clone(),
            other: flaw.other,
            ..Finding::new(Problem::Flaw(flaw.kind.clone()), flaw.span)
        }
    }
}
