//! C2 and C5: cards that meet others of their rank, under `faces` and `must_match`.

use super::settings::Faces;
use super::{Fault, Play, PlayKind, State};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;

impl State<'_> {
    /// The loose cards that a play of this card may name at all.
    pub(super) fn loose_for(&self, card: Card) -> CardSet {
        match self.rules.valueless() {
            faces if faces.contains(card) => self.loose & CardSet::of_rank(card.rank()),
            faces => self.loose - faces,
        }
    }

    /// Whether a take by this card has one group at most.
    pub(super) fn takes_one_group(&self, card: Card) -> bool {
        !self.rules.many_groups
            || (self.rules.faces == Faces::MatchOne && self.rules.valueless().contains(card))
    }

    /// A card that has no value takes its own rank, and is in no sum or pile.
    #[inline]
    pub(super) fn check_faces(&self, play: Play) -> Result<(), Fault> {
        let faces = (play.targets | play.card) & self.rules.valueless();
        if faces.is_empty() {
            return Ok(());
        }
        let is_a_match = !play.kind.binds()
            && faces.contains(play.card)
            && self.loose_for(play.card).covers(play.targets);
        if !is_a_match {
            Err(Fault::FaceInSum(faces))
        } else if self.rules.faces == Faces::MatchOne && play.targets.len() > 1 {
            Err(Fault::OneFace)
        } else {
            Ok(())
        }
    }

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

    /// The duty to match, for a trail or a take that adds up.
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
        // An owner must be able to take their pile, even where the match cannot come along.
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
