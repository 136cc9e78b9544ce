//! The set-up lines of a Casino position.

use super::{Replay, scene};
use crate::casino::{HAND_SIZE, Pile};
use crate::record::Keyword;
use crate::referee::pass::Blocked;
use crate::referee::{BadPosition, Problem};
use crate::rules::Answer;

impl Replay<'_, '_> {
    pub(super) fn set_up(&mut self) -> Result<(), Blocked> {
        let event = self.pass.event();
        if !self.is_setting_up {
            return Err(self.pass.refuse(Problem::Misplaced(event.keyword)));
        }
        let (seat, number) = (event.seat(), event.number.unwrap_or(0));
        let cards = self.pass.new_cards(&mut self.state.unseen)?.known;
        let state = &mut self.state;
        let deal = HAND_SIZE * state.seats;
        let fault = match (event.keyword, usize::try_from(number)) {
            (Keyword::Owns, _) => {
                let value = u8::try_from(number).unwrap_or(0);
                match state.rules.pile_is_paired(cards, value).filter(|_| value > 0) {
                    Some(paired) if state.pile_in_the_way(state.piles_of(seat), paired).is_some() => {
                        Some(BadPosition::SecondPile)
                    }
                    Some(paired) => {
                        state.piles.push(Pile { cards, value, paired, owner: Some(seat) });
                        None
                    }
                    None => Some(BadPosition::NotAPile),
                }
            }
            (_, Err(_)) => Some(BadPosition::NegativeCount),
            (Keyword::Stock, Ok(count)) => {
                state.stock = count;
                (!count.is_multiple_of(deal)).then_some(BadPosition::StockNotDeals(deal))
            }
            (Keyword::Swept, _) => {
                state.won[seat].earlier_sweeps += i64::from(number);
                None
            }
            _ => {
                state.won[seat].cards |= cards;
                state.last_taker = Some(seat);
                None
            }
        };
        fault.map_or(Ok(()), |fault| Err(self.pass.refuse(Problem::BadPosition(fault))))
    }

    /// Checks what needs all the set-up lines, and starts play.
    #[inline]
    pub(super) fn end_set_up(&mut self) -> Result<(), Blocked> {
        if std::mem::take(&mut self.is_setting_up) { self.start_position() } else { Ok(()) }
    }

    fn start_position(&mut self) -> Result<(), Blocked> {
        (self.has_table, self.is_fresh) = (true, [false; 4]);
        let hidden: usize = self.state.hands.iter().map(|hand| hand.hidden).sum();
        match self.state.unseen.len().checked_sub(hidden) {
            None => {
                return Err(self
                    .pass
                    .refuse_set_up(|event| event.keyword == Keyword::Holds, BadPosition::TooManyCards));
            }
            Some(room) if self.state.stock > room => {
                return Err(self
                    .pass
                    .refuse_set_up(|event| event.keyword == Keyword::Stock, BadPosition::StockSize(room)));
            }
            Some(_) => {}
        }
        if let Some(seat) = (0..self.state.seats).find(|&seat| self.state.keeps_takers(seat) == Answer::No) {
            return Err(self
                .pass
                .refuse_set_up(|event| event.keyword == Keyword::Owns && event.seat() == seat, BadPosition::NoTaker));
        }
        if self.state.stock > 0 && self.state.hands_are_empty() {
            self.deal();
        }
        self.to_move = self.to_move.and_then(|seat| self.state.holder_from(seat));
        self.pass.amend_step(|| scene(&self.state, self.to_move));
        Ok(())
    }
}
