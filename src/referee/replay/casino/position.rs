//! The set-up lines of a Casino position.

use super::{DealStage, Replay};
use crate::casino::settings::Piles;
use crate::casino::{HAND_SIZE, Pile};
use crate::record::{CardList, CasinoFact, Fact, Keyword, Statement};
use crate::referee::replay::outcome::OrStop;
use crate::referee::{BadPosition, Problem};
use crate::rules::{Answer, AnyPosition, MAX_SEATS, Seat};

impl Replay<'_> {
    fn need_set_up(&self, keyword: Keyword) -> OrStop {
        match self.stage {
            DealStage::SetUp { .. } => Ok(()),
            _ => Err(self.pass.refuse(Problem::Misplaced(keyword))),
        }
    }

    fn bad<T>(&self, fault: BadPosition) -> OrStop<T> {
        Err(self.pass.refuse(Problem::BadPosition(fault)))
    }

    fn count(&self, keyword: Keyword, count: i32) -> OrStop<usize> {
        self.need_set_up(keyword)?;
        usize::try_from(count).or_else(|_| self.bad(BadPosition::NegativeCount))
    }

    #[inline(never)]
    pub(super) fn stock(&mut self, count: i32) -> OrStop {
        self.position.stock = self.count(Keyword::Stock, count)?;
        let deal = HAND_SIZE * self.position.seats;
        if self.rules.draws || self.position.stock.is_multiple_of(deal) {
            Ok(())
        } else {
            self.bad(BadPosition::StockNotDeals(deal))
        }
    }

    pub(super) fn swept(&mut self, seat: Seat, count: i32) -> OrStop {
        self.position.won[seat].earlier_sweeps += self.count(Keyword::Swept, count)? as i64;
        Ok(())
    }

    pub(super) fn won(&mut self, seat: Seat, cards: CardList) -> OrStop {
        self.need_set_up(Keyword::Won)?;
        let cards = self.pass.new_cards(cards, &mut self.position.unseen)?.known;
        self.position.won[seat].cards |= cards;
        self.position.last_taker = Some(seat);
        Ok(())
    }

    pub(super) fn owns(&mut self, seat: Seat, cards: CardList, value: i32) -> OrStop {
        self.need_set_up(Keyword::Owns)?;
        let cards = self.pass.new_cards(cards, &mut self.position.unseen)?.known;
        let pile = |value| {
            let paired = self.rules.pile_is_paired(cards, value)?;
            Some(Pile::new(cards, value, paired, seat))
        };
        let Some(pile) = u8::try_from(value)
            .ok()
            .filter(|&value| value > 0)
            .and_then(pile)
        else {
            return self.bad(BadPosition::NotAPile);
        };
        let in_the_way = self
            .state()
            .pile_in_the_way(self.position.piles_of(seat), pile.paired);
        if in_the_way.is_some() || self.rules.piles == Piles::None {
            return self.bad(BadPosition::SecondPile);
        }
        self.position.piles.push(pile);
        Ok(())
    }

    /// Ends the set-up: runs the checks that need all of its lines, and starts play.
    #[inline]
    pub(super) fn end_set_up(&mut self) -> OrStop {
        if matches!(self.stage, DealStage::SetUp { .. }) {
            self.start_position()
        } else {
            Ok(())
        }
    }

    #[inline(never)]
    fn start_position(&mut self) -> OrStop {
        self.stage = DealStage::Resumed;
        self.awaits_hand = [false; MAX_SEATS];
        let hidden: usize = self.position.hands.iter().map(|hand| hand.hidden).sum();
        let Some(room) = self.position.unseen.len().checked_sub(hidden) else {
            return Err(self.pass.refuse_set_up(
                |it| matches!(it, Statement::Fact(Fact::Holds(..))),
                BadPosition::TooManyCards,
            ));
        };
        if self.position.stock > room {
            return Err(self.pass.refuse_set_up(
                |it| matches!(it, Statement::Fact(Fact::Stock(_))),
                BadPosition::StockSize(room),
            ));
        }
        if let Some(seat) =
            (0..self.position.seats).find(|&seat| self.state().keeps_takers(seat) == Answer::No)
        {
            let is_their_pile = |it: &Statement| matches!(*it, Statement::CasinoFact(CasinoFact::Owns(owner, ..)) if owner == seat);
            return Err(self.pass.refuse_set_up(is_their_pile, BadPosition::NoTaker));
        }
        let deal = HAND_SIZE * self.position.seats;
        if self.position.hands_are_empty() && (1..deal).contains(&self.position.stock) {
            return Err(self.pass.refuse_set_up(
                |it| matches!(it, Statement::Fact(Fact::Stock(_))),
                BadPosition::StockNotDeals(deal),
            ));
        }
        if self.position.deal_if_due() {
            self.start_deal();
        }
        self.position.to_move = self
            .position
            .to_move
            .and_then(|seat| self.position.holder_from(seat));
        self.pass.amend_step(self.position.under(self.rules));
        Ok(())
    }
}
