//! A quick guess at how near a hand is to a close, by bit masks alone. It may miss a meld, and
//! decides nothing about what is legal.

use crate::banting::{Melder, ranks_held_thrice, ranks_held_twice};
use crate::cards::CardSet;

/// The laid melds that cards of the hand may extend.
#[derive(Clone, Copy, Default)]
pub(super) struct Laid {
    /// The natural cards of the runs.
    runs: CardSet,
    /// All four cards of each set's rank.
    sets: CardSet,
}

impl Laid {
    pub fn of(melder: &Melder, melds: &[CardSet]) -> Laid {
        melds
            .iter()
            .fold(Laid::default(), |laid, &meld| laid.with(melder, meld))
    }

    pub fn with(mut self, melder: &Melder, meld: CardSet) -> Laid {
        let naturals = meld - melder.jokers;
        match naturals.ranks() {
            rank if rank.is_power_of_two() => self.sets |= CardSet::in_ranks(rank),
            _ => self.runs |= naturals,
        }
        self
    }

    pub fn extensions(self, melder: &Melder) -> CardSet {
        melder.beside(self.runs) | self.sets
    }
}

/// With sevens as jokers, `4H 5H 6H 9C 9D KS 2C` has four loose cards. Its outs are the other
/// nines, which make a new meld, and 3H, which extends one.
pub(super) struct Shape {
    /// The cards that are in no meld without a joker's help.
    pub loose: CardSet,
    /// How many of them the jokers cannot meld either.
    pub unmelded: usize,
    /// The cards that would make a new meld.
    pub outs: CardSet,
    pub extensions: CardSet,
    /// The cards that would give a loose one a partner.
    partners: CardSet,
    has_a_run: bool,
}

impl Shape {
    pub fn of(melder: &Melder, laid: Laid, hand: CardSet) -> Shape {
        let plain = hand - melder.jokers;
        let runs_in = |cards: CardSet| {
            let middles = melder.middles(cards | laid.runs);
            cards & (middles | melder.beside(middles))
        };
        let sets_in = |cards: CardSet| cards & (ranks_held_thrice(cards) | laid.sets);
        let mut runs = runs_in(plain);
        let mut sets = sets_in(plain - runs);
        let all_sets = sets_in(plain);
        if all_sets.meets(runs) {
            let other_runs = runs_in(plain - all_sets);
            if (other_runs | all_sets).len() > (runs | sets).len() {
                (runs, sets) = (other_runs, all_sets);
            }
        }
        let loose = plain - runs - sets;
        let neighbours = loose & melder.beside(loose);
        let twins = ranks_held_twice(loose);
        let apart = loose - neighbours;
        let pairs = (neighbours.len() + (apart & ranks_held_twice(apart)).len()) / 2;
        let jokers = (hand & melder.jokers).len();
        let partners = melder.beside(loose) | CardSet::in_ranks(loose.ranks());
        let outs = match jokers > pairs {
            true => partners,
            false => {
                melder.beside(neighbours) | twins | (melder.above(loose) & melder.below(loose))
            }
        };
        Shape {
            loose,
            unmelded: loose.len() - 2 * pairs.min(jokers),
            outs: outs - hand,
            extensions: (melder.beside(runs)
                | CardSet::in_ranks(sets.ranks())
                | laid.extensions(melder))
                - hand,
            partners: partners - hand,
            has_a_run: !(runs | laid.runs).is_empty() || (jokers > 0 && !neighbours.is_empty()),
        }
    }

    /// A higher number is a better hand. `live` has the cards that may still come. The weights are those
    /// that did best against each other in made-up rounds under the standard rules.
    pub fn promise(&self, melder: &Melder, live: CardSet) -> i64 {
        let count = |cards: CardSet| (cards & live).len() as i64;
        let dearness = melder.value_of(self.loose) / melder.rules.values[0].max(1);
        -100 * self.unmelded as i64
            + 9 * count(self.outs)
            + 10 * count(self.extensions)
            + count(self.partners)
            + 60 * i64::from(self.has_a_run)
            - 2 * dearness
    }
}
