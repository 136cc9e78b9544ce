//! C11: whether a player who owns no pile had anything better than a trail.

use super::values::Unit;
use super::{State, Values};
use crate::cards::{CardSet, Hand};
use crate::rules::Answer;

impl State {
    pub(super) fn has_forced_play(&self, hand: Hand) -> Answer {
        Answer::from_cards(self.can_take_or_build(hand.known), || match hand.hidden {
            0 => false,
            1 => self.unseen.iter().any(|card| self.can_take_or_build(hand.known | card)),
            _ => self.can_take_or_build(hand.known | self.unseen),
        })
    }

    /// A card that can pair can take, so pairs need no test of their own.
    fn can_take_or_build(&self, hand: CardSet) -> bool {
        let loose = self.loose.iter().map(|card| self.rules.on_table(card));
        let builds = self.piles.iter().filter(|pile| !pile.paired).map(|pile| Unit::fixed(pile.value));
        let loose_sums = subset_sums(Values::ZERO, loose.clone());
        let all_sums = subset_sums(loose_sums, builds.clone());
        let piles: Values = self.piles.iter().map(|pile| pile.value).collect();
        let takes = piles.or(if self.rules.sum_builds { all_sums } else { loose_sums });
        let build_bases = match self.rules.many_targets {
            true => all_sums.without_zero(),
            false => loose.chain(builds).map(Unit::values).fold(Values::NONE, Values::or),
        };
        hand.iter().filter(|&card| !self.clears(card)).any(|card| {
            let unit = self.rules.in_hand(card);
            takes.meets(unit.values()) || build_bases.plus(unit).meets(self.rules.hand_values(hand - card))
        })
    }
}

/// Adds any choice of `units` to each of `sums`.
fn subset_sums(sums: Values, units: impl Iterator<Item = Unit>) -> Values {
    units.fold(sums, |sums, unit| sums.or(sums.plus(unit)))
}
