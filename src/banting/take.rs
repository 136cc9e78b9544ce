//! B5 and B6: what a player may do with a card taken from the row.

use super::holding::Take;
use super::meld::ACES;
use super::search::close::CloseSearch;
use super::settings::{Base, Extend, ThreeAces};
use super::{Check, Doubt, Fault, Holding, JokerDiscard, Meld, State};
use crate::cards::{Card, CardSet};
use crate::rules::{Answer, Seat};

/// Ranks a fault by how many checks the meld for a taken card passed before it. A higher number is
/// nearer to legal.
pub(super) fn nearness(fault: Fault) -> u8 {
    match fault {
        Fault::TakenUnused(_) => 0,
        Fault::JokerPatches(_) | Fault::EmptyHand => 1,
        Fault::TakenUnsupported(_) => 2,
        Fault::TakeExtends(_) => 3,
        Fault::TakePatches(_) => 4,
        Fault::SetNeedsRun(_) => 5,
        _ => 6,
    }
}

fn progress(verdict: &Check) -> u8 {
    match *verdict {
        Ok(None) => u8::MAX,
        Ok(Some(_)) => u8::MAX - 1,
        Err(fault) => nearness(fault),
    }
}

impl State<'_> {
    pub(super) fn judge_take(&self, card: Card) -> Check {
        let depth = 1 + self
            .row
            .iter()
            .rev()
            .position(|&lying| lying == card)
            .ok_or(Fault::NotInRow(card))?;
        if let Some(reach) = self.rules().reach.filter(|&reach| depth as i64 > reach) {
            return Err(Fault::TooDeep { depth, reach });
        }
        let mut taken = self.row.iter().rev().take(depth);
        if self.rules().joker_discard == JokerDiscard::Locks
            && let Some(&joker) = taken.find(|&&it| self.melder.jokers.contains(it))
        {
            return Err(Fault::RowLocked(joker));
        }
        Ok(None)
    }

    /// Judges the first meld that holds the taken card, in the reading that passes most. Returns
    /// `None` if the cards are no meld.
    pub(super) fn judge_use(&self, seat: Seat, take: &Take, cards: CardSet) -> Option<Check> {
        let mut best = None;
        for meld in self.melder.readings(cards) {
            let verdict = self.judge_reading(seat, take, meld);
            if verdict == Ok(None) {
                return Some(verdict);
            }
            best = best.into_iter().chain([verdict]).max_by_key(progress);
        }
        best
    }

    fn judge_reading(&self, seat: Seat, take: &Take, meld: Meld) -> Check {
        let rules = self.rules();
        let earlier = meld.cards - take.cards;
        if earlier.len() < 2 {
            return Err(Fault::TakenUnsupported(take.card));
        }
        if rules.extend == Extend::FromHand && take.laid_before.meets(meld.cards) {
            return Err(Fault::TakeExtends(take.card));
        }
        if meld.is_run() {
            let is_supported = earlier.meets(self.melder.beside(earlier) | self.melder.jokers);
            return if is_supported || rules.take_fills_gaps() {
                Ok(None)
            } else {
                Err(Fault::TakePatches(take.card))
            };
        }
        if rules.base == Base::None || self.melder.is_base(&meld) {
            return Ok(None);
        }
        let before = take.before(&self.holding(seat));
        match self
            .has_base(&before, meld.cards)
            .max(self.aces_serve(&before, take))
        {
            Answer::Yes => Ok(None),
            Answer::CannotTell => Ok(Some(Doubt::RunForSet)),
            Answer::No => Err(Fault::SetNeedsRun(take.card)),
        }
    }

    fn aces_serve(&self, before: &Holding, take: &Take) -> Answer {
        let needed = match self.rules().three_aces {
            ThreeAces::Base | ThreeAces::Never => return Answer::No,
            _ if take.is_two_aces => 2,
            ThreeAces::FourthAce if !ACES.contains(take.card) => return Answer::No,
            ThreeAces::FourthAce | ThreeAces::AnySet => 3,
        };
        let known = (before.cards() & ACES).len();
        Answer::from_cards(known >= needed, || {
            known + (self.unseen & ACES).len().min(before.hand.hidden) >= needed
        })
    }

    /// Checks B5 and B6 for a close in which the taken card is in no named meld. Returns the
    /// verdict of the arrangement that passes the most checks. `rest` excludes the face-down card.
    pub(super) fn judge_use_in_close(&self, seat: Seat, take: &Take, rest: &Holding) -> Check {
        let melder = self.melder;
        let mut search = CloseSearch::new(melder, rest, 0);
        let mut best = Err(Fault::TakenUnused(take.card));
        let melds = melder.melds_with(rest, take.card).into_iter();
        for meld in melds.flat_map(|cards| melder.readings(cards)) {
            let verdict = self.judge_reading(seat, take, meld);
            let needed = melder.needed_to_close() & !melder.features_of(&meld);
            if progress(&verdict) > progress(&best)
                && search.succeeds(rest.cards() - meld.cards, needed)
            {
                best = verdict;
            }
            if best == Ok(None) {
                break;
            }
        }
        best
    }
}
