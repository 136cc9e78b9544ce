//! A quick look at a hand that rules most closes out before any search.

use super::{Holding, Melder};
use crate::cards::CardSet;

/// The part of a player's holding that stays the same whichever card is drawn.
pub(super) struct Glance<'a> {
    melder: &'a Melder,
    /// Laid plain cards from which a run might go on.
    run_ends: CardSet,
    /// Cards of the ranks that a laid meld might take as a set.
    set_ranks: CardSet,
    laid_jokers: CardSet,
    /// Laid jokers that have no plain card with them, and so may join any.
    roaming_jokers: CardSet,
}

/// The plain cards of a hand that make no meld without a joker standing in.
#[derive(Clone, Copy)]
pub(super) struct Stranded {
    pub cards: CardSet,
    /// Those of them that no joker can help, for lack of a partner.
    pub lonely: CardSet,
    jokers: CardSet,
}

impl Stranded {
    /// False if more than `spare` cards must stay out of every meld. A joker rescues two at most.
    pub fn may_close(self, spare: usize) -> bool {
        self.lonely.len() <= spare && self.cards.len() <= spare + 2 * self.jokers.len()
    }

    /// The same after `unknown` more cards. Each joins at most two lonely cards, or two pairs.
    pub fn may_close_with(self, unknown: usize) -> bool {
        self.lonely.len() <= 1 + 2 * unknown && self.cards.len() <= 1 + 2 * self.jokers.len() + 4 * unknown
    }
}

impl<'a> Glance<'a> {
    pub fn new(melder: &'a Melder, holding: &Holding) -> Glance<'a> {
        let none = CardSet::EMPTY;
        let mut glance = Glance { melder, run_ends: none, set_ranks: none, laid_jokers: none, roaming_jokers: none };
        for &meld in &holding.laid {
            let plain = meld - melder.jokers;
            glance.laid_jokers |= meld & melder.jokers;
            if plain.is_empty() {
                glance.roaming_jokers = meld;
            } else if plain.ranks().is_power_of_two() {
                glance.set_ranks |= CardSet::in_ranks(plain.ranks());
            }
            if plain.single().is_some() || !plain.ranks().is_power_of_two() {
                glance.run_ends |= plain;
            }
        }
        glance
    }

    pub fn stranded(&self, hand: CardSet) -> Stranded {
        let melder = self.melder;
        let hand = hand | self.roaming_jokers;
        let middles = hand & melder.above(hand) & melder.below(hand);
        let mut extended = self.run_ends;
        loop {
            let further = extended | (melder.beside(extended) & (hand | self.laid_jokers));
            if further == extended {
                break;
            }
            extended = further;
        }
        let in_runs = middles | melder.beside(middles) | extended;
        let cards = hand - melder.jokers - in_runs - with_count(hand, 3) - self.set_ranks;
        Stranded { cards, lonely: cards - melder.beside(hand) - with_count(hand, 2), jokers: hand & melder.jokers }
    }
}

/// All cards of the ranks of which `cards` has at least two, or three.
fn with_count(cards: CardSet, least: usize) -> CardSet {
    let [a, b, c, d] = crate::cards::Suit::ALL.map(|suit| cards.ranks_in(suit));
    CardSet::in_ranks(if least == 2 {
        (a & b) | (c & d) | ((a | b) & (c | d))
    } else {
        (a & b & (c | d)) | (c & d & (a | b))
    })
}
