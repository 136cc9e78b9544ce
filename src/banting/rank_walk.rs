//! What some cards are worth at best. A walk through the ranks places one plain card at a time.
//! The cards left differ only where melds reach past it, so even the whole pack leaves few enough
//! to remember.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::placements::{IMPOSSIBLE, Placement, Placements, Worths, without_jokers};
use crate::cards::CardSet;
use crate::rules::Effort;

/// The cards left, and whether a run must still come from them.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    pub cards: CardSet,
    pub needs_run: bool,
}

impl Rest {
    fn after(self, placement: &Placement) -> Option<Rest> {
        let needs_run = self.needs_run && !placement.is_run;
        self.cards.covers(placement.cards).then(|| Rest {
            cards: self.cards - placement.cards,
            needs_run,
        })
    }

    /// No card has the lowest bit.
    fn key(self) -> u64 {
        self.cards.bits() | u64::from(self.needs_run)
    }
}

/// The cards of a [`Placement`], and how many jokers go into it in all.
pub(super) struct Chosen {
    pub cards: CardSet,
    pub jokers: usize,
}

pub(super) struct RankWalk<'a> {
    placements: &'a Placements,
    effort: &'a Effort,
    known: HashMap<u64, Worths>,
}

impl<'a> RankWalk<'a> {
    pub fn new(placements: &'a Placements, effort: &'a Effort) -> RankWalk<'a> {
        RankWalk {
            placements,
            effort,
            known: HashMap::default(),
        }
    }

    /// The best worth of the plain cards, with the jokers that they use.
    #[inline(always)]
    pub fn worths(&mut self, rest: Rest) -> Worths {
        let Some((placements, in_reach)) = self.placements.next(rest.cards) else {
            return without_jokers(if rest.needs_run { IMPOSSIBLE } else { 0 });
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
        let mut best = [IMPOSSIBLE; 4];
        for placement in placements {
            let Some(after) = rest.after(placement) else {
                continue;
            };
            let later = self.worths(after);
            for here in 0..best.len() {
                for there in 0..best.len() - here {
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
            let after = rest.after(placement)?;
            let later = self.worths(after);
            let here = (0..=jokers)
                .find(|&here| placement.worths[here] + later[jokers - here] == worth)?;
            Some((
                Chosen {
                    cards: placement.cards,
                    jokers: here,
                },
                after,
            ))
        })
    }
}
