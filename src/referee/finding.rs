//! A problem at its place. It becomes words only in `report`.

use super::{Code, Guess, Moment, Premise, Problem, Severity};
use crate::record::{Fix, Flaw, Span};
use crate::rules::Seat;
use crate::{banting, casino};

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
    /// It is advice, and would be an error or a warning if this were known to be so.
    pub rests_on: Option<Premise>,
    /// Its own line is legal as it stands, but leads to the problem at this later place.
    pub shows_at: Option<Span>,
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
            rests_on: None,
            shows_at: None,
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
            (Moment::Casino(state, seat, play), Problem::Casino(fault)) => {
                Some(state.state().evidence(*seat, *play, *fault))
            }
            _ => None,
        }
    }

    pub fn banting_evidence(&self) -> Option<banting::Evidence> {
        match (self.moment.as_deref()?, &self.problem) {
            (
                Moment::Banting(state, seat, clause),
                Problem::Banting(fault) | Problem::DeadEnd(fault),
            ) => Some(state.state().evidence(*seat, *clause, *fault)),
            _ => None,
        }
    }

    /// Why the cards of a `melds` clause or a `laid` line are no meld.
    pub fn why_no_meld(&self) -> Option<banting::NoMeld> {
        match self.moment.as_deref()? {
            Moment::Banting(state, _, banting::Clause::Meld(cards)) => {
                Some(state.melder.why_no_meld(*cards))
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

    /// Whether two replays of a round have found the same thing.
    pub(super) fn is_the_same_as(&self, other: &Finding) -> bool {
        self.span == other.span && self.code() == other.code()
    }

    pub(super) fn demote(&mut self, premise: Premise) {
        if self.severity != Severity::Advice {
            (self.severity, self.rests_on) = (Severity::Advice, Some(premise));
        }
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
