//! Uniform access to the fields of any kind of statement.

use super::{
    Aim, Amounts, BantingFact, CardList, CasinoFact, Claim, Expectation, Fact, Keyword, OneCard,
    Remark, SeatChange, Statement, WrittenClause, WrittenPlay,
};
use crate::banting::Side;
use crate::casino::Count;
use crate::rules::Seat;

/// A statement laid flat, for code that writes or compares statements without judging them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parts<'a> {
    pub keyword: Keyword,
    /// Who acts, or whom `dealer` or `winner` names.
    pub player: Option<Seat>,
    /// Those who are `seated`, or the one whom the player `replaces`.
    pub others: &'a [Seat],
    pub card: Option<OneCard>,
    pub cards: Option<CardList>,
    /// What follows `=`.
    pub value: Option<i32>,
    pub count: Option<i32>,
    pub side: Option<Side>,
    pub amounts: Option<&'a Amounts>,
}

impl Parts<'_> {
    #[inline]
    fn bare(keyword: Keyword) -> Self {
        Parts {
            keyword,
            player: None,
            others: &[],
            card: None,
            cards: None,
            value: None,
            count: None,
            side: None,
            amounts: None,
        }
    }
}

impl SeatChange {
    pub fn parts(&self) -> Parts<'_> {
        match self {
            SeatChange::Seated(others) => Parts {
                others,
                ..Parts::bare(Keyword::Seated)
            },
            SeatChange::Replaces { by, from } => Parts {
                player: Some(*by),
                others: std::slice::from_ref(from),
                ..Parts::bare(Keyword::Replaces)
            },
        }
    }
}

impl Statement {
    #[inline]
    pub fn parts(&self) -> Parts<'_> {
        let bare = Parts::bare;

        let by = |seat, keyword| Parts {
            player: Some(seat),
            ..bare(keyword)
        };
        let one = |parts, card| Parts {
            card: Some(card),
            ..parts
        };
        let many = |parts, cards| Parts {
            cards: Some(cards),
            ..parts
        };
        let aimed = |parts, aim: Aim| Parts {
            value: aim.value,
            ..many(one(parts, aim.card()), aim.targets())
        };
        match *self {
            Statement::Play(seat, play) => match play {
                WrittenPlay::Takes(aim) => aimed(by(seat, Keyword::Takes), aim),
                WrittenPlay::Pairs(aim) => aimed(by(seat, Keyword::Pairs), aim),
                WrittenPlay::Builds(aim) => aimed(by(seat, Keyword::Builds), aim),
                WrittenPlay::Trails(card) => one(by(seat, Keyword::Trails), card),
                WrittenPlay::Clears(card) => one(by(seat, Keyword::Clears), card),
            },
            Statement::Clause(seat, clause) => match clause {
                WrittenClause::Draws(card) => one(by(seat, Keyword::Draws), card),
                WrittenClause::Takes(card) => one(by(seat, Keyword::Takes), card),
                WrittenClause::Melds(cards) => many(by(seat, Keyword::Melds), cards),
                WrittenClause::Discards(card) => one(by(seat, Keyword::Discards), card),
                WrittenClause::Closes(card, side) => Parts {
                    side,
                    ..one(by(seat, Keyword::Closes), card)
                },
                WrittenClause::Ceki => by(seat, Keyword::Ceki),
            },
            Statement::Unnoted(seat) => by(seat, Keyword::Unnoted),
            Statement::Fact(fact) => match fact {
                Fact::Dealer(seat) => by(seat, Keyword::Dealer),
                Fact::Holds(seat, cards) => many(by(seat, Keyword::Holds), cards),
                Fact::Stock(count) => Parts {
                    count: Some(count),
                    ..bare(Keyword::Stock)
                },
                Fact::Gap => bare(Keyword::Gap),
            },
            Statement::CasinoFact(fact) => match fact {
                CasinoFact::Table(cards) => many(bare(Keyword::Table), cards),
                CasinoFact::Deal => bare(Keyword::Deal),
                CasinoFact::LastDeal => bare(Keyword::LastDeal),
                CasinoFact::Owns(seat, cards, value) => Parts {
                    value: Some(value),
                    ..many(by(seat, Keyword::Owns), cards)
                },
                CasinoFact::Draws(seat, card) => one(by(seat, Keyword::Draws), card),
                CasinoFact::Won(seat, cards) => many(by(seat, Keyword::Won), cards),
                CasinoFact::Counts(seat, cards, _) => many(by(seat, Keyword::Counts), cards),
                CasinoFact::Swept(seat, count) => Parts {
                    count: Some(count),
                    ..by(seat, Keyword::Swept)
                },
            },
            Statement::BantingFact(fact) => match fact {
                BantingFact::Joker(card) => one(bare(Keyword::Joker), card),
                BantingFact::Row(cards) => many(bare(Keyword::Row), cards),
                BantingFact::Laid(seat, cards) => many(by(seat, Keyword::Laid), cards),
                BantingFact::Called(seat) => by(seat, Keyword::Called),
                BantingFact::Shows(seat, cards) => many(by(seat, Keyword::Shows), cards),
                BantingFact::ThrewJoker(seat) => by(seat, Keyword::ThrewJoker),
                BantingFact::FedCeki(seat) => by(seat, Keyword::FedCeki),
            },
            Statement::Claim(ref claim) => match claim {
                Claim::Score(amounts) => Parts {
                    amounts: Some(amounts),
                    ..bare(Keyword::Score)
                },
                Claim::Total(amounts) => Parts {
                    amounts: Some(amounts),
                    ..bare(Keyword::Total)
                },
                Claim::Winner(seat) => by(*seat, Keyword::Winner),
                Claim::End => bare(Keyword::End),
            },
            Statement::Seating(ref change) => change.parts(),
            Statement::Remark(ref remark) => bare(remark.keyword()),
            Statement::Unreadable => bare(Keyword::Unreadable),
        }
    }

    pub fn keyword(&self) -> Keyword {
        self.parts().keyword
    }

    pub fn player(&self) -> Option<Seat> {
        self.parts().player
    }

    /// Every card that it names. A Casino play's own card comes first.
    pub fn cards(&self) -> CardList {
        match self.parts() {
            Parts {
                card: Some(card),
                cards: Some(targets),
                ..
            } => CardList::new(card.place()..targets.places().end),
            Parts { card, cards, .. } => card.map(OneCard::as_list).or(cards).unwrap_or_default(),
        }
    }

    /// Who moves, if it is a Casino play, a clause of a Banting turn or an unnoted move.
    pub fn mover(&self) -> Option<Seat> {
        match *self {
            Statement::Play(seat, _) | Statement::Clause(seat, _) | Statement::Unnoted(seat) => {
                Some(seat)
            }
            _ => None,
        }
    }

    pub fn is_move(&self) -> bool {
        self.mover().is_some()
    }

    /// Whether it is a move made during play. A close that names its side is not, since it belongs
    /// to a showdown.
    pub fn is_part_of_play(&self) -> bool {
        self.is_move() && self.parts().side.is_none()
    }

    /// The numbers of a `counts` line.
    pub fn count(&self) -> Option<&Count> {
        match self {
            Statement::CasinoFact(CasinoFact::Counts(_, _, count)) => Some(count),
            _ => None,
        }
    }

    pub fn is_remark(&self) -> bool {
        matches!(self, Statement::Remark(_))
    }

    /// Returns the statement with its cards replaced by `new`.
    pub fn with_cards(mut self, new: CardList) -> Statement {
        self.fields_mut()
            .1
            .into_iter()
            .for_each(|cards| *cards = new);
        self
    }

    pub fn set_player(&mut self, new: Seat) {
        self.fields_mut().0.into_iter().for_each(|seat| *seat = new);
    }

    /// Gives everyone whom it names another number.
    pub fn renumber(&mut self, new: impl Fn(Seat) -> Seat) {
        let renumber = |seat: &mut Seat| *seat = new(*seat);
        self.fields_mut().0.into_iter().for_each(renumber);
        match self {
            Statement::Claim(Claim::Score(amounts) | Claim::Total(amounts)) => {
                amounts.iter_mut().for_each(|it| renumber(&mut it.seat))
            }
            Statement::Seating(SeatChange::Seated(seats)) => seats.iter_mut().for_each(renumber),
            Statement::Seating(SeatChange::Replaces { from, .. }) => renumber(from),
            Statement::Remark(remark) => {
                if let Remark::Expect(Expectation::Points { seat, .. }) = &mut **remark {
                    renumber(seat)
                }
            }
            _ => {}
        }
    }

    fn fields_mut(&mut self) -> (Option<&mut Seat>, Option<&mut CardList>) {
        match self {
            Statement::Play(seat, play) => match play {
                WrittenPlay::Takes(aim) | WrittenPlay::Pairs(aim) | WrittenPlay::Builds(aim) => {
                    (Some(seat), Some(&mut aim.cards))
                }
                WrittenPlay::Trails(card) | WrittenPlay::Clears(card) => {
                    (Some(seat), Some(&mut card.0))
                }
            },
            Statement::Clause(seat, clause) => match clause {
                WrittenClause::Draws(card)
                | WrittenClause::Takes(card)
                | WrittenClause::Discards(card)
                | WrittenClause::Closes(card, _) => (Some(seat), Some(&mut card.0)),
                WrittenClause::Melds(cards) => (Some(seat), Some(cards)),
                WrittenClause::Ceki => (Some(seat), None),
            },
            Statement::Fact(fact) => match fact {
                Fact::Holds(seat, cards) => (Some(seat), Some(cards)),
                Fact::Dealer(seat) => (Some(seat), None),
                Fact::Stock(_) | Fact::Gap => (None, None),
            },
            Statement::CasinoFact(fact) => match fact {
                CasinoFact::Table(cards) => (None, Some(cards)),
                CasinoFact::Owns(seat, cards, _)
                | CasinoFact::Won(seat, cards)
                | CasinoFact::Counts(seat, cards, _) => (Some(seat), Some(cards)),
                CasinoFact::Draws(seat, card) => (Some(seat), Some(&mut card.0)),
                CasinoFact::Swept(seat, _) => (Some(seat), None),
                CasinoFact::Deal | CasinoFact::LastDeal => (None, None),
            },
            Statement::BantingFact(fact) => match fact {
                BantingFact::Joker(card) => (None, Some(&mut card.0)),
                BantingFact::Row(cards) => (None, Some(cards)),
                BantingFact::Laid(seat, cards) | BantingFact::Shows(seat, cards) => {
                    (Some(seat), Some(cards))
                }
                BantingFact::Called(seat)
                | BantingFact::ThrewJoker(seat)
                | BantingFact::FedCeki(seat) => (Some(seat), None),
            },
            Statement::Unnoted(seat) | Statement::Claim(Claim::Winner(seat)) => (Some(seat), None),
            Statement::Seating(SeatChange::Replaces { by, .. }) => (Some(by), None),
            Statement::Claim(Claim::Score(_) | Claim::Total(_) | Claim::End)
            | Statement::Seating(SeatChange::Seated(_))
            | Statement::Remark(_)
            | Statement::Unreadable => (None, None),
        }
    }
}
