//! The set-up lines of a Banting position.

use super::{Replay, RoundStage};
use crate::banting::Clause;
use crate::cards::Hand;
use crate::record::{BantingFact, CardList, Face, Fact, Keyword, Statement};
use crate::referee::replay::outcome::{OrStop, RepairHints};
use crate::referee::replay::shorthand::Pool;
use crate::referee::{BadPosition, Problem};
use crate::rules::{AnyPosition, Seat};

impl Replay<'_> {
    pub(super) fn need_set_up(&self, keyword: Keyword) -> OrStop {
        if self.stage == RoundStage::Play {
            Err(self.pass.refuse(Problem::Misplaced(keyword)))
        } else {
            Ok(())
        }
    }

    /// Handles a `laid` line. A meld whose suits are not determined is kept in the hand as hidden
    /// cards.
    pub(super) fn laid(&mut self, seat: Seat, written: CardList, pool: Pool<'_>) -> OrStop {
        self.need_joker()?;
        let melder = self.melder;
        let is_meld = |cards| melder.read(cards).is_some();
        let pool = Pool {
            is_legal: Some(&is_meld),
            ..pool
        };
        let Hand {
            known: cards,
            hidden,
        } = self.pass.resolve(written, &pool)?;
        self.pass.enter(cards, &mut self.position.unseen)?;
        if hidden > 0 {
            self.add_to_hand(
                seat,
                written,
                Hand {
                    known: cards,
                    hidden,
                },
            );
            return self.check_turned_up_card();
        }
        if !is_meld(cards) {
            let finding = self.pass.finding(
                Problem::BadPosition(BadPosition::NotAMeld),
                self.pass.span(),
            );
            return Err(self.pass.stop(
                self.with_move(finding, seat, Clause::Meld(cards)),
                RepairHints::default(),
            ));
        }
        self.position.add_meld(seat, cards);
        self.check_turned_up_card()
    }

    /// Ends the set-up: runs the checks that need all of its lines, and starts play.
    #[inline]
    pub(super) fn end_set_up(&mut self) -> OrStop {
        if std::mem::replace(&mut self.stage, RoundStage::Play) == RoundStage::Play {
            Ok(())
        } else {
            self.start_position()
        }
    }

    #[inline(never)]
    fn start_position(&mut self) -> OrStop {
        let round = self.pass.round;
        let names_cards = |statement: &Statement| !statement.cards().is_empty();
        let statements = || round.events.iter().map(|event| &event.says);
        if statements().any(names_cards) {
            self.need_joker()?;
        }
        let set_up =
            || statements().take_while(|it| !it.is_move() && **it != Statement::Fact(Fact::Gap));
        let is_turned_up_named = set_up()
            .any(|it| matches!(*it, Statement::BantingFact(BantingFact::Joker(card)) if matches!(round.face(card), Face::Card(_))));
        let hidden: usize = self
            .position
            .players
            .iter()
            .map(|player| player.hand.hidden)
            .sum();
        let room = self.position.unseen.len().saturating_sub(
            hidden
                + if is_turned_up_named {
                    0
                } else {
                    self.melder.rules.cards_turned_up()
                },
        );
        let stock = |it: &Statement| {
            if let Statement::Fact(Fact::Stock(count)) = *it {
                Some(count)
            } else {
                None
            }
        };
        self.position.stock = set_up()
            .filter_map(stock)
            .last()
            .map_or(room, |stated| usize::try_from(stated).unwrap_or(0));
        // If only the turned-up card has left the pack, the position says nothing about the stock
        // yet.
        self.position.is_stock_known = self.position.stock < self.melder.rules.cards_in_play();
        if room == 0 {
            return Err(self
                .pass
                .refuse_set_up(names_cards, BadPosition::TooManyCards));
        }
        if !(1..=room).contains(&self.position.stock) {
            return Err(self
                .pass
                .refuse_set_up(|it| stock(it).is_some(), BadPosition::StockSize(room)));
        }
        for seat in 0..self.pass.seats {
            let is_call = |it: &Statement| *it == Statement::BantingFact(BantingFact::Called(seat));
            if self
                .position
                .resume(self.melder, seat, set_up().any(is_call))
                .is_err()
            {
                return Err(self.pass.refuse_set_up(is_call, BadPosition::CallNotReady));
            }
        }
        self.awaits_hand.fill(false);
        self.position.to_move = self
            .position
            .to_move
            .and_then(|seat| self.position.holder_from(seat));
        self.pass.amend_step(self.position.under(self.melder));
        Ok(())
    }
}
