//! C11: whether a player who owns no pile could take or build, and so may not trail.
//!
//! No plays are listed. The test compares bit sets of values: a table of 2♣ 3♦ has the subset sums
//! 2, 3 and 5, so a hand of 4♥ 7♥ cannot take. But 4♥ on 3♦ builds 7, which the hand also holds, so
//! it may not trail. A hand of 4♥ 9♥ may.

use super::settings::Piles;
use super::values::Unit;
use super::{State, Values};
use crate::cards::{Card, CardSet, Hand};
use crate::rules::Answer;

impl State<'_> {
    #[inline(always)]
    pub(super) fn has_forced_play(&self, hand: Hand) -> Answer {
        let is_possible = || hand.hidden > 0 && self.may_take_or_build(hand);
        Answer::from_cards(self.can_take_or_build(hand.known), is_possible)
    }

    /// Whether some choice of the hand's hidden cards would give it a take or a build.
    #[cold]
    fn may_take_or_build(&self, hand: Hand) -> bool {
        if hand.hidden > 1 {
            return self.can_take_or_build(hand.known | self.unseen);
        }
        let mut cards = self.unseen.iter();
        cards.any(|card| self.can_take_or_build(hand.known | card))
    }

    /// A card that can pair can take, so pairs need no test of their own.
    #[inline]
    fn can_take_or_build(&self, hand: CardSet) -> bool {
        let rules = self.rules;
        // `singles` has the values of single cards and builds, and `sums` has their subset sums.
        let loose = self.loose - rules.valueless();
        let mut singles = rules.table_values_of(loose);
        let mut sums = Values::ZERO;
        rules.each_on_table(loose, |unit| sums = sums.or(sums.plus(unit)));
        let loose_sums = sums;
        let mut takes = loose_sums;
        for pile in &self.piles {
            let unit = Unit::fixed(pile.value);
            takes = takes.or(unit.values());
            if !pile.paired {
                singles = singles.or(unit.values());
                sums = sums.or(sums.plus(unit));
            }
        }
        if rules.sum_builds {
            takes = takes.or(sums);
        }
        let playable = if self.must_clear(Card::FIVE_OF_SPADES) {
            hand - Card::FIVE_OF_SPADES
        } else {
            hand
        };
        let faces = playable & rules.valueless();
        let numbers = playable - faces;
        let in_hand = rules.hand_values(hand);
        let playable_values = if numbers == hand {
            in_hand
        } else {
            rules.hand_values(numbers)
        };
        if takes.meets(playable_values)
            || (!faces.is_empty() && faces.ranks() & self.loose.ranks() != 0)
        {
            return true;
        }
        // A build needs a second card, to take it with.
        if hand.has_at_most(1) {
            return false;
        }
        let build_bases = match rules.piles {
            Piles::None => return false,
            _ if !rules.many_targets => singles,
            _ if rules.only_hand_raises => singles.or(loose_sums.without_zero()),
            _ => sums.without_zero(),
        };
        // A quick check before trying each card: a build needs two values in the hand that differ
        // by a value on the table, and few hands have that.
        let may_build = in_hand
            .iter()
            .any(|it| build_bases.plus(Unit::fixed(it)).meets(in_hand));
        may_build
            && numbers.iter().any(|card| {
                let builds = build_bases.plus(rules.in_hand(card));
                builds.meets(in_hand) && builds.meets(rules.hand_values(hand - card))
            })
    }
}
