//! What some cards are worth at best. A sweep through the ranks places one plain card at a time.
//! The cards left differ only where melds reach past it, so even the whole pack leaves few enough to remember.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::choices::{Choice, Choices, IMPOSSIBLE, Worths, without_jokers};
use crate::cards::CardSet;
use crate::rules::spend;

/// The cards left, and whether a run must still come from them.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    pub cards: CardSet,
    pub needs_run: bool,
}

impl Rest {
    fn after(self, choice: &Choice) -> Option<Rest> {
        let needs_run = self.needs_run && !choice.is_run;
        self.cards.covers(choice.cards).then(|| Rest { cards: self.cards - choice.cards, needs_run })
    }

    /// No card has the lowest bit.
    fn key(self) -> u64 {
        self.cards.bits() | u64::from(self.needs_run)
    }
}

/// The cards of a [`Choice`], and how many jokers go into it in all.
pub(super) struct Chosen {
    pub cards: CardSet,
    pub jokers: usize,
}

pub(super) struct Sweep<'a> {
    choices: &'a Choices,
    known: HashMap<u64, Worths>,
}

impl<'a> Sweep<'a> {
    pub fn new(choices: &'a Choices) -> Sweep<'a> {
        Sweep { choices, known: HashMap::default() }
    }

    /// The best worth of the plain cards, with the jokers that they use.
    #[inline(always)]
    pub fn worths(&mut self, rest: Rest) -> Worths {
        let Some((choices, in_reach)) = self.choices.next(rest.cards) else {
            return without_jokers(if rest.needs_run { IMPOSSIBLE } else { 0 });
        };
        let rest = Rest { cards: rest.cards & in_reach, ..rest };
        self.known.get(&rest.key()).copied().unwrap_or_else(|| self.work_out(rest, choices))
    }

    fn work_out(&mut self, rest: Rest, choices: &[Choice]) -> Worths {
        spend(1);
        let mut best = [IMPOSSIBLE; 4];
        for choice in choices {
            let Some(after) = rest.after(choice) else { continue };
            let later = self.worths(after);
            for here in 0..best.len() {
                for there in 0..best.len() - here {
                    best[here + there] = best[here + there].max(choice.worths[here] + later[there]);
                }
            }
        }
        self.known.insert(rest.key(), best);
        best
    }

    /// The choices that reach the best worth with this many `jokers`.
    pub fn trace(&mut self, mut rest: Rest, mut jokers: usize) -> SmallVec<[Chosen; 12]> {
        let mut trace = SmallVec::new();
        while let Some((chosen, after)) = self.best_choice(rest, jokers) {
            (rest, jokers) = (after, jokers - chosen.jokers);
            trace.push(chosen);
        }
        trace
    }

    fn best_choice(&mut self, rest: Rest, jokers: usize) -> Option<(Chosen, Rest)> {
        let (choices, _) = self.choices.next(rest.cards)?;
        let worth = self.worths(rest)[jokers];
        choices.iter().find_map(|choice| {
            let after = rest.after(choice)?;
            let later = self.worths(after);
            let here = (0..=jokers).find(|&here| choice.worths[here] + later[jokers - here] == worth)?;
            Some((Chosen { cards: choice.cards, jokers: here }, after))
        })
    }
}
