use std::fmt;

use crate::cards::{Card, CardSet};
use crate::referee::Code;

/// A play of Casino, or one clause of a Joker Banting turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Casino: the card takes these table cards.
    Take(Card, CardSet),
    /// Casino: the card pairs with these table cards, at this value.
    Pair(Card, CardSet, u8),
    /// Casino: the card builds on these table cards, to this value.
    Build(Card, CardSet, u8),
    /// Casino: the card is laid on the table.
    Trail(Card),
    /// Casino: the card takes the whole table.
    Clear(Card),
    /// Banting: draw from the stock.
    Draw,
    /// Banting: take this card from the row, with all that lie after it.
    TakeFromRow(Card),
    /// Banting: lay a new meld, or a laid one whole with more cards.
    Meld(CardSet),
    /// Banting: end the turn with this discard.
    Discard(Card),
    /// Banting: end the turn with this discard, and call ceki.
    DiscardAndCall(Card),
    /// Banting: end the round with this card face down.
    Close(Card),
}

/// The move was refused, and nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove(pub(super) Code);

impl IllegalMove {
    /// The code that `wasit check` would give the move, such as `casino::must_play`.
    pub fn code(&self) -> &'static str {
        self.0.name()
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the move is not legal: {}", self.code())
    }
}

impl std::error::Error for IllegalMove {}
