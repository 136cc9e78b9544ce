//! B12: what single cards are worth: loose ones, the closing card, a burnt or discarded joker, and
//! a fed ceki.

use crate::banting::meld::class_of;
use crate::banting::settings::Fine;
use crate::banting::{Melder, Side, State};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;

impl Melder {
    /// The cost of a penalty. `Fine::Card` costs the closing `bonus` of the card involved, so the
    /// result is `None` if that is unknown.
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

    pub(crate) fn burnt_cost(&self) -> i64 {
        self.cost_of_a_joker(self.rules.burnt)
    }

    pub fn thrown_cost(&self) -> i64 {
        self.cost_of_a_joker(self.rules.thrown)
    }

    pub(crate) fn highest_fed_cost(&self) -> i64 {
        let highest = self.rules.closing.into_iter().max();
        self.cost(self.rules.fed, highest).unwrap_or_default()
    }

    /// What these cards cost their holder if they are left unmelded.
    pub fn loose_cost(&self, cards: CardSet) -> i64 {
        let plain = if self.rules.loose_counts {
            self.value_of(cards - self.jokers)
        } else {
            0
        };
        match (cards & self.jokers).len() {
            0 => plain,
            burnt => plain + burnt as i64 * self.burnt_cost(),
        }
    }

    pub(crate) fn closing_points(&self, card: Card) -> i64 {
        self.rules.closing[if self.jokers.contains(card) {
            3
        } else {
            class_of(card.rank())
        }]
    }
}

impl State<'_> {
    /// What the player pays for a fed ceki. Returns `None` if that depends on an unknown card.
    pub(crate) fn fed_cost(&self, seat: Seat) -> Option<i64> {
        if self.fed_ceki != Some(seat) {
            return Some(0);
        }
        let bonus = self
            .closing_card()
            .map(|card| self.melder.closing_points(card));
        self.melder.cost(self.rules().fed, bonus)
    }

    /// The most that a player pays for what they did during play.
    pub(crate) fn penalties(&self, seat: Seat) -> i64 {
        self.players[seat].jokers_thrown as i64 * self.melder.thrown_cost()
            + self
                .fed_cost(seat)
                .unwrap_or(self.melder.highest_fed_cost())
    }

    /// The card that earns a close from the bottom its bonus. A close after a draw has taken none.
    pub(crate) fn closing_card(&self) -> Option<Card> {
        let close = self.close?;
        if self.rules().face_down_scores || close.side == Side::Top {
            close.face_down
        } else {
            close.taken
        }
    }
}
