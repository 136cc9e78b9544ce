//! The steps that make up a turn.

use crate::cards::{Card, CardSet};
use crate::rules::Phase;

/// One step of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    /// From the stock; the card may be hidden.
    Draw(Option<Card>),
    Take(Card),
    /// A new meld, or a laid one whole with more cards.
    Meld(CardSet),
    Discard(Card),
    Close(Card),
    /// *Ceki*, after a discard.
    Call,
}

impl Clause {
    /// The part of a turn in which it belongs.
    pub fn phase(self) -> Phase {
        match self {
            Clause::Draw(_) | Clause::Take(_) => Phase::Start,
            Clause::Meld(_) | Clause::Discard(_) | Clause::Close(_) => Phase::UnderWay,
            Clause::Call => Phase::Ended,
        }
    }
}
