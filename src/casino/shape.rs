//! C5, C6 and C7: whether the cards that a play names add up.

use super::groups::{split, splits, totals};
use super::values::{MAX_VALUE, Unit};
use super::{Fault, Landing, Pile, Play, PlayKind, Rules, State, Values};
use crate::cards::{CardSet, Rank};

impl State<'_> {
    /// The loose cards among `targets`, then the piles, each as a card of its value.
    pub(super) fn parts(&self, targets: CardSet) -> impl Iterator<Item = (CardSet, Unit)> {
        let loose = (targets & self.loose)
            .iter()
            .map(|card| (card.into(), self.rules.on_table(card)));
        loose.chain(
            self.piles_in(targets)
                .map(|pile| (pile.cards, Unit::fixed(pile.value))),
        )
    }

    fn units(&self, targets: CardSet) -> impl Iterator<Item = Unit> {
        self.parts(targets).map(|(_, unit)| unit)
    }

    /// Every sum that these table cards can make.
    #[inline(always)]
    pub fn sums(&self, targets: CardSet) -> Values {
        let mut sums = Values::ZERO;
        if !self.loose.covers(targets) {
            sums = totals(self.piles_in(targets).map(|pile| Unit::fixed(pile.value)));
        }
        self.rules
            .each_on_table(targets & self.loose, |unit| sums = sums.plus(unit));
        sums
    }

    /// Whether the targets are more than one card or pile.
    #[inline]
    fn are_several(&self, targets: CardSet) -> bool {
        targets.single().is_none() && self.parts(targets).nth(1).is_some()
    }

    /// Whether a pile may be in a take at `value`, by itself or in a sum.
    pub(super) fn pile_fits_take(&self, pile: &Pile, value: u8) -> bool {
        pile.value == value || (self.rules.sum_builds && !pile.paired)
    }

    /// Whether the targets split into groups of this value. The usual case needs no search: cards
    /// of that rank plus at most one sum, as in `7D, 3H+4C`.
    fn is_several_groups(&self, targets: CardSet, value: u8) -> bool {
        let matches = Rank::new(value).map_or(CardSet::EMPTY, CardSet::of_rank) & self.loose;
        let others = targets - matches;
        let is_plain =
            targets.meets(matches) && (others.is_empty() || self.sums(others).contains(value));
        is_plain || splits(self.units(targets), value)
    }

    /// The value at which a take adds up.
    #[inline(always)]
    pub fn take_value(&self, play: Play) -> Result<u8, Fault> {
        self.check_faces(play)?;
        let sums = self.sums(play.targets);
        let lowest = self.rules.in_hand(play.card).low;
        // The usual take is one group, at the card's plain value.
        let piles_fit = || self.piles_in(play.targets).all(|pile| pile.value == lowest);
        if sums.contains(lowest) && play.value.is_none() && piles_fit() {
            return Ok(lowest);
        }
        self.any_take_value(play, sums)
    }

    #[inline(never)]
    fn any_take_value(&self, play: Play, sums: Values) -> Result<u8, Fault> {
        let mut fault = Fault::SumMismatch;
        for value in self.rules.in_hand(play.card).values().iter() {
            let is_one_group = sums.contains(value);
            if play.value.is_some_and(|stated| stated != value)
                || !(is_one_group || self.is_several_groups(play.targets, value))
            {
                continue;
            }
            if !self.rules.many_groups && !is_one_group {
                fault = Fault::OneGroup;
            } else if let Some(&pile) = self
                .piles_in(play.targets)
                .find(|pile| !self.pile_fits_take(pile, value))
            {
                fault = Fault::PileInSum(pile);
            } else {
                return Ok(value);
            }
        }
        Err(fault)
    }

    /// The values worth trying for a pair or build, if it states none.
    pub(super) fn bind_candidates(&self, play: Play) -> Values {
        let card = self.rules.in_hand(play.card);
        match (play.value, play.kind) {
            (Some(stated), _) => Values::of(stated),
            _ if self.are_several(play.targets) => self
                .sums(play.targets)
                .plus(card)
                .or((1..=MAX_VALUE).collect()),
            (None, PlayKind::Pair) => card.values(),
            (None, _) => self.sums(play.targets).plus(card),
        }
    }

    /// The pile that a pair or build makes at `value`.
    pub(super) fn bind_at(&self, play: Play, value: u8) -> Result<Landing, Fault> {
        self.check_faces(play)?;
        let card = self.rules.in_hand(play.card);
        let sums = self.sums(play.targets);
        let is_sum = sums.plus(card).contains(value);
        let fits = match (self.are_several(play.targets), play.kind) {
            (false, PlayKind::Pair) => card.values().contains(value) && sums.contains(value),
            (false, _) => is_sum && !play.targets.is_empty(),
            _ if !self.rules.many_targets => return Err(Fault::OneTarget),
            _ => is_sum || splits(self.bind_units(play, value), value),
        };
        if !fits {
            return Err(if play.kind == PlayKind::Pair {
                Fault::PairMismatch
            } else {
                Fault::BuildMismatch
            });
        }
        let mut raised = self.piles_in(play.targets).filter(|it| it.value != value);
        if let Some(&pile) = raised.clone().find(|pile| pile.paired) {
            return Err(Fault::PairedRaised(pile));
        }
        let paired = match raised.next() {
            Some(&pile) if self.rules.only_hand_raises => {
                let loose = play.targets & self.loose;
                let is_by_the_hand = raised.next().is_none()
                    && card.raised_by(pile.value).values().contains(value)
                    && (loose.is_empty() || splits(self.units(loose), value));
                if !is_by_the_hand {
                    return Err(Fault::TableRaises(pile));
                }
                !pile.cards.covers(play.targets)
            }
            _ => !is_sum,
        };
        Ok(Landing::Bound { value, paired })
    }

    /// The played card with every pile that it raises, then the loose cards.
    /// A pile that has the value already is a group by itself, and is left out.
    fn bind_units(&self, play: Play, value: u8) -> impl Iterator<Item = Unit> {
        let raised = self
            .piles_in(play.targets)
            .filter(|pile| pile.value != value);
        let card = raised.fold(self.rules.in_hand(play.card), |card, pile| {
            card.raised_by(pile.value)
        });
        std::iter::once(card).chain(self.units(play.targets & self.loose))
    }

    /// The table cards of a take, group by group.
    pub fn take_groups(&self, play: Play) -> Option<Vec<CardSet>> {
        let parts: Vec<CardSet> = self.parts(play.targets).map(|(cards, _)| cards).collect();
        let groups = split(self.units(play.targets), self.take_value(play).ok()?)?;
        Some(
            groups
                .iter()
                .map(|group| group.iter().map(|&unit| parts[unit]).collect())
                .collect(),
        )
    }
}

impl Rules {
    /// Whether a pile of these cards at `value` is a paired pile rather than a build. Returns
    /// `None` if the cards cannot form a pile of that value.
    pub fn pile_is_paired(&self, cards: CardSet, value: u8) -> Option<bool> {
        let units = || cards.iter().map(|card| self.anywhere(card));
        (cards.len() > 1 && !cards.meets(self.valueless()) && splits(units(), value))
            .then(|| !totals(units()).contains(value))
    }
}
