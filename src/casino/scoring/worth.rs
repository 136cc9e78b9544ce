//! A rough worth of cards before the round is scored, for ranking plays.

use super::score::Takings;
use crate::cards::{CardSet, Suit};
use crate::casino::Rules;
use crate::rules::Sum;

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
