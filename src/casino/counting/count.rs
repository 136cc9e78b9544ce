//! C14: what a player finds on looking through their pile, and what can be wrong with that.

use crate::cards::Card;
use crate::rules::Seat;

/// The numbers of a `counts` line. The cards that it names, such as 10♦, stand beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Count {
    /// How many cards the pile has, if that is written.
    pub cards: Option<u8>,
    /// How many of them are spades, if that is written.
    pub spades: Option<u8>,
    /// How many are aces, with any that are named. It is 0 if no number is written.
    pub aces: u8,
    /// How many sweeps the player has made.
    pub sweeps: u8,
    /// The line says `most cards`.
    pub most_cards: bool,
    /// The line says `most spades`.
    pub most_spades: bool,
    /// The player took last.
    pub last_take: bool,
}

/// A quantity that a `counts` line can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Cards,
    Spades,
    Aces,
    Sweeps,
}

impl Counted {
    pub const ALL: [Counted; 4] = [
        Counted::Cards,
        Counted::Spades,
        Counted::Aces,
        Counted::Sweeps,
    ];
    /// The quantities for which a side scores by having the most.
    pub const MAJORITIES: [Counted; 2] = [Counted::Cards, Counted::Spades];

    /// How many of these the pack has. Returns `None` for sweeps.
    pub fn in_the_pack(self) -> Option<i32> {
        match self {
            Counted::Cards => Some(52),
            Counted::Spades => Some(13),
            Counted::Aces => Some(4),
            Counted::Sweeps => None,
        }
    }
}

/// What only one side can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prize {
    Card(Card),
    LastTake,
    Most(Counted),
}

/// Why a round's counts cannot be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miscount {
    /// The counts add up to more or fewer than the pack has. Unless `is_exact`, `sum` is only a
    /// lower or upper bound.
    Sum {
        what: Counted,
        sum: i32,
        is_exact: bool,
    },
    Twice(Prize),
    Nobody(Prize),
    /// A side's number is too small for the rest of its count, such as 8 cards with 9 spades.
    TooFew {
        side: Seat,
        what: Counted,
        said: i32,
        needed: i32,
    },
    TooManySweeps {
        side: Seat,
        sweeps: i32,
        cards: i32,
    },
    /// The numbers do not give this side the most.
    NotMost(Seat, Counted),
    /// The recorded plays give a different number. Unless `is_final`, `seen` is a lower bound.
    OtherNumber {
        side: Seat,
        what: Counted,
        said: i32,
        seen: i32,
        is_final: bool,
    },
    /// The recorded plays disagree with the count on whether this side has the prize.
    OtherHolder {
        side: Seat,
        prize: Prize,
        has_it: bool,
    },
}

impl Miscount {
    /// The side whose count is wrong. Returns `None` if no single count is to blame.
    pub fn side(self) -> Option<Seat> {
        match self {
            Miscount::Sum { .. } | Miscount::Twice(_) | Miscount::Nobody(_) => None,
            Miscount::TooFew { side, .. }
            | Miscount::TooManySweeps { side, .. }
            | Miscount::NotMost(side, _)
            | Miscount::OtherNumber { side, .. }
            | Miscount::OtherHolder { side, .. } => Some(side),
        }
    }
}

/// A fact that scoring needs and the counts do not give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Number(Counted),
    Holder(Card),
    /// Who reached the target first.
    Winner,
}
