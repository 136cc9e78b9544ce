//! Dealing the cards that a player cannot see.

use tinyvec::ArrayVec;

use crate::cards::{Card, CardSet, Hand};
use crate::game::Dice;

/// The most moves that are compared. Only a very crowded Casino table has more.
pub(super) const MOST_MOVES: usize = 200;

/// Face-down cards. The next one is last.
pub(super) type Stock = ArrayVec<[Card; 52]>;

pub(super) fn shuffled(cards: CardSet, dice: &mut Dice) -> Stock {
    let mut stock: Stock = cards.iter().collect();
    dice.shuffle(&mut stock);
    stock
}

/// The hand with cards from the stock in the place of its hidden ones.
pub(super) fn filled(hand: Hand, stock: &mut Stock) -> Hand {
    let dealt: CardSet = (0..hand.hidden).filter_map(|_| stock.pop()).collect();
    Hand::open(hand.known | dealt)
}

/// A hash that is the same on every platform.
pub(super) fn fingerprint(sets: &[CardSet]) -> u64 {
    let mix = |sum: u64, cards: &CardSet| {
        (sum.rotate_left(23) ^ cards.bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    sets.iter().fold(0, mix)
}
