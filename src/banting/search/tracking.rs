//! Relaxations that keep the rank walk fast when jokers can go almost anywhere.
//!
//! Two things would multiply the states that it memoizes. First, a run may *pass over* a held card,
//! as `4H joker 6H` does if the player also has 5♥. The joker and the card could trade places at no
//! loss, unless the card's own meld would then have too few natural cards. So the walk passes over
//! nothing, and *supposes* that such a meld is possible. Second, a meld may need one particular
//! joker as a natural card. The walk only counts jokers, and supposes that no two melds need the
//! same one.
//!
//! The result is an upper bound on the best arrangement. If it relies on a supposition, the cards
//! in question are *tracked* exactly from then on, and the walk is repeated. That is rare.

use crate::banting::meld::{ACES, SHORTEST, cards_at, class_of, places_of};
use crate::banting::settings::Base;
use crate::banting::{Meld, Melder, Shape};
use crate::cards::CardSet;

pub(crate) struct Tracking<'a> {
    melder: &'a Melder,
    laid_cards: CardSet,
    /// The plain cards that a run could pass over.
    passable: CardSet,
    /// A pure run may have to lie wholly in the gaps of another.
    needs_pure_run: bool,
    pub tracked: CardSet,
}

impl<'a> Tracking<'a> {
    #[inline]
    pub fn new(
        melder: &'a Melder,
        laid: &[CardSet],
        cards: CardSet,
        needs_base: bool,
    ) -> Tracking<'a> {
        let rules = &melder.rules;
        let jokers = cards & melder.jokers;
        let has_laid_jokers_alone = laid.iter().any(|&meld| jokers.covers(meld));
        let laid_cards = laid.iter().copied().collect();
        Tracking {
            melder,
            laid_cards,
            passable: match rules.joker_fills_gaps() {
                true => melder.between(cards - jokers, jokers.len()),
                false => CardSet::EMPTY,
            },
            needs_pure_run: needs_base && rules.base == Base::PureRun,
            tracked: match !melder.has_many_joker_melds(cards) || has_laid_jokers_alone {
                true => jokers,
                false => jokers & laid_cards,
            },
        }
    }

    pub fn untracked_jokers(&self, cards: CardSet) -> CardSet {
        (cards & self.melder.jokers) - self.tracked
    }

    /// Whether every card in `left` that the meld passes over is tracked. A laid card cannot trade
    /// places, so a meld with only laid jokers may pass over anything, and anything may pass over a
    /// laid card.
    #[inline]
    pub fn allows(&self, meld: &Meld, left: CardSet) -> bool {
        let jokers = self.melder.jokers;
        let untracked = (left & self.passable) - self.tracked - self.laid_cards - meld.cards;
        let Shape::Run { suit, low } = meld.shape else {
            return true;
        };
        if untracked.is_empty() || self.laid_cards.covers(meld.cards & jokers) {
            return true;
        }
        let window = ((1 << meld.cards.len()) - 1) << low;
        let row = places_of(meld.cards - jokers, suit) & window;
        let between = (1 << row.ilog2()) - (1 << row.trailing_zeros());
        !cards_at(suit, between).meets(untracked)
    }

    /// Supposes that one plain card and jokers are a set, if a joker could trade places with a
    /// second card of that rank in a run. Returns the set's value, and the cards that could be that
    /// second one.
    #[inline]
    pub fn supposed_set(&self, group: CardSet) -> Option<(i64, CardSet)> {
        let rules = &self.melder.rules;
        let card = (group - self.melder.jokers).single()?;
        let twins =
            (self.passable & CardSet::of_rank(card.rank())) - card - self.tracked - self.laid_cards;
        let could_be = rules.naturals == 2 && (SHORTEST..=4).contains(&group.len());
        (could_be && !twins.is_empty()).then(|| {
            (
                group.len() as i64 * self.melder.value_of(card.into()),
                twins,
            )
        })
    }

    /// Every card that could be the plain card of a [`Tracking::supposed_set`].
    pub fn with_a_passable_twin(&self) -> CardSet {
        let next = self.passable.in_next_suit();
        let next_two = next | next.in_next_suit();
        match self.melder.rules.naturals {
            1 => CardSet::EMPTY,
            _ => next_two | next_two.in_next_suit(),
        }
    }

    /// Supposes that three or more jokers are a meld, by trading places with plain cards in runs.
    /// Returns its best value, and the cards that this relies on.
    pub fn supposed_meld_of(&self, jokers: CardSet) -> Option<(i64, CardSet)> {
        if jokers.len() < SHORTEST {
            return None;
        }
        let of_a_class = |(class, value): (usize, i64)| {
            let mut cards: CardSet = self
                .passable
                .iter()
                .filter(|it| class_of(it.rank()) == class)
                .collect();
            if self.needs_pure_run {
                cards |= self.melder.near(cards, jokers.len() - 1) & self.passable;
            }
            let untracked = cards - self.tracked;
            (!untracked.is_empty()).then_some((jokers.len() as i64 * value, untracked))
        };
        let classes = self.melder.rules.values.into_iter().enumerate();
        classes.filter_map(of_a_class).max_by_key(|it| it.0)
    }
}

impl Melder {
    pub(crate) fn has_many_joker_melds(&self, cards: CardSet) -> bool {
        let jokers = (cards & self.jokers).len();
        jokers == 4 || (jokers > 0 && self.rules.jokers_reach_far())
    }

    /// Those of the cards that have another within `distance` places on either side.
    fn between(&self, cards: CardSet, distance: usize) -> CardSet {
        let mut up = CardSet::EMPTY;
        let mut down = CardSet::EMPTY;
        for _ in 0..distance {
            up = self.above(cards | up);
            down = self.below(cards | down);
        }
        (cards & up & down) - ACES
    }
}
