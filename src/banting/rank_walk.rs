//! What some cards are worth at best. A walk through the ranks places one plain card at a time.
//! The cards left differ only where melds reach past it, so even the whole pack leaves few enough
//! to remember.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::Melder;
use super::placements::{IMPOSSIBLE, NO_WORTHS, Placement, Placements, Worths, without_jokers};
use crate::cards::CardSet;
use crate::rules::Effort;

/// The cards left, and whether a base must still come from them.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    cards: CardSet,
    needs_base: bool,
    /// Those of them that a run has passed over, with a joker in their place.
    passed_over: CardSet,
}

impl Rest {
    pub fn new(cards: CardSet, needs_base: bool) -> Rest {
        Rest {
            cards,
            needs_base,
            passed_over: CardSet::EMPTY,
        }
    }

    fn key(self) -> (CardSet, bool, u8) {
        (self.cards, self.needs_base, self.passed_over.len() as u8)
    }
}

/// How many cards it can pay to pass over. Such a card could trade places with the joker, unless
/// its own meld would then have too few natural cards. That meld needs jokers too.
fn most_passed_over(jokers: usize, naturals: i64) -> usize {
    match (naturals, jokers) {
        (1, 3..) | (2, 2) => 1,
        (2, 3..) => 2,
        _ => 0,
    }
}

/// The cards of a [`Placement`], and how many jokers go into it in all.
pub(super) struct Chosen {
    pub cards: CardSet,
    pub jokers: usize,
    pub is_base: bool,
}

pub(super) struct RankWalk<'a> {
    placements: &'a Placements,
    effort: &'a Effort,
    jokers: usize,
    most_passed_over: usize,
    known: HashMap<(CardSet, bool, u8), Worths>,
}

impl<'a> RankWalk<'a> {
    pub fn new(placements: &'a Placements, melder: &'a Melder, jokers: usize) -> RankWalk<'a> {
        RankWalk {
            placements,
            effort: &melder.effort,
            jokers,
            most_passed_over: most_passed_over(jokers, melder.rules.naturals),
            known: HashMap::default(),
        }
    }

    #[inline(always)]
    fn after(&self, rest: Rest, placement: &Placement) -> Option<Rest> {
        let cards = rest.cards - placement.cards;
        let passed_over = (rest.passed_over | placement.passed_over) & cards;
        let is_worth_it = passed_over.is_empty() || passed_over.len() <= self.most_passed_over;
        (rest.cards.covers(placement.cards) && is_worth_it).then_some(Rest {
            cards,
            needs_base: rest.needs_base && !placement.is_base,
            passed_over,
        })
    }

    /// The best worth of the plain cards, with the jokers that they use.
    #[inline(always)]
    pub fn worths(&mut self, rest: Rest) -> Worths {
        let Some((placements, in_reach)) = self.placements.next(rest.cards) else {
            return without_jokers(if rest.needs_base { IMPOSSIBLE } else { 0 });
        };
        let rest = Rest {
            cards: rest.cards & in_reach,
            ..rest
        };
        self.known
            .get(&rest.key())
            .copied()
            .unwrap_or_else(|| self.work_out(rest, placements))
    }

    fn work_out(&mut self, rest: Rest, placements: &[Placement]) -> Worths {
        self.effort.add(1);
        let mut best = NO_WORTHS;
        for placement in placements {
            let Some(after) = self.after(rest, placement) else {
                continue;
            };
            let later = self.worths(after);
            for here in (0..=self.jokers).filter(|&here| placement.worths[here] != IMPOSSIBLE) {
                for there in 0..=self.jokers - here {
                    best[here + there] =
                        best[here + there].max(placement.worths[here] + later[there]);
                }
            }
        }
        self.known.insert(rest.key(), best);
        best
    }

    /// The placements that reach the best worth with this many `jokers`.
    pub fn trace(&mut self, mut rest: Rest, mut jokers: usize) -> SmallVec<[Chosen; 12]> {
        let mut trace = SmallVec::new();
        while let Some((chosen, after)) = self.best_choice(rest, jokers) {
            (rest, jokers) = (after, jokers - chosen.jokers);
            trace.push(chosen);
        }
        trace
    }

    fn best_choice(&mut self, rest: Rest, jokers: usize) -> Option<(Chosen, Rest)> {
        let (placements, _) = self.placements.next(rest.cards)?;
        let worth = self.worths(rest)[jokers];
        placements.iter().find_map(|placement| {
            let after = self.after(rest, placement)?;
            let later = self.worths(after);
            let here = (0..=jokers)
                .find(|&here| placement.worths[here] + later[jokers - here] == worth)?;
            Some((
                Chosen {
                    cards: placement.cards,
                    jokers: here,
                    is_base: placement.is_base,
                },
                after,
            ))
        })
    }
}
