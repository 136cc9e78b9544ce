//! One card of a hand, with what stands before it.

use crate::cards::Rank;
use crate::record::{Face, Span};

pub(super) const SHORTEST_MELD: usize = 3;

/// What stands between a card and the one before it, from the least that parts them to the most.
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

/// What the words before a card make of it, if it stands alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Lead {
    #[default]
    None,
    /// `nutup bawah Q`
    Close,
    /// `nutup pakai Q`
    CloseWith,
    /// `kartu tutup Q`
    FaceDown,
    /// `kena ceki 7 hati`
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
    /// Its suit is written once for its whole run.
    pub shares_its_suit: bool,
}

impl Held {
    pub fn is_a_joker(&self, joker: Option<Rank>) -> bool {
        self.face == Face::Joker || (joker.is_some() && self.face.rank() == joker)
    }
}
