//! C11: whether a player who owns no pile had anything better than a trail.

use super::settings::Piles;
use super::values::Unit;
use super::{State, Values};
use crate::cards::{Card, CardSet, Hand};
use crate::rules::Answer;

impl State<'_> {
    pub(super) fn has_forced_play(&self, hand: Hand) -> Answer {
        Answer::from_cards(self.can_take_or_build(hand.known), || match hand.hidden {
            0 => false,
            1 => self
                .unseen
                .iter()
                .any(|card| self.can_take_or_build(hand.known | card)),
            _ => self.can_take_or_build(hand.known | self.unseen),
        })
    }

    /// A card that can pair can take, so pairs need no test of their own.
    fn can_take_or_build(&self, hand: CardSet) -> bool {
        let rules = self.rules;
        // What one card or build counts for, and what any choice of them adds up to.
        let (mut singles, mut sums) = (Values::NONE, Values::ZERO);
        rules.each_on_table(self.loose - rules.valueless(), |unit| {
            (singles, sums) = (singles.or(unit.values()), sums.or(sums.plus(unit)));
        });
        let loose_sums = sums;
        for unit in self
            .piles
            .iter()
            .filter(|pile| !pile.paired)
            .map(|pile| Unit::fixed(pile.value))
        {
            (singles, sums) = (singles.or(unit.values()), sums.or(sums.plus(unit)));
        }
        let takes = if rules.sum_builds { sums } else { loose_sums };
        let takes = takes.or(self.piles.iter().map(|pile| pile.value).collect());
        let build_bases = match rules.piles {
            Piles::None => Values::NONE,
            _ if !rules.many_targets => singles,
            _ if rules.only_hand_raises => singles.or(loose_sums.without_zero()),
            _ => sums.without_zero(),
        };
        let playable = match self.must_clear(Card::FIVE_OF_SPADES) {
            true => hand - Card::FIVE_OF_SPADES,
            false => hand,
        };
        let (faces, numbers) = (playable & rules.valueless(), playable - rules.valueless());
        let in_hand = rules.hand_values(hand);
        let can_build = |card| {
            let builds = build_bases.plus(rules.in_hand(card));
            builds.meets(in_hand) && builds.meets(rules.hand_values(hand - card))
        };
        // Few hands have two values that a build could lie between.
        let may_build = || {
            in_hand
                .iter()
                .any(|it| build_bases.plus(Unit::fixed(it)).meets(in_hand))
        };
        takes.meets(if numbers == hand {
            in_hand
        } else {
            rules.hand_values(numbers)
        }) || faces.ranks() & self.loose.ranks() != 0
            || (may_build() && numbers.iter().any(can_build))
    }
}
