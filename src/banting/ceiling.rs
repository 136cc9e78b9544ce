//! What an arrangement is worth, and the most that some cards could be worth without arranging them.

use super::Melder;
use super::meld::{ACES, class_of};
use super::stranded::{Stranded, ranks_held_twice};
use crate::cards::{CardSet, Rank};

/// Points and then meld points, which settle a tie, as one number that adds and compares.
pub(super) type Worth = i64;

/// A point outweighs the meld points of the whole pack at the highest values allowed.
const POINT: Worth = 64 * crate::rules::MAX_NUMBER;

/// The number cards, the pictures and the aces, as in the setting `values`.
const CLASSES: [CardSet; 3] = [CardSet::in_ranks(0x07fc), CardSet::in_ranks(0x3800), ACES];

pub(super) fn melded(value: i64) -> Worth {
    value * (POINT + 1)
}

impl Melder {
    pub(super) fn loose_worth(&self, cards: CardSet) -> Worth {
        -self.loose_cost(cards) * POINT
    }

    /// No arrangement of `cards` is worth more.
    pub(super) fn ceiling(&self, cards: CardSet, stranded: Stranded) -> Worth {
        let loose = stranded.hopeless() | self.cheapest(stranded.cards - stranded.hopeless(), stranded.rescues());
        let plain = cards - self.jokers - loose;
        let value: i64 =
            CLASSES.iter().zip(self.rules.values).map(|(&class, value)| (plain & class).len() as i64 * value).sum();
        melded(value) + self.loose_worth(loose) + self.jokers_ceiling(cards - stranded.hopeless())
    }

    /// All of `cards` but the `spared` dearest.
    fn cheapest(&self, mut cards: CardSet, spared: usize) -> CardSet {
        for _ in 0..spared {
            let Some(card) = self.dearest(cards).and_then(|(class, _)| (cards & class).first()) else {
                break;
            };
            cards -= card;
        }
        cards
    }

    /// The class worth most among `cards`, with its value.
    fn dearest(&self, cards: CardSet) -> Option<(CardSet, i64)> {
        let classes = CLASSES.into_iter().zip(self.rules.values);
        classes.filter(|(class, _)| class.meets(cards)).max_by_key(|&(_, value)| value)
    }

    /// A joker stands with two of a rank or near two in a row, and each further one a step further out.
    fn jokers_ceiling(&self, cards: CardSet) -> Worth {
        let jokers = cards & self.jokers;
        if jokers.is_empty() {
            return 0;
        }
        let mut near_rows = cards & self.beside(cards);
        let ace_places = self.ace_places(cards, jokers.len());
        let ace = melded(self.rules.values[class_of(Rank::ACE)]);
        let worths = jokers.iter().enumerate().map(|(earlier, joker)| {
            near_rows |= self.beside(near_rows);
            let dearest = self.dearest((near_rows | ranks_held_twice(cards)) - ACES);
            let worth = dearest.map_or(self.loose_worth(joker.into()), |(_, value)| melded(value));
            if earlier < ace_places { worth.max(ace) } else { worth }
        });
        worths.sum()
    }

    /// How many jokers can count as aces. An ace ends its run, so each needs a row of its own to reach it.
    fn ace_places(&self, cards: CardSet, jokers: usize) -> usize {
        let mut places = match (cards & ACES).len() {
            3.. if self.jokers == ACES => jokers,
            2 | 3 if self.jokers != ACES => 2,
            4 => jokers,
            _ => 0,
        };
        let mut unused = jokers.saturating_sub(places);
        let in_rows = |cards: CardSet| (cards - ACES) & self.beside(cards);
        let plain = cards - self.jokers - ACES;
        // A row that needs a joker in its own place uses that joker up, so it sets out a step later.
        let later = in_rows(plain | (cards & self.jokers));
        let (mut up, mut down) = (in_rows(plain), in_rows(plain));
        for distance in 1..=jokers {
            let (higher, lower) = (self.above(up - ACES) - up, self.below(down - ACES) - down);
            let reached = ((higher & ACES).len() + (lower & ACES).len()).min(unused / distance);
            (up, down) = (up | higher | later, down | lower | later);
            places += reached;
            unused -= reached * distance;
        }
        places
    }
}
