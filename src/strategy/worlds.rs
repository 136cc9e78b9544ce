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

/// Orders the same unseen cards for one world after another.
///
/// Two moves often differ only if the next player holds one certain card, which a few random worlds may all
/// lack. So each shuffle is passed round, a hand at a time, until every card has had its turn.
pub(super) struct Dealer {
    pub dice: Dice,
    order: Stock,
    /// How far the present shuffle has been passed round.
    passed: usize,
    has_gone_round: bool,
}

impl Dealer {
    pub fn new(dice: Dice) -> Dealer {
        Dealer {
            dice,
            order: Stock::new(),
            passed: 0,
            has_gone_round: false,
        }
    }

    /// The next order of the cards, in which a hand of this size gets other cards than in the last.
    pub fn next(&mut self, cards: CardSet, hand_size: usize) -> Stock {
        if self.passed >= self.order.len() {
            (self.order, self.passed) = (shuffled(cards, &mut self.dice), 0);
        }
        let mut stock = self.order;
        stock.rotate_left(self.passed);
        self.passed += hand_size.max(1);
        self.has_gone_round |= self.passed >= self.order.len();
        stock
    }

    /// Whether some cards have not had their first turn yet.
    pub fn owes_a_turn(&self) -> bool {
        self.passed > 0 && !self.has_gone_round
    }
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
