//! One card of a hand, with what stands before it.

use crate::cards::Rank;
use crate::record::{Face, Span};

pub(super) const SHORTEST_MELD: usize = 3;

/// The separator between a card and the one before it, ordered from weakest to strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub(super) enum Gap {
    #[default]
    Space,
    Dash,
    Plus,
    Comma,
    /// A slash, a bracket, a label or a new line.
    Break,
}

/// The phrase before a card. If the card stands alone, this decides its role.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Lead {
    #[default]
    None,
    /// A close: `nutup bawah Q` (closes from the bottom, Q).
    Close,
    /// A close with the word "with": `nutup pakai Q`.
    CloseWith,
    /// The face-down card, named outright: `kartu tutup Q`.
    FaceDown,
    /// A remark, whose card is not in the hand: `kena ceki 7 hati` (fed a ceki, 7 of hearts).
    Remark,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Held {
    pub face: Face,
    pub span: Span,
    pub gap: Gap,
    pub lead: Lead,
    pub is_loose: bool,
    pub follows_a_meld_label: bool,
    /// The card's suit was written once for its whole run, as in `7 8 9 hati`.
    pub shares_its_suit: bool,
}

impl Held {
    pub fn is_a_joker(&self, joker: Option<Rank>) -> bool {
        self.face == Face::Joker || (joker.is_some() && self.face.rank() == joker)
    }
}
