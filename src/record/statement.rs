//! What one line of a round, or one clause of a line, can say. Readers name people by their place
//! on the `players` line, and the builder then gives each round its own [numbers](crate::game::Seating).

use smallvec::SmallVec;

use super::{Aim, CardList, Keyword, OneCard, Span};
use crate::banting::Side;
use crate::casino::Count;
use crate::rules::{Phase, Seat};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Statement {
    /// A move of Casino.
    Play(Seat, WrittenPlay),
    /// A move of Joker Banting.
    Clause(Seat, WrittenClause),
    /// `Budi: ?`: a play or a whole turn that nobody noted.
    Unnoted(Seat),
    Fact(Fact),
    CasinoFact(CasinoFact),
    BantingFact(BantingFact),
    Claim(Claim),
    Seating(SeatChange),
    Remark(Box<Remark>),
    /// A line that could not be read or repaired; the reader has reported it.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenPlay {
    Takes(Aim),
    Pairs(Aim),
    Builds(Aim),
    Trails(OneCard),
    Clears(OneCard),
}

impl WrittenPlay {
    /// The card from the hand.
    pub fn card(self) -> OneCard {
        match self {
            WrittenPlay::Takes(aim) | WrittenPlay::Pairs(aim) | WrittenPlay::Builds(aim) => {
                aim.card()
            }
            WrittenPlay::Trails(card) | WrittenPlay::Clears(card) => card,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WrittenClause {
    Draws(OneCard),
    Takes(OneCard),
    Melds(CardList),
    Discards(OneCard),
    /// In a showdown it has a side, and is no part of a turn.
    Closes(OneCard, Option<Side>),
    Ceki,
}

impl WrittenClause {
    /// Where in a turn it belongs, which is known before its cards are.
    pub fn phase(self) -> Phase {
        match self {
            WrittenClause::Draws(_) | WrittenClause::Takes(_) => Phase::Start,
            WrittenClause::Melds(_) | WrittenClause::Discards(_) | WrittenClause::Closes(..) => {
                Phase::UnderWay
            }
            WrittenClause::Ceki => Phase::Ended,
        }
    }
}

/// How things stand, in either game. It sets a round up, or is a check during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Dealer(Seat),
    Holds(Seat, CardList),
    Stock(i32),
    /// `...`: moves that nobody wrote down.
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CasinoFact {
    Table(CardList),
    Deal,
    LastDeal,
    /// A pile and its value.
    Owns(Seat, CardList, i32),
    Won(Seat, CardList),
    Swept(Seat, i32),
    /// A player's pile at the round's end, with the cards that the line names.
    Counts(Seat, CardList, Count),
    /// Under `refill=draw`, the card that the player drew after their play.
    Draws(Seat, OneCard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BantingFact {
    Joker(OneCard),
    Row(CardList),
    Laid(Seat, CardList),
    Called(Seat),
    Shows(Seat, CardList),
    ThrewJoker(Seat),
    FedCeki(Seat),
}

/// A result that the players wrote down, for the referee to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Claim {
    Score(Box<Amounts>),
    Total(Box<Amounts>),
    Winner(Seat),
    /// `end`: the game is over.
    End,
}

/// A change in who plays. Written before a round's play it holds from that round on, and otherwise
/// from the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SeatChange {
    /// These play, in this order.
    Seated(Box<[Seat]>),
    /// `by` takes over the seat and the total of `from`.
    Replaces { by: Seat, from: Seat },
}

/// One player's number on a `start`, `score` or `total` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Amount {
    pub seat: Seat,
    pub points: i64,
    pub span: Span,
}

pub(crate) type Amounts = SmallVec<[Amount; 4]>;

/// A line that the replay passes over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// What follows `#`, and whether a blank line parts it from the next line.
    Comment {
        text: String,
        stands_apart: bool,
    },
    Expect(Expectation),
}

impl Remark {
    pub fn keyword(&self) -> Keyword {
        match self {
            Remark::Comment { .. } => Keyword::Comment,
            Remark::Expect(_) => Keyword::Expect,
        }
    }

    pub fn comment(&self) -> Option<&str> {
        match self {
            Remark::Comment { text, .. } => Some(text),
            Remark::Expect(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expectation {
    /// A diagnostic's code, `ok`, or text that only `wasit test` objects to.
    Code(String),
    Points {
        seat: Seat,
        reason: String,
        points: i64,
    },
}
