//! What is wrong with a move, beside a better one. Each is a fact that a player can check at the table.
//! It is the likeliest cause of the loss, but the loss itself comes from the search.

use crate::cards::{Card, CardSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drawback {
    MissesASweep,
    /// These unseen cards would then sweep.
    OffersASweep(CardSet),
    /// The better move wins these scoring cards.
    PassesUp(CardSet),
    /// This scoring card goes onto the table.
    Exposes(Card),
    SpendsTheClear(Card),
    /// These unseen cards would take the new pile.
    OffersAPile(CardSet),
    TakesFewer(usize),
    /// The better move makes a pile of this value.
    MissesAPile(u8),
    /// The better move keeps this card.
    PlaysTooSoon(Card),
    LeavesAWorseTable,

    MissesAClose,
    ClosesTooSoon,
    /// The better close has this card face down.
    ClosesForLess(Card),
    ThrowsAJoker,
    /// Both discards leave the hand ready, but the better one leaves more cards that close it.
    LeavesFewerCloses {
        own: usize,
        better: usize,
    },
    /// The chance, in per cent, that the next player closes with the discard.
    FeedsACeki(usize),
    BreaksUpARun,
    BreaksUpASet,
    MissesReadiness,
    /// The better discard leaves more cards that would make or extend a meld.
    LeavesFewerOuts {
        own: usize,
        better: usize,
    },
    /// The better move discards this card.
    Keeps(Card),
    /// The better move takes this card from the row.
    MissesATake(Card),
    /// So many cards come with the one that is taken.
    TakesTooMany(usize),
    GivesUpADraw,
    TiesUpCards,
}
