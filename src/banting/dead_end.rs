//! B2 and B5: a turn that is under way, and that no further clause can end legally.

use super::take::nearness;
use super::{Clause, Fault, Holding, State};
use crate::cards::{Card, Hand};
use crate::rules::{AnyPosition, Seat};

impl State<'_> {
    /// The rule that bars every way to end the turn after a legal clause. None if there is a way,
    /// or could be with the hidden cards.
    pub fn dead_end_after(&self, seat: Seat, clause: Clause) -> Option<Fault> {
        let after = self.after(seat, clause);
        let after = after.under(self.melder);
        let hand = after.hand(seat);
        match after.unmelded_take() {
            Some(take) => after.bar_to_melding(seat, take.card),
            // Of two cards, one may always be discarded. A last card can only close.
            None if hand.hidden == 0 => {
                after.judge(seat, Clause::Close(hand.known.single()?)).err()
            }
            None => None,
        }
    }

    /// The fault of the meld for the taken card that comes nearest to being legal.
    fn bar_to_melding(&self, seat: Seat, taken: Card) -> Option<Fault> {
        let holding = self.holding(seat);
        let at_best = Holding {
            hand: Hand::open(self.could_hold(seat)),
            ..holding.clone()
        };
        let mut nearest = self
            .patch_for(seat, taken)
            .unwrap_or(Fault::TakenUnused(taken));
        for meld in self.melder.melds_with(&at_best, taken) {
            let mut position = *self.position;
            if position.reveal(seat, meld - holding.laid_cards()).is_err() {
                continue;
            }
            let state = position.under(self.melder);
            let fault = match state.judge(seat, Clause::Meld(meld)) {
                Ok(_) => state.dead_end_after(seat, Clause::Meld(meld))?,
                Err(fault) => fault,
            };
            if nearness(fault) > nearness(nearest) {
                nearest = fault;
            }
        }
        Some(nearest)
    }

    /// With sevens as jokers and 4♣ 7♠ in the hand, 6♣ would make a run but for B3.
    fn patch_for(&self, seat: Seat, taken: Card) -> Option<Fault> {
        let hand = self.hand(seat).known;
        let pairs = hand
            .iter()
            .flat_map(|one| hand.iter().map(move |other| [one, other]));
        pairs
            .map(|[one, other]| [one, other, taken].into_iter().collect())
            .find(|&cards| self.melder.read(cards).is_none() && self.melder.is_patched(cards))
            .map(Fault::JokerPatches)
    }
}
