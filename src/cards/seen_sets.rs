use foldhash::HashSet;
use smallvec::SmallVec;

use super::CardSet;

/// Up to this many sets, a linear search is quicker than hashing, and needs no allocation.
const FEW: usize = 32;

/// The card sets that a move generator has already produced, so that it can skip duplicates.
#[derive(Default)]
pub(crate) struct SeenSets {
    first: SmallVec<[CardSet; FEW]>,
    later: Option<HashSet<CardSet>>,
}

impl SeenSets {
    /// Returns whether the set is new.
    #[inline]
    pub fn insert(&mut self, cards: CardSet) -> bool {
        if self.first.contains(&cards) {
            return false;
        }
        if self.first.len() < FEW {
            self.first.push(cards);
            return true;
        }
        self.later.get_or_insert_default().insert(cards)
    }
}
