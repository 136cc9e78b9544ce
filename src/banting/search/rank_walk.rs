//! Dynamic programming for the best worth of a hand. It places one plain card at a time, in rank
//! order, and memoizes on the set of cards left.
//!
//! In `9C 9D 9H 8H 7H`, 9♣ is placed first: in the set, which leaves `8H 7H`, or loose, which
//! leaves the run possible. Two states at the same card differ only in the few cards that earlier
//! melds took from later ranks, so even the whole pack has few states.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::placements::{IMPOSSIBLE, NO_WORTHS, Placement, Placements, Worths, without_jokers};
use crate::banting::Melder;
use crate::cards::CardSet;

/// Trying this many placements counts as one step, since it costs about as much as memoizing one
/// state.
const PLACEMENTS_A_STEP: usize = 12;

/// The cards left, and whether a base must still come from them.
#[derive(Clone, Copy)]
pub(crate) struct Rest {
    pub cards: CardSet,
    pub needs_base: bool,
}

impl Rest {
    fn after(self, placement: &Placement) -> Option<Rest> {
        let needs_base = self.needs_base && !placement.is_base;
        self.cards.covers(placement.cards).then(|| Rest {
            cards: self.cards - placement.cards,
            needs_base,
        })
    }

    /// The memo key. No card uses bit 0, so that bit holds `needs_base`.
    fn key(self) -> u64 {
        self.cards.bits() | u64::from(self.needs_base)
    }
}

/// A placement, and how many jokers go into it in all.
pub(crate) struct Chosen<'a> {
    pub placement: &'a Placement,
    pub jokers: usize,
}

pub(crate) struct RankWalk<'a> {
    placements: &'a Placements,
    melder: &'a Melder,
    known: HashMap<u64, Worths>,
}

impl<'a> RankWalk<'a> {
    pub fn new(placements: &'a Placements, melder: &'a Melder) -> RankWalk<'a> {
        RankWalk {
            placements,
            melder,
            known: HashMap::default(),
        }
    }

    /// The best worth of the remaining plain cards, for each number of jokers that they use.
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
        let effort = &self.melder.effort;
        effort.add(1 + (placements.len() / PLACEMENTS_A_STEP) as u64);
        if effort.is_past_the_limit() {
            return NO_WORTHS;
        }
        let mut best = NO_WORTHS;
        for placement in placements {
            let Some(after) = rest.after(placement) else {
                continue;
            };
            let later = self.worths(after);
            for here in (0..best.len()).filter(|&here| placement.worths[here] != IMPOSSIBLE) {
                for there in 0..best.len() - here {
                    best[here + there] =
                        best[here + there].max(placement.worths[here] + later[there]);
                }
            }
        }
        self.known.insert(rest.key(), best);
        best
    }

    /// Reconstructs the placements that give the best worth with this many `jokers`.
    pub fn trace(&mut self, mut rest: Rest, mut jokers: usize) -> SmallVec<[Chosen<'a>; 12]> {
        let mut trace = SmallVec::new();
        while let Some((chosen, after)) = self.best_choice(rest, jokers) {
            rest = after;
            jokers -= chosen.jokers;
            trace.push(chosen);
        }
        trace
    }

    fn best_choice(&mut self, rest: Rest, jokers: usize) -> Option<(Chosen<'a>, Rest)> {
        let (placements, _) = self.placements.next(rest.cards)?;
        let worth = self.worths(rest)[jokers];
        placements.iter().find_map(|placement| {
            let after = rest.after(placement)?;
            let later = self.worths(after);
            let here = (0..=jokers)
                .find(|&here| placement.worths[here] + later[jokers - here] == worth)?;
            Some((
                Chosen {
                    placement,
                    jokers: here,
                },
                after,
            ))
        })
    }
}
