//! The set-up lines of a Banting position.

use super::Replay;
use crate::cards::CardSet;
use crate::record::{Event, Face, Keyword};
use crate::referee::pass::Blocked;
use crate::referee::shorthand::Pool;
use crate::referee::{BadPosition, Problem, Whereabouts};

impl Replay<'_, '_> {
    pub(super) fn set_up(&mut self) -> Result<(), Blocked> {
        match self.pass.event().keyword {
            keyword if !self.is_setting_up => Err(self.pass.refuse(Problem::Misplaced(keyword))),
            Keyword::Laid => self.laid(self.state.unseen),
            // `stock` and `called` are judged once every card is named.
            _ => Ok(()),
        }
    }

    pub(super) fn laid(&mut self, pool: CardSet) -> Result<(), Blocked> {
        self.need_joker()?;
        let melder = self.state.melder;
        let is_meld = |cards| melder.read(cards).is_some();
        let pool = Pool { cards: pool, piles: &[], whereabouts: Whereabouts::Pack, is_legal: &is_meld };
        let cards = self.pass.resolve(0..self.pass.mentions().len(), &pool)?.known;
        self.pass.enter(cards, &mut self.state.unseen)?;
        if !is_meld(cards) {
            let blocked = self.pass.refuse(Problem::BadPosition(BadPosition::NotAMeld));
            self.remember(crate::banting::Clause::Meld(cards));
            return Err(blocked);
        }
        self.state.players[self.pass.event().seat()].holding.laid.push(cards);
        self.check_turned_up_card()
    }

    /// Checks what needs all the set-up lines, and starts play.
    #[inline]
    pub(super) fn end_set_up(&mut self) -> Result<(), Blocked> {
        if std::mem::take(&mut self.is_setting_up) { self.start_position() } else { Ok(()) }
    }

    fn start_position(&mut self) -> Result<(), Blocked> {
        let round = self.pass.round;
        if round.events.iter().any(|event| !round.cards(event).is_empty()) {
            self.need_joker()?;
        }
        let set_up =
            || round.events.iter().take_while(|event| !event.keyword.is_move() && event.keyword != Keyword::Gap);
        let is_turned_up_named = set_up()
            .any(|event| event.keyword == Keyword::Joker && matches!(round.cards(event)[0].face, Face::Card(_)));
        let hidden: usize = self.state.players.iter().map(|player| player.holding.hand.hidden).sum();
        let room = self.state.unseen.len().saturating_sub(hidden + usize::from(!is_turned_up_named));
        let stated = set_up().filter(|event| event.keyword == Keyword::Stock).last().and_then(|event| event.number);
        self.state.stock = stated.map_or(room, |stock| usize::try_from(stock).unwrap_or(0));
        if room == 0 {
            return Err(self.pass.refuse_set_up(|event| !round.cards(event).is_empty(), BadPosition::TooManyCards));
        }
        if !(1..=room).contains(&self.state.stock) {
            return Err(self.pass.refuse_set_up(|event| event.keyword == Keyword::Stock, BadPosition::StockSize(room)));
        }
        for seat in 0..self.pass.seats {
            let is_call = |event: &Event| event.keyword == Keyword::Called && event.seat() == seat;
            if self.state.resume(seat, set_up().any(is_call)).is_err() {
                return Err(self.pass.refuse_set_up(is_call, BadPosition::CallNotReady));
            }
        }
        self.is_fresh.fill(false);
        self.to_move = self.to_move.and_then(|seat| self.state.holder_from(seat));
        if self.pass.keeps_steps {
            let scene = self.scene();
            self.pass.amend_step(|| scene);
        }
        Ok(())
    }
}
