//! C3 and C12: how a play moves the round on.

use super::settings::FinalSweep;
use super::{Effect, Landing, Pile, Position, Rules, Ruling};
use crate::rules::{Answer, AnyPosition, Seat};

impl Position {
    /// Carries out a judged play, even an illegal one, and ends the turn.
    #[inline(always)]
    pub fn play(&mut self, rules: &Rules, seat: Seat, ruling: Ruling) {
        self.move_cards(rules, seat, ruling.effect);
        if ruling.verdict.is_err() {
            self.disown_piles_without_a_taker(rules, seat);
        }
        self.end_turn(rules, seat);
    }

    /// Carries out a play that is known to be legal, and ends the turn.
    #[inline(always)]
    pub fn play_unchecked(&mut self, rules: &Rules, seat: Seat, effect: Effect) {
        self.move_cards(rules, seat, effect);
        self.end_turn(rules, seat);
    }

    /// Ends the turn of a player whose card nobody saw, and leaves the table as it is.
    #[cfg(feature = "app")]
    pub fn pass_unseen_play(&mut self, rules: &Rules, seat: Seat) {
        self.hands[seat].hidden = self.hands[seat].hidden.saturating_sub(1);
        self.end_turn(rules, seat);
    }

    #[inline(always)]
    fn move_cards(&mut self, rules: &Rules, seat: Seat, effect: Effect) {
        let moved = effect.targets | effect.card;
        self.hands[seat].known -= effect.card;
        if !self.loose.covers(effect.targets) {
            while let Some(at) = self.piles.iter().position(|pile| pile.cards.meets(moved)) {
                self.piles.remove(at);
            }
        }
        self.loose -= effect.targets;
        match effect.landing {
            Landing::Trailed => self.loose |= effect.card,
            Landing::Bound { value, paired } => {
                self.piles.push(Pile::new(moved, value, paired, seat));
            }
            Landing::Taken => {
                self.won[seat].cards |= moved;
                self.last_taker = Some(seat);
                if self.loose.is_empty()
                    && self.piles.is_empty()
                    && !self.is_too_late_to_sweep(rules)
                {
                    self.won[seat].sweeps |= effect.card;
                }
                if rules.may_win_at_once(moved) {
                    self.won_at_once = self.under(rules).winner_at_once();
                }
            }
        }
    }

    fn is_too_late_to_sweep(&self, rules: &Rules) -> bool {
        match rules.final_sweep {
            FinalSweep::Yes => false,
            FinalSweep::No => self.is_played_out(),
            FinalSweep::NotLastDeal => self.stock == 0,
        }
    }

    /// Frees a player of the piles that they can no longer take. Otherwise each of their later
    /// plays would be reported for the same mistake.
    #[cold]
    pub(super) fn disown_piles_without_a_taker(&mut self, rules: &Rules, seat: Seat) {
        for at in 0..self.piles.len() {
            let so_far = self.piles[..=at]
                .iter()
                .filter(|pile| pile.owner() == Some(seat))
                .map(|pile| pile.value);
            if self.under(rules).answers_for(self.hands[seat], so_far) == Answer::No {
                self.piles[at].disown();
            }
        }
    }

    /// Gives out any new cards, face down, and passes the turn on.
    #[inline(always)]
    fn end_turn(&mut self, rules: &Rules, seat: Seat) {
        if self.won_at_once.is_some() {
            self.to_move = None;
            return;
        }
        if !rules.draws {
            self.deal_if_due();
        } else if self.stock > 0 {
            self.stock -= 1;
            self.hands[seat].hidden += 1;
        }
        self.to_move = self.holder_from(seat + 1);
    }
}
