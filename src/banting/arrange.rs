//! The search for the best way to arrange a player's cards. It places the lowest card first and
//! remembers the answer for each set of cards left, so the order of earlier choices costs nothing.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::candidates::Candidates;
use super::{Holding, Meld, Melder};
use crate::cards::CardSet;

/// Things that an arrangement can be required to have, or not to have.
pub(super) type Features = u8;
pub(super) const RUN: Features = 1;
pub(super) const STAND_IN: Features = 2;
/// One card left out, to go face down.
pub(super) const SPARE: Features = 4;

/// Fewer cards are quicker to search again than to look up.
const WORTH_REMEMBERING: usize = 8;

/// A player's cards as melds and cards in no meld.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub melds: SmallVec<[Meld; 4]>,
    pub loose: CardSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// The most points, with loose cards allowed.
    BestPoints,
    /// The most points with every card melded.
    BestClose,
    /// Any way to meld every card.
    AnyClose,
}

/// Points, then meld points: the second settles a tie.
pub(super) type Worth = (i64, i64);

#[derive(Clone, Copy)]
pub(super) struct Found {
    pub worth: Worth,
    /// The first of its melds in `Search::chain`.
    first: Option<usize>,
}

const NOTHING: Found = Found { worth: (0, 0), first: None };

pub(super) struct Search<'a> {
    candidates: Candidates<'a>,
    goal: Goal,
    forbidden: Features,
    known: FxHashMap<(CardSet, Features), Option<Found>>,
    /// Melds of the arrangements found, each linked to the next one of its arrangement.
    chain: SmallVec<[(Meld, Option<usize>); 12]>,
}

impl<'a> Search<'a> {
    pub fn new(melder: &'a Melder, holding: &'a Holding, goal: Goal, forbidden: Features) -> Search<'a> {
        Search {
            candidates: Candidates::new(melder, holding),
            goal,
            forbidden,
            known: FxHashMap::default(),
            chain: SmallVec::new(),
        }
    }

    /// The best arrangement of `left` that has the `needed` features.
    pub fn find(&mut self, left: CardSet, needed: Features) -> Option<Found> {
        if left.len() < WORTH_REMEMBERING {
            return self.branch(left, needed);
        }
        if let Some(&found) = self.known.get(&(left, needed)) {
            return found;
        }
        let found = self.branch(left, needed);
        self.known.insert((left, needed), found);
        found
    }

    pub fn arrangement(&self, found: Found, cards: CardSet) -> Arrangement {
        let links = std::iter::successors(found.first, |&at| self.chain[at].1);
        let melds: SmallVec<[Meld; 4]> = links.map(|at| self.chain[at].0).collect();
        let loose = melds.iter().fold(cards, |loose, meld| loose - meld.cards);
        Arrangement { melds, loose }
    }

    fn branch(&mut self, left: CardSet, needed: Features) -> Option<Found> {
        if left.is_empty() {
            return (needed == 0).then_some(NOTHING);
        }
        let candidates = self.candidates;
        let next = candidates.next_card(left);
        let ceiling = self.ceiling(left);
        let mut best = None;
        let mut try_meld = |cards| {
            self.try_meld(cards, left, needed, &mut best);
            let unbeatable = best.is_some_and(|found: Found| self.goal == Goal::AnyClose || found.worth.0 == ceiling);
            if unbeatable { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let flow = match next {
            Some(card) => candidates.each_with(card, left, &mut try_meld),
            None => try_meld(left),
        };
        let Some(card) = next.or((left - candidates.laid_cards).first()) else {
            return best;
        };
        if flow.is_break() || candidates.laid_cards.contains(card) {
            return best;
        }
        if self.goal != Goal::BestPoints {
            return if needed & SPARE == 0 { best } else { self.find(left - card, needed & !SPARE) };
        }
        let cost = candidates.melder.loose_cost(card.into());
        if best.is_some_and(|found| found.worth.0 > self.ceiling(left - card) - cost) {
            return best;
        }
        let loose =
            self.find(left - card, needed).map(|rest| Found { worth: (rest.worth.0 - cost, rest.worth.1), ..rest });
        loose.into_iter().chain(best).max_by_key(|found| found.worth)
    }

    fn try_meld(&mut self, cards: CardSet, left: CardSet, needed: Features, best: &mut Option<Found>) {
        for meld in self.candidates.melder.readings(cards) {
            let features = if meld.is_run() { RUN } else { 0 } | if meld.stand_ins.is_empty() { 0 } else { STAND_IN };
            if features & self.forbidden != 0 {
                continue;
            }
            let Some(rest) = self.find(left - cards, needed & !features) else {
                continue;
            };
            let worth = (rest.worth.0 + meld.value, rest.worth.1 + meld.value);
            if best.is_none_or(|best| worth > best.worth) {
                *best = Some(Found { worth, first: Some(self.chain.len()) });
                self.chain.push((meld, rest.first));
            }
        }
    }

    /// No arrangement of these cards is worth more: all melded, each joker as the dearest card.
    fn ceiling(&self, cards: CardSet) -> i64 {
        let melder = self.candidates.melder;
        let dearest = melder.rules.values.into_iter().max().unwrap_or(0);
        melder.value_of(cards - melder.jokers) + (cards & melder.jokers).len() as i64 * dearest
    }
}
