//! Generates the candidate melds for the searches. A candidate contains a laid meld whole or not at
//! all, and never joins two (B2). A *plain* card is one that is not a joker.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::gapped_runs::GappedRows;
use super::quick_check::QuickCheck;
use crate::banting::meld::{ACES, SHORTEST};
use crate::banting::settings::Extend;
use crate::banting::{Holding, Melder};
use crate::cards::{Card, CardSet, SeenSets};

/// A new run with more natural cards than this splits into two runs of the same score, so the
/// searches skip it: `2 3 4 5 6 7` is `2 3 4` and `5 6 7`.
const LONGEST_NEEDED: usize = 5;

/// A list of melds. Those of a usual hand fit without an allocation.
pub(crate) type Melds = SmallVec<[CardSet; 32]>;

/// Proposes new melds and extensions from a player's cards.
#[derive(Clone, Copy)]
pub(crate) struct Candidates<'a> {
    pub melder: &'a Melder,
    pub laid: &'a [CardSet],
    pub laid_cards: CardSet,
    /// Whether to skip redundant groups, which other candidates can replace in any arrangement.
    skips_equals: bool,
    /// Whether jokers from the hand only fill gaps, and bring a group up to three cards.
    uses_fewest_jokers: bool,
}

impl<'a> Candidates<'a> {
    pub fn new(melder: &'a Melder, holding: &'a Holding) -> Candidates<'a> {
        Candidates {
            melder,
            laid: &holding.laid,
            laid_cards: holding.laid_cards(),
            skips_equals: true,
            uses_fewest_jokers: false,
        }
    }

    pub fn with_fewest_jokers(self, uses_fewest_jokers: bool) -> Candidates<'a> {
        Candidates {
            uses_fewest_jokers,
            ..self
        }
    }

    /// Visits every group within `left` that holds the plain `card`.
    pub fn each_with(
        &self,
        card: Card,
        mut left: CardSet,
        visit: &mut impl FnMut(CardSet) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.melder.rules.extend == Extend::Never {
            if self.laid_cards.contains(card) {
                let is_its_meld = |meld: &CardSet| meld.contains(card) && left.covers(*meld);
                return self
                    .laid
                    .iter()
                    .copied()
                    .filter(is_its_meld)
                    .try_for_each(visit);
            }
            left -= self.laid_cards;
        }
        let has_jokers = left.meets(self.melder.jokers);
        let is_enough = |naturals: CardSet| match has_jokers {
            true => naturals != card.into() || (left & self.melder.jokers).single().is_none(),
            false => !naturals.has_at_most(SHORTEST - 1),
        };
        for others in ((left & CardSet::of_rank(card.rank())) - card).subsets() {
            if is_enough(others | card) {
                self.complete(others | card, SHORTEST, left, visit)?;
            }
        }
        if self.melder.rules.joker_fills_gaps() {
            let rows =
                GappedRows::new(self.melder, card.suit(), left, self.laid, self.skips_equals);
            return rows.each_with(card, &mut |row, length| {
                self.complete(row, length.max(SHORTEST), left, visit)
            });
        }
        for lower in self.rows(card, left, Melder::below) {
            for upper in self.rows(card, left - lower, Melder::above) {
                if (lower | upper).single().is_none() && is_enough(lower | upper) {
                    self.complete(lower | upper, SHORTEST, left, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    pub fn are_whole_laid_melds(&self, cards: CardSet) -> bool {
        let is_whole_or_gone = |&meld: &CardSet| cards.covers(meld) || !cards.meets(meld);
        self.laid_cards.covers(cards) && self.laid.iter().all(is_whole_or_gone)
    }

    /// Whether jokers by themselves may be a meld, beside those that are laid.
    pub fn allows_jokers_alone(&self, jokers: CardSet) -> bool {
        let may_grow = self.melder.rules.extend != Extend::Never;
        let mut touched = self.laid.iter().filter(|meld| meld.meets(jokers));
        touched.all(|&meld| meld == jokers || (may_grow && jokers.covers(meld)))
    }

    /// Every unbroken sequence of cards from `left` that starts at `card`, goes in the direction of
    /// `step`, and ends in a plain card. Upward from 4♥ with `5H 6H` left: `4H`, `4H 5H` and `4H 5H
    /// 6H`.
    fn rows(
        &self,
        card: Card,
        left: CardSet,
        step: impl Fn(&Melder, CardSet) -> CardSet,
    ) -> impl Iterator<Item = CardSet> {
        let melder = self.melder;
        let first = CardSet::of(card);
        let longer = move |&(row, end): &(CardSet, CardSet)| {
            let next = step(melder, end - (ACES - first)) & (left - row);
            (!next.is_empty()).then_some((row | next, next))
        };
        let rows = std::iter::successors(Some((first, first)), longer);
        rows.filter(|(_, end)| !end.meets(melder.jokers))
            .map(|(row, _)| row)
    }

    /// Adds the laid meld that `naturals` touch, and each choice of jokers from the hand that gives
    /// them `length` cards or more.
    fn complete(
        &self,
        naturals: CardSet,
        length: usize,
        left: CardSet,
        visit: &mut impl FnMut(CardSet) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let jokers = self.melder.jokers;
        let is_two_runs = self.skips_equals && naturals.len() > LONGEST_NEEDED;
        if !naturals.meets(self.laid_cards) && !is_two_runs {
            self.add_jokers(naturals, length, left, visit)?;
        }
        // Three more in a row are a run of their own, unless a laid joker is to move beyond them.
        let is_needless = |meld: CardSet| {
            self.skips_equals
                && !meld.meets(jokers)
                && !self.melder.middles(naturals - meld).is_empty()
        };
        let is_extended = |&&meld: &&CardSet| {
            (naturals | (left & jokers)).covers(meld)
                && meld.covers(naturals & self.laid_cards)
                && !is_needless(meld)
        };
        self.laid
            .iter()
            .filter(is_extended)
            .try_for_each(|&meld| self.add_jokers(naturals | meld, length, left, visit))
    }

    fn add_jokers(
        &self,
        group: CardSet,
        length: usize,
        left: CardSet,
        visit: &mut impl FnMut(CardSet) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let free = (left & self.melder.jokers) - self.laid_cards - group;
        if free.is_empty() {
            return visit(group);
        }
        // A lone card may need a joker in its own place as its second natural card, however far.
        let fills_gaps = self.melder.rules.joker_fills_gaps();
        let is_lone = (group - self.melder.jokers).single().is_some();
        let uses_fewest_jokers = self.uses_fewest_jokers && !(fills_gaps && is_lone);
        if uses_fewest_jokers && group.len() >= length {
            return visit(group);
        }
        // Break symmetry: jokers that cannot be natural in any run are interchangeable, so they are
        // only used in a fixed order.
        let alike = if self.skips_equals {
            let reach = if fills_gaps {
                (left & self.melder.jokers).len()
            } else {
                1
            };
            free - self.melder.near(left, reach)
        } else {
            CardSet::EMPTY
        };
        let is_in_order = |used: &CardSet| {
            (alike - *used)
                .first()
                .is_none_or(|skipped| (alike & *used).bits() < CardSet::of(skipped).bits())
        };
        let is_wanted = |used: &CardSet| {
            let cards = (group | *used).len();
            cards == length || (cards > length && !uses_fewest_jokers)
        };
        free.subsets()
            .filter(is_wanted)
            .filter(is_in_order)
            .try_for_each(|used| visit(group | used))
    }
}

impl Melder {
    /// Every meld that the player's known cards can make, laid melds as they stand included.
    pub fn possible_melds(&self, holding: &Holding) -> Melds {
        self.melds_from(holding, holding.cards())
    }

    pub fn has_a_meld(&self, holding: &Holding) -> bool {
        let candidates = Candidates::new(self, holding);
        let cards = holding.cards();
        let mut stop_at_a_meld = |group| match self.read(group) {
            Some(_) => ControlFlow::Break(()),
            None => ControlFlow::Continue(()),
        };
        self.read(cards & self.jokers).is_some()
            || (cards - self.jokers).iter().any(|card| {
                candidates
                    .each_with(card, cards, &mut stop_at_a_meld)
                    .is_break()
            })
    }

    /// The player's possible melds that contain `card`.
    pub(crate) fn melds_with(&self, holding: &Holding, card: Card) -> Melds {
        let starts = if self.jokers.contains(card) {
            holding.cards()
        } else {
            card.into()
        };
        let mut melds = self.melds_from(holding, starts);
        melds.retain(|meld| meld.contains(card));
        melds
    }

    /// The melds that hold a plain card of `starts`, or only jokers.
    fn melds_from(&self, holding: &Holding, starts: CardSet) -> Melds {
        let candidates = Candidates {
            skips_equals: false,
            ..Candidates::new(self, holding)
        };
        let mut left = self.meldable_cards(holding);
        let mut groups = Melds::new();
        for card in (starts & (left - self.jokers)).by_rank() {
            let _ = candidates.each_with(card, left, &mut |group| {
                groups.push(group);
                ControlFlow::Continue(())
            });
            left -= card;
        }
        let jokers_alone = (left & self.jokers).subsets();
        groups.extend(jokers_alone.filter(|&jokers| candidates.allows_jokers_alone(jokers)));
        let mut seen = SeenSets::default();
        groups.retain(|group| self.is_meld(*group) && seen.insert(*group));
        groups
    }

    /// The player's known cards, without those that a quick test shows to be in no meld.
    #[inline]
    fn meldable_cards(&self, holding: &Holding) -> CardSet {
        let cards = holding.cards();
        if holding.is_spoiled {
            return cards;
        }
        cards - QuickCheck::new(self, holding).stranded(cards).hopeless()
    }
}
