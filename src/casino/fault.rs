//! What can be wrong with a play.

use super::Pile;
use crate::cards::CardSet;

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Holds the jacks, queens and kings that were used as numbers, though they have no value.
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
    /// Holds the loose cards that `must_match` required the play to take.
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
