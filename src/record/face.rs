use std::fmt;

use serde::{Deserialize, Serialize};

use super::Span;
use crate::cards::{Card, Rank, Suit};

/// A card as it was written, which may be shorthand that only a replay can settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Face {
    /// A rank and a suit.
    Card(Card),
    /// `?`
    Hidden,
    /// A rank with no suit. In Casino a number may also be a pile's value.
    Rank(Rank),
    /// The word `joker`.
    Joker,
    /// A Casino pile, by a value that is no rank's number as written.
    Pile(u8),
    /// Text that is no card; the reader has reported it.
    Unreadable,
}

impl Face {
    /// The card, if it is named in full.
    pub fn card(self) -> Option<Card> {
        match self {
            Face::Card(card) => Some(card),
            _ => None,
        }
    }

    /// Its rank, if that is written.
    pub fn rank(self) -> Option<Rank> {
        match self {
            Face::Rank(rank) => Some(rank),
            _ => self.card().map(Card::rank),
        }
    }

    /// A bare rank with this suit. Any other face stays as it is.
    pub(crate) fn in_suit(self, suit: Suit) -> Face {
        match self {
            Face::Rank(rank) => Face::Card(Card::new(rank, suit)),
            face => face,
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Face::Card(card) => card.fmt(f),
            Face::Hidden | Face::Unreadable => f.write_str("?"),
            Face::Rank(rank) => rank.fmt(f),
            Face::Joker => f.write_str("joker"),
            Face::Pile(value) => value.fmt(f),
        }
    }
}

/// The separator between a card and the one before it. It groups cards as they were written, and
/// has no effect on the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Link {
    #[default]
    Space,
    Plus,
    Comma,
    /// A word such as `urut` or `sisa`, which starts a group of a Banting hand.
    Label(Label),
}

/// How the writer has labelled some cards of a hand: as a meld, or as loose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Label {
    Meld,
    Loose,
}

/// One place where a record names a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mention {
    pub face: Face,
    pub span: Span,
    pub link: Link,
    /// Its suit is that of a later card, as in `4 5 6 sekop`.
    pub borrows_suit: bool,
}

impl Mention {
    pub fn new(face: Face, span: Span) -> Mention {
        Mention {
            face,
            span,
            link: Link::Space,
            borrows_suit: false,
        }
    }

    /// The face as it was written, without a suit borrowed from a later card.
    pub fn as_typed(&self) -> Face {
        match self.face {
            Face::Card(card) if self.borrows_suit => Face::Rank(card.rank()),
            face => face,
        }
    }
}
