//! C2: jacks, queens and kings at tables where they have no value, and only take their own rank.

use super::settings::Faces;
use super::{Fault, Play, State};
use crate::cards::{Card, CardSet};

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
}
