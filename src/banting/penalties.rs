//! B12: what a burnt joker, a discarded joker and a fed ceki cost.

use super::meld::class_of;
use super::settings::Fine;
use super::{Melder, State};
use crate::rules::Seat;

impl Melder {
    /// `bonus` is that of the card which `card` goes by, if it is known.
    fn cost(&self, fine: Fine, bonus: Option<i64>) -> Option<i64> {
        match fine {
            Fine::Common => Some(self.rules.penalty),
            Fine::Points(points) => Some(points),
            Fine::Card => bonus,
        }
    }

    fn cost_of_a_joker(&self, fine: Fine) -> i64 {
        let bonus = self
            .jokers
            .first()
            .map(|it| self.rules.closing[class_of(it.rank())]);
        self.cost(fine, bonus).unwrap_or_default()
    }

    pub(super) fn burnt_cost(&self) -> i64 {
        self.cost_of_a_joker(self.rules.burnt)
    }

    pub fn thrown_cost(&self) -> i64 {
        self.cost_of_a_joker(self.rules.thrown)
    }

    pub(super) fn highest_fed_cost(&self) -> i64 {
        let highest = self.rules.closing.into_iter().max();
        self.cost(self.rules.fed, highest).unwrap_or_default()
    }
}

impl State<'_> {
    /// What the player pays for a fed ceki. None if that goes by a card which is not known.
    pub(super) fn fed_cost(&self, seat: Seat) -> Option<i64> {
        if self.fed_ceki != Some(seat) {
            return Some(0);
        }
        let bonus = self
            .closing_card()
            .map(|card| self.melder.closing_points(card));
        self.melder.cost(self.rules().fed, bonus)
    }

    /// The most that a player pays for what they did during play.
    pub(super) fn penalties(&self, seat: Seat) -> i64 {
        self.players[seat].jokers_thrown as i64 * self.melder.thrown_cost()
            + self
                .fed_cost(seat)
                .unwrap_or(self.melder.highest_fed_cost())
    }
}
