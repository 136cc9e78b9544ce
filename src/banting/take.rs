//! B5 and B6: what a player may do with a card taken from the row.

use super::close::CloseSearch;
use super::holding::Take;
use super::meld::ACES;
use super::{Check, Doubt, Fault, Holding, Meld, State};
use crate::cards::{Card, CardSet, Hand};
use crate::rules::{Answer, Seat};

/// How many of the checks on a meld for a taken card it has passed before this fault.
pub(super) fn nearness(fault: Fault) -> u8 {
    match fault {
        Fault::TakenUnused(_) => 0,
        Fault::JokerPatches(_) | Fault::EmptyHand => 1,
        Fault::TakenUnsupported(_) => 2,
        Fault::TakePatches(_) => 3,
        Fault::SetNeedsRun(_) => 4,
        _ => 5,
    }
}

impl State {
    /// The take of this turn, until a meld holds its card.
    pub fn unmelded_take(&self) -> Option<&Take> {
        self.take.as_ref().filter(|take| !take.is_melded)
    }

    pub(super) fn judge_take(&self, card: Card) -> Check {
        let depth = 1 + self
            .row
            .iter()
            .rev()
            .position(|&lying| lying == card)
            .ok_or(Fault::NotInRow(card))?;
        match self.rules().reach {
            Some(reach) if depth as i64 > reach => Err(Fault::TooDeep { depth, reach }),
            _ => Ok(None),
        }
    }

    /// Judges the first meld that holds the taken card.
    pub(super) fn judge_use(&self, seat: Seat, take: &Take, meld: Meld) -> Check {
        let earlier = meld.cards - take.cards;
        if earlier.len() < 2 {
            return Err(Fault::TakenUnsupported(take.card));
        }
        if meld.is_run() {
            let is_supported = earlier.meets(self.melder.beside(earlier) | self.melder.jokers);
            return if is_supported {
                Ok(None)
            } else {
                Err(Fault::TakePatches(take.card))
            };
        }
        let before = take.before(self.holding(seat));
        match self
            .has_run(&before, meld.cards)
            .max(self.aces_serve(&before, take))
        {
            Answer::Yes => Ok(None),
            Answer::CannotTell => Ok(Some(Doubt::RunForSet)),
            Answer::No => Err(Fault::SetNeedsRun(take.card)),
        }
    }

    /// Whether the player has a run, laid or in the hand, that shares no card with `apart_from`.
    pub(super) fn has_run(&self, holding: &Holding, apart_from: CardSet) -> Answer {
        let is_run = |&meld: &CardSet| {
            !meld.meets(apart_from) && self.melder.read(meld).is_some_and(|meld| meld.is_run())
        };
        let Hand { known, hidden } = holding.hand.without(apart_from);
        Answer::from_cards(
            self.melder.holds_run(known) || holding.laid.iter().any(is_run),
            || holding.is_spoiled || self.melder.may_hold_run(known, hidden, self.unseen),
        )
    }

    fn aces_serve(&self, before: &Holding, take: &Take) -> Answer {
        let needed = match (
            take.is_two_aces,
            self.rules().aces_serve_any_set || ACES.contains(take.card),
        ) {
            (true, _) => 2,
            (false, true) => 3,
            (false, false) => return Answer::No,
        };
        let known = (before.cards() & ACES).len();
        Answer::from_cards(known >= needed, || {
            known + (self.unseen & ACES).len().min(before.hand.hidden) >= needed
        })
    }

    /// B5 and B6 for a close that leaves the taken card to the referee: the arrangement that passes
    /// most.
    pub(super) fn judge_use_in_close(&self, seat: Seat, take: &Take, face_down: Card) -> Check {
        let holding = self.holding(seat);
        let rest = Holding {
            hand: holding.hand.without(face_down),
            ..holding.clone()
        };
        let progress = |verdict: &Check| verdict.err().map_or(u8::MAX, nearness);
        let mut search = CloseSearch::new(&self.melder, &rest, 0);
        let mut best = Err(Fault::TakenUnused(take.card));
        for meld in self
            .melder
            .melds_with(&rest, take.card)
            .into_iter()
            .filter_map(|cards| self.melder.read(cards))
        {
            let verdict = self.judge_use(seat, take, meld);
            if progress(&verdict) > progress(&best) && search.succeeds(rest.cards() - meld.cards, 0)
            {
                best = verdict;
            }
        }
        best
    }
}
