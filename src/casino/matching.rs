//! C5: under `must_match`, a played card has to take the loose cards of its own rank.

use super::{Fault, Play, PlayKind, State};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;

impl State<'_> {
    /// The loose cards that this card has a duty to take. Under `high_values=forced` an ace cannot
    /// take an ace, and so need not.
    #[inline]
    pub(super) fn due_to(&self, card: Card) -> CardSet {
        if !self.rules.must_match {
            return CardSet::EMPTY;
        }
        let values = self.rules.in_hand(card).values();
        let of_its_rank = (self.loose & CardSet::of_rank(card.rank())).iter();
        of_its_rank
            .filter(|&other| self.rules.on_table(other).values().meets(values))
            .collect()
    }

    /// Checks `must_match`, for a trail or for a take whose sums are already known to be right.
    #[inline(always)]
    pub(super) fn check_match(&self, seat: Seat, play: Play) -> Result<(), Fault> {
        if self.rules.must_match {
            self.check_required_match(seat, play)
        } else {
            Ok(())
        }
    }

    fn check_required_match(&self, seat: Seat, play: Play) -> Result<(), Fault> {
        let due = self.due_to(play.card);
        let left = due - play.targets;
        if left.is_empty() || (self.takes_one_group(play.card) && left != due) {
            return Ok(());
        }
        // An owner must be able to take their pile, even if the matching card cannot legally be
        // added to that take.
        let with_the_match = Play {
            kind: PlayKind::Take,
            targets: play.targets | left,
            value: None,
            ..play
        };
        let takes_own_pile = self.piles_of(seat).any(|it| it.cards.meets(play.targets));
        if takes_own_pile && self.take_value(with_the_match).is_err() {
            Ok(())
        } else {
            Err(Fault::MatchLeft(left))
        }
    }
}
