//! What can be wrong with a play.

use super::Pile;
use crate::cards::CardSet;

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// With the cards that have no value.
    FaceInSum(CardSet),
    OneFace,
    NotOnTable(CardSet),
    PileSplit(Pile),
    NotFiveOfSpades,
    MustClear,
    NothingToClear,
    SumMismatch,
    OneGroup,
    PileInSum(Pile),
    /// With the loose cards that had to be taken.
    MatchLeft(CardSet),
    PairMismatch,
    OneTarget,
    BuildMismatch,
    PairedRaised(Pile),
    TableRaises(Pile),
    NoPiles,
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
