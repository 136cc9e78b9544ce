//! What can be wrong with a clause.

use super::Rules;
use super::settings::{CEKI, JOKER_DISCARD, RUN_TO_SCORE};
use crate::cards::{Card, CardSet};
use crate::rules::{Setting, Value};

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Holds the laid meld that would be broken up or joined to another.
    MeldBroken(CardSet),
    /// Holds the laid meld that would be extended under `extend=never`.
    MeldExtended(CardSet),
    EmptyHand,
    JokerPatches(CardSet),
    NotAMeld(CardSet),
    NotInRow(Card),
    TooDeep {
        depth: usize,
        reach: i64,
    },
    /// Holds the discarded joker that locks the row.
    RowLocked(Card),
    TakenUnused(Card),
    TakenUnsupported(Card),
    TakeExtends(Card),
    TakePatches(Card),
    SetNeedsRun(Card),
    BarredDiscard(Card),
    JokerDiscarded {
        card: Card,
        is_illegal: bool,
    },
    CannotClose,
    CloseNeedsRun,
    CekiMissing,
    CekiFalse,
    CloseUncalled,
}

impl Fault {
    /// Whether the move stands, and only earns a warning.
    pub fn is_tolerated(self) -> bool {
        matches!(
            self,
            Fault::JokerDiscarded {
                is_illegal: false,
                ..
            } | Fault::CekiMissing
                | Fault::CekiFalse
        )
    }

    /// The setting and value that switch off the broken rule, if one does so whatever the cards
    /// are.
    pub fn waived_by(self) -> Option<(&'static Setting<Rules>, Value)> {
        match self {
            Fault::CekiMissing | Fault::CekiFalse | Fault::CloseUncalled => {
                Some((CEKI, Value::Word("optional")))
            }
            Fault::JokerDiscarded {
                is_illegal: true, ..
            }
            | Fault::RowLocked(_) => Some((JOKER_DISCARD, Value::Word("penalty"))),
            Fault::CloseNeedsRun => Some((RUN_TO_SCORE, Value::Word("yes"))),
            _ => None,
        }
    }
}

/// A check that hidden cards could decide either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    RunForSet,
    RunForDiscard,
    JokerDiscard,
    Close,
    Call,
}

/// The result of a check: the fault, or else any doubt that hidden cards leave.
pub(crate) type Check = Result<Option<Doubt>, Fault>;
