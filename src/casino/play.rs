//! The types that describe a Casino play and its effect on the table.

use crate::cards::{Card, CardSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayKind {
    Take,
    Pair,
    Build,
    Trail,
    Clear,
}

impl PlayKind {
    pub fn binds(self) -> bool {
        matches!(self, PlayKind::Pair | PlayKind::Build)
    }
}

/// A play as someone wrote it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub kind: PlayKind,
    pub card: Card,
    /// The table cards that it names.
    pub targets: CardSet,
    pub value: Option<u8>,
}

impl Play {
    /// A trail or a clear, which names no table card.
    pub fn alone(kind: PlayKind, card: Card) -> Play {
        Play {
            kind,
            card,
            targets: CardSet::EMPTY,
            value: None,
        }
    }
}

/// What a play does to the table once it has been judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub card: Card,
    /// Loose cards and whole piles.
    pub targets: CardSet,
    pub landing: Landing,
}

impl Effect {
    pub(super) fn of_trail(card: Card) -> Effect {
        Effect {
            card,
            targets: CardSet::EMPTY,
            landing: Landing::Trailed,
        }
    }

    /// The effect of a play. With no targets, the card is simply trailed, whatever was `intended`.
    pub(super) fn of(play: Play, intended: Landing) -> Effect {
        let landing = if play.targets.is_empty() {
            Landing::Trailed
        } else {
            intended
        };
        Effect {
            card: play.card,
            targets: play.targets,
            landing,
        }
    }
}

/// Where the played card ends up: won, in a pile, or loose on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landing {
    Taken,
    Bound { value: u8, paired: bool },
    Trailed,
}
