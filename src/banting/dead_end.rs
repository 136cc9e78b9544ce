//! B2 and B5: a turn that is under way, and that no further clause can end legally.

use super::take::nearness;
use super::{Clause, Fault, Holding, State};
use crate::cards::{Card, Hand};
use crate::rules::{AnyPosition, Seat};

impl State<'_> {
    /// Whether the player can close at once after taking this card from the row.
    pub fn take_lets_close(&self, seat: Seat, card: Card) -> bool {
        let after = self.after(seat, Clause::Take(card));
        let after = after.under(self.melder);
        let mut endings = after.endings(seat);
        endings.any(|ending| matches!(ending, Clause::Close(_)))
    }

    /// Returns the fault that makes it impossible to end the turn after this legal clause. Returns
    /// `None` if the turn can end, or if hidden cards might let it.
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

    /// Why the taken card cannot be melded: the fault of the meld that comes nearest to being
    /// legal. Returns `None` if some meld works.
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

    /// Looks for two cards of the hand that would make a run with `taken` if a joker could fill a
    /// gap (B3). With sevens as jokers, 4♣ 7♠ and a taken 6♣ are such a case.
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
