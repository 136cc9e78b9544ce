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

/// What a pile has some number of.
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
    /// Those of which a side can have the most.
    pub const MAJORITIES: [Counted; 2] = [Counted::Cards, Counted::Spades];

    /// How many the pack has. None for sweeps.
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
    /// All the piles together have more or fewer than the pack. Unless `is_exact`, they come to at
    /// least or at most this `sum`.
    Sum {
        what: Counted,
        sum: i32,
        is_exact: bool,
    },
    Twice(Prize),
    Nobody(Prize),
    /// The rest of a side's count needs more than it has.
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
    /// The plays show another number. If the round is not played out, it is the least there can be.
    OtherNumber {
        side: Seat,
        what: Counted,
        said: i32,
        seen: i32,
        is_final: bool,
    },
    /// The plays show that the side has it, or that it has not.
    OtherHolder {
        side: Seat,
        prize: Prize,
        has_it: bool,
    },
}

impl Miscount {
    /// None if the counts are wrong only together.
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

/// What the rules need and the counts do not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Number(Counted),
    Holder(Card),
    /// Who reached the target first.
    Winner,
}
