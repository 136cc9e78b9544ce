//! A relaxed version of the close search, which quickly rules out most large hands when jokers may
//! fill gaps. If it fails, the full search would too. Like the rank walk (see `tracking.rs`), it
//! treats the jokers in the hand as interchangeable, and lets no run skip over a held card.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::candidates::Candidates;
use super::quick_check::QuickCheck;
use super::tracking::Tracking;
use crate::cards::{Card, CardSet};
use crate::sorting::OrderBy;

pub(crate) struct Sieve<'a> {
    candidates: Candidates<'a>,
    tracking: Tracking<'a>,
    hand_jokers: CardSet,
}

impl<'a> Sieve<'a> {
    pub fn new(candidates: Candidates<'a>, cards: CardSet) -> Sieve<'a> {
        Sieve {
            candidates: candidates.with_fewest_jokers(true),
            tracking: Tracking::new(candidates.melder, candidates.laid, cards, false),
            hand_jokers: (cards & candidates.melder.jokers) - candidates.laid_cards,
        }
    }

    /// Adds all of the hand's jokers to `left` if it has any, since the sieve does not track which
    /// ones are used.
    pub fn with_any_joker(&self, left: CardSet) -> CardSet {
        match left.meets(self.hand_jokers) {
            true => left | self.hand_jokers,
            false => left,
        }
    }

    /// An extra part of the memo key: the cards, besides `left`, on which the relaxed answer
    /// depends.
    #[inline(never)]
    pub fn leniency(&self, left: CardSet) -> CardSet {
        match left.meets(self.hand_jokers) {
            true => self.hand_jokers | (left & self.tracking.with_a_passable_twin()),
            false => CardSet::EMPTY,
        }
    }

    /// Returns `false` if the stranded cards lie too far apart for the jokers in `left` to meld
    /// them all, as `2C 6D 10H` do for one joker and one spare card.
    #[inline(never)]
    pub fn has_jokers_enough(&self, left: CardSet, spare: usize, quick_check: &QuickCheck) -> bool {
        let melder = self.candidates.melder;
        let mut needy = quick_check.stranded(left - self.hand_jokers).cards;
        for _ in 0..(left & melder.jokers).len() + spare {
            let Some(card) = needy.first() else { break };
            let plain = left - melder.jokers;
            let across_one_gap = melder.near(melder.rows_from(card.into(), plain), 2) & plain;
            needy -= melder.rows_from(across_one_gap | card, plain) | CardSet::of_rank(card.rank());
        }
        needy.is_empty()
    }

    /// The cards that each meld of a plain `card` could take away, those with fewest jokers first.
    #[inline(never)]
    pub fn melds_with(&self, card: Card, left: CardSet) -> SmallVec<[CardSet; 24]> {
        let melder = self.candidates.melder;
        let jokers_left = left & self.hand_jokers;
        let mut melds: SmallVec<[CardSet; 24]> = SmallVec::new();
        let _ = self
            .candidates
            .each_with(card, self.with_any_joker(left), &mut |group| {
                let count = (group & self.hand_jokers).len();
                let cards = jokers_left
                    .iter()
                    .take(count)
                    .fold(group - self.hand_jokers, |all, it| all | it);
                if count <= jokers_left.len()
                    && !melds.contains(&cards)
                    && (melder
                        .readings(group)
                        .any(|meld| self.tracking.allows(&meld, left))
                        || self.tracking.supposed_set(group).is_some())
                {
                    melds.push(cards);
                }
                ControlFlow::Continue(())
            });
        melds.order_by(|&cards| (cards & self.hand_jokers).len());
        melds
    }
}
