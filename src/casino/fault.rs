//! What can be wrong with a play.

use super::Pile;
use crate::cards::CardSet;

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NotOnTable(CardSet),
    PileSplit(Pile),
    NotFiveOfSpades,
    MustClear,
    NothingToClear,
    SumMismatch,
    OneGroup,
    PileInSum(Pile),
    PairMismatch,
    OneTarget,
    BuildMismatch,
    PairedRaised(Pile),
    NoTaker(u8),
    SecondPile(Pile),
    TakerSpent(Pile),
    OwnerTrails(Pile),
    MustPlay,
}

/// A check that hidden cards could decide either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Taker,
    ForcedPlay,
}
