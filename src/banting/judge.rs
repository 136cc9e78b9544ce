//! Judges one clause of a turn: whether it is legal, and which rule it breaks if not.

use super::meld::ACES;
use super::settings::{Barred, Extend};
use super::{Check, Clause, Doubt, Fault, JokerDiscard, Rules, State, extended_by};
use crate::cards::{Card, CardSet, Rank};
use crate::rules::{Answer, AnyPosition, Seat};

impl Rules {
    /// The cards that a player without a run may not discard (B7).
    fn guarded(&self) -> CardSet {
        match self.barred {
            Barred::AcesAndQueens => ACES | CardSet::of_rank(Rank::QUEEN),
            Barred::Aces => ACES,
            Barred::None => CardSet::EMPTY,
        }
    }
}

impl State<'_> {
    /// Judges a clause that is in its place in the turn, and whose cards the player is known to
    /// have.
    #[inline(always)]
    pub fn judge(&self, seat: Seat, clause: Clause) -> Check {
        match clause {
            Clause::Draw(_) => Ok(None),
            Clause::Take(card) => self.judge_take(card),
            Clause::Meld(cards) => self.judge_meld(seat, cards),
            Clause::Discard(card) => self.judge_discard(seat, card),
            Clause::Close(card) => self.judge_close(seat, card),
            Clause::Call => self.judge_call(seat),
        }
    }

    #[cold]
    fn judge_call(&self, seat: Seat) -> Check {
        let mut after = *self.position;
        after.settle_call(self.melder, seat, true)
    }

    pub fn allows(&self, seat: Seat, clause: Clause) -> bool {
        self.judge(seat, clause)
            .err()
            .is_none_or(Fault::is_tolerated)
    }

    #[inline(never)]
    fn judge_meld(&self, seat: Seat, cards: CardSet) -> Check {
        let melds = self.melds(seat);
        let extended = extended_by(melds, cards).map_err(Fault::MeldBroken)?;
        if let Some(laid) = extended.map(|at| melds[at]).filter(|&laid| laid != cards)
            && self.rules().extend == Extend::Never
        {
            return Err(Fault::MeldExtended(laid));
        }
        if self.hand(seat).without(cards).is_empty() {
            return Err(Fault::EmptyHand);
        }
        let verdict = match self.unmelded_take() {
            Some(take) if cards.contains(take.card) => self.judge_use(seat, take, cards),
            _ => self.melder.is_meld(cards).then_some(Ok(None)),
        };
        verdict.unwrap_or_else(|| {
            Err(if self.melder.is_patched(cards) {
                Fault::JokerPatches(cards)
            } else {
                Fault::NotAMeld(cards)
            })
        })
    }

    fn keep_laid(&self, seat: Seat, card: Card) -> Result<(), Fault> {
        let laid = self.melds(seat).iter().find(|meld| meld.contains(card));
        laid.map_or(Ok(()), |&meld| Err(Fault::MeldBroken(meld)))
    }

    #[inline(always)]
    fn judge_discard(&self, seat: Seat, card: Card) -> Check {
        if !self.hand(seat).known.contains(card) {
            self.keep_laid(seat, card)?;
        }
        if self.hand(seat).without(card).is_empty() {
            return Err(Fault::EmptyHand);
        }
        if let Some(take) = self.unmelded_take() {
            return Err(Fault::TakenUnused(take.card));
        }
        let jokers = self.melder.jokers;
        if jokers.contains(card) {
            let is_illegal = self.rules().joker_discard == JokerDiscard::Illegal
                && self.holds_only(seat, jokers) == Answer::No;
            return Err(Fault::JokerDiscarded { card, is_illegal });
        }
        if self.rules().guarded().contains(card) {
            self.judge_guarded_discard(seat, card)
        } else {
            Ok(None)
        }
    }

    /// B7: an ace or a queen may go only once the player has a run, or holds nothing else.
    #[inline(never)]
    fn judge_guarded_discard(&self, seat: Seat, card: Card) -> Check {
        let has_base = self.has_base(&self.holding(seat), card.into());
        if has_base == Answer::Yes {
            return Ok(None);
        }
        match has_base.max(self.holds_only(seat, self.rules().guarded() | self.melder.jokers)) {
            Answer::Yes => Ok(None),
            Answer::CannotTell => Ok(Some(Doubt::RunForDiscard)),
            Answer::No => Err(Fault::BarredDiscard(card)),
        }
    }

    /// The doubt that goes with a tolerated joker discard, if hidden cards could make it illegal.
    pub fn joker_discard_doubt(&self, seat: Seat) -> Option<Doubt> {
        let is_open = self.holds_only(seat, self.melder.jokers) == Answer::CannotTell;
        (is_open && self.rules().joker_discard == JokerDiscard::Illegal)
            .then_some(Doubt::JokerDiscard)
    }

    fn holds_only(&self, seat: Seat, cards: CardSet) -> Answer {
        let hand = self.hand(seat);
        let known_fit = cards.covers(hand.known);
        Answer::from_cards(known_fit && hand.hidden == 0, || {
            known_fit && (self.unseen & cards).len() >= hand.hidden
        })
    }

    #[inline(never)]
    fn judge_close(&self, seat: Seat, face_down: Card) -> Check {
        let holding = self.holding(seat);
        self.keep_laid(seat, face_down)?;
        let rest = holding.without(face_down);
        if let Some(fault) = self.melder.bar_to_closing(&rest, self.unseen) {
            return Err(fault);
        }
        let is_open = !holding.is_known();
        match self.unmelded_take() {
            Some(take) if take.card == face_down => return Err(Fault::TakenUnused(take.card)),
            Some(take) if !is_open => self.judge_use_in_close(seat, take, &rest)?,
            _ => None,
        };
        match self.closes_uncalled(seat, !is_open) {
            Answer::Yes => Err(Fault::CloseUncalled),
            uncalled => Ok((is_open || uncalled == Answer::CannotTell).then_some(Doubt::Close)),
        }
    }
}
