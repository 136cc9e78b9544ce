//! A problem and its place in the record. The `report` module puts it into words.

use crate::record::{Fix, Flaw, Span};
use crate::referee::{Code, FaultyMove, Guess, Premise, Problem, Severity};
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
    /// Whom it is about. In a round, this and any seat in the problem are that round's numbers.
    pub seat: Option<Seat>,
    /// The move and the state just before it. Help is computed from them only if a report asks.
    pub faulty_move: Option<Box<FaultyMove>>,
    pub guess: Option<Guess>,
    /// If set, the finding was demoted to advice, because it is a fault only if this premise holds.
    pub rests_on: Option<Premise>,
    /// If set, the finding's own line is legal in itself, but causes the problem at this later
    /// place.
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
            faulty_move: None,
            guess: None,
            rests_on: None,
            shows_at: None,
            fix: None,
            other: None,
        }
    }

    pub(crate) fn at_move(self, faulty_move: FaultyMove) -> Finding {
        Finding {
            faulty_move: Some(Box::new(faulty_move)),
            ..self
        }
    }

    /// The facts behind a broken rule of Casino.
    pub fn casino_evidence(&self) -> Option<casino::Evidence> {
        match (self.faulty_move.as_deref()?, &self.problem) {
            (FaultyMove::Casino(state, seat, play), Problem::Casino(fault)) => {
                Some(state.state().evidence(*seat, *play, *fault))
            }
            _ => None,
        }
    }

    pub fn banting_evidence(&self) -> Option<banting::Evidence> {
        match (self.faulty_move.as_deref()?, &self.problem) {
            (
                FaultyMove::Banting(state, seat, clause),
                Problem::Banting(fault) | Problem::DeadEnd(fault),
            ) => Some(state.state().evidence(*seat, *clause, *fault)),
            _ => None,
        }
    }

    /// Why the cards of a `melds` clause or a `laid` line are no meld.
    pub fn why_no_meld(&self) -> Option<banting::NoMeld> {
        match self.faulty_move.as_deref()? {
            FaultyMove::Banting(state, _, banting::Clause::Meld(cards)) => {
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
    pub(crate) fn is_the_same_as(&self, other: &Finding) -> bool {
        self.span == other.span && self.code() == other.code()
    }

    pub(crate) fn demote(&mut self, premise: Premise) {
        if self.severity != Severity::Advice {
            self.severity = Severity::Advice;
            self.rests_on = Some(premise);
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
