//! What cards are worth before the round is scored, for ranking plays.

use super::score::Takings;
use crate::cards::{CardSet, Suit};
use crate::casino::{Estimate, Rules, State};
use crate::rules::{Seat, Sum};

/// What one card adds to the chance of having the most, in hundredths of that prize. The figure for
/// a spade is higher, since there are only 13.
const A_CARD: i64 = 6;
const A_SPADE: i64 = 18;

impl Rules {
    /// In hundredths of a point: the cards' own points, and their share in the two majorities.
    pub fn worth(&self, cards: CardSet) -> i64 {
        let mut own = Sum(0);
        self.award_cards(0, &Takings::of(cards), &mut own);
        let spades = (cards & CardSet::of_suit(Suit::Spades)).len() as i64;
        100 * own.0
            + A_CARD * self.cards_points * cards.len() as i64
            + A_SPADE * self.spades_points * spades
    }
}

impl State<'_> {
    /// A side's points for its cards and sweeps, if no later sweep cancels any.
    pub fn points_in_hand(&self, seat: Seat) -> i64 {
        let mut sum = Sum(0);
        let takings = self.with_sweeps(seat, self.won_by_side(seat).cards);
        self.rules.award_cards(seat, &takings, &mut sum);
        if self.can_sweeps_score() {
            self.rules.award_sweeps(seat, &takings, &mut sum);
        }
        sum.0
    }

    /// What the most cards and the most spades are worth in this round.
    pub fn stakes(&self) -> [i64; 2] {
        self.rules.stakes(&self.standing, Estimate::Least)
    }
}
