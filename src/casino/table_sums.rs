//! A subset-sum search for the table cards that add up to a value. It prunes with the sums that
//! each suffix of the table can make.
//!
//! With 2♣ 3♦ 9♥ on the table, the cards from 3♦ on can make 3, 9 or 12. A search for 7 that has
//! chosen 2♣ still lacks 5, and so stops there.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::values::Unit;
use super::{State, Values};
use crate::cards::CardSet;
use crate::sorting::OrderBy;

/// A set of table cards, with its size cached.
#[derive(Clone, Copy, Default)]
pub(super) struct Group {
    pub cards: CardSet,
    pub size: usize,
}

impl Group {
    pub fn with(self, other: Group) -> Group {
        Group {
            cards: self.cards | other.cards,
            size: self.size + other.size,
        }
    }
}

pub(super) type Groups = SmallVec<[Group; 8]>;

/// A loose card, or a whole pile.
struct Part {
    group: Group,
    unit: Unit,
    /// Every sum that a choice from this part and the later ones can make.
    sums_from_here: Values,
}

/// What a group may be made of.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub among: CardSet,
    /// Whether it may have more than one loose card or pile.
    pub allows_several: bool,
}

pub(super) struct TableSums {
    parts: ArrayVec<Part, 52>,
    /// What one loose card or pile can count for.
    pub singles: Values,
    /// What any choice of them can add up to.
    pub all: Values,
}

impl TableSums {
    pub const fn empty() -> TableSums {
        TableSums {
            parts: ArrayVec::new_const(),
            singles: Values::NONE,
            all: Values::ZERO,
        }
    }

    /// Adds the table of a state. The list is filled in place, since it is too large to move
    /// cheaply.
    #[inline]
    pub fn add_table(&mut self, state: &State<'_>) {
        for card in state.loose {
            self.add_part(card.into(), 1, state.rules.on_table(card));
        }
        for pile in &state.piles {
            self.add_part(pile.cards, pile.cards.len(), Unit::fixed(pile.value));
        }
        for part in self.parts.iter_mut().rev() {
            self.singles = self.singles.or(part.unit.values());
            self.all = self.all.or(self.all.plus(part.unit));
            part.sums_from_here = self.all;
        }
    }

    #[inline]
    fn add_part(&mut self, cards: CardSet, size: usize, unit: Unit) {
        self.parts.push(Part {
            group: Group { cards, size },
            unit,
            sums_from_here: Values::NONE,
        });
    }

    /// Lists each group that adds up to one of the `wanted` values, those of fewest cards first. If
    /// zero is wanted, the first has no card.
    #[inline]
    pub fn list_groups(&self, wanted: Values, choice: Choice, groups: &mut Groups) {
        if wanted.contains(0) {
            groups.push(Group::default());
        }
        add_groups(
            &self.parts,
            Group::default(),
            wanted.without_zero(),
            choice,
            groups,
        );
        if groups.len() > 1 {
            groups.order_by(|group| group.size);
        }
    }
}

/// Appends to `groups` every way to extend `chosen` with some of `parts` whose sum is one of the
/// `lacking` values.
fn add_groups(parts: &[Part], chosen: Group, lacking: Values, choice: Choice, groups: &mut Groups) {
    for (at, part) in parts.iter().enumerate() {
        if !part.sums_from_here.meets(lacking) {
            return;
        }
        if !choice.among.meets(part.group.cards) {
            continue;
        }
        let still_lacking = lacking.minus(part.unit);
        let larger = chosen.with(part.group);
        if still_lacking.contains(0) {
            groups.push(larger);
        }
        let still_lacking = still_lacking.without_zero();
        let later = &parts[at + 1..];
        if choice.allows_several
            && later
                .first()
                .is_some_and(|next| next.sums_from_here.meets(still_lacking))
        {
            add_groups(later, larger, still_lacking, choice, groups);
        }
    }
}
