//! C8, C9 and C10: what an owner must hold, and how many piles they may own.

use super::settings::Piles;
use super::{Pile, State, Values};
use crate::cards::{Hand, Rank};
use crate::rules::{Answer, Seat};

impl State<'_> {
    /// Whether `hand` has a separate taker for each of these pile values (C10).
    pub fn answers_for(&self, hand: Hand, values: impl Iterator<Item = u8> + Clone) -> Answer {
        Answer::from_cards(
            self.has_takers(Hand::open(hand.known), values.clone()),
            || self.has_takers(hand, values),
        )
    }

    fn has_takers(&self, mut hand: Hand, values: impl Iterator<Item = u8> + Clone) -> bool {
        let mut unseen = self.unseen;
        let mut answered = Values::NONE;
        // Assign takers greedily, high values first: only 2♠ can take 15, but any two can take 2.
        let is_high = |value: &u8| *value > Rank::KING.number();
        values
            .clone()
            .filter(is_high)
            .chain(values.filter(|value| !is_high(value)))
            .all(|value| {
                // One card takes every pile of its value at once, unless a take is one group.
                if self.rules.many_groups && answered.contains(value) {
                    return true;
                }
                answered = answered.or(Values::of(value));
                let takers = self.rules.takers_of(value);
                match ((hand.known & takers).first(), (unseen & takers).first()) {
                    (Some(card), _) => hand.known -= card,
                    (None, Some(card)) if hand.hidden > 0 => {
                        (hand.hidden, unseen) = (hand.hidden - 1, unseen - card)
                    }
                    _ => return false,
                }
                true
            })
    }

    /// Whether the player holds a taker for every pile of theirs.
    pub fn keeps_takers(&self, seat: Seat) -> Answer {
        self.answers_for(self.hands[seat], self.piles_of(seat).map(|pile| pile.value))
    }

    /// Returns the `owned` pile, if any, that forbids its owner to make another of this kind (C9).
    pub fn pile_in_the_way<'a>(
        &self,
        mut owned: impl Iterator<Item = &'a Pile>,
        paired: bool,
    ) -> Option<Pile> {
        match self.rules.piles {
            Piles::OneBuild => owned.find(|pile| !paired && !pile.paired),
            Piles::One => owned.next(),
            Piles::Many | Piles::None => None,
        }
        .copied()
    }
}
