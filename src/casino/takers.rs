//! C8, C9 and C10: what an owner must hold, and how many piles they may own.

use arrayvec::ArrayVec;

use super::settings::Piles;
use super::{Pile, State};
use crate::cards::{CardSet, Hand};
use crate::rules::{Answer, Seat};

impl State {
    /// Whether `hand` has a card of its own for each of these pile values.
    pub(super) fn answers_for(&self, hand: Hand, values: impl Iterator<Item = u8>) -> Answer {
        let mut needed: ArrayVec<u8, 27> = ArrayVec::new();
        for value in values {
            // One card takes every pile of its value at once, unless a take is one group.
            if !self.rules.many_groups || !needed.contains(&value) {
                needed.push(value);
            }
        }
        Answer::from_cards(self.assign_takers(&needed, Hand::open(hand.known), CardSet::EMPTY), || {
            self.assign_takers(&needed, hand, self.unseen)
        })
    }

    fn assign_takers(&self, values: &[u8], hand: Hand, unseen: CardSet) -> bool {
        let Some((&value, rest)) = values.split_first() else {
            return true;
        };
        let takers = self.rules.takers_of(value);
        // A card with a second value is kept back, since another pile may need it.
        let spare = |cards: CardSet| (cards & takers).iter().min_by_key(|&card| self.rules.in_hand(card).high);
        match (spare(hand.known), spare(unseen), hand.hidden.checked_sub(1)) {
            (Some(card), ..) => self.assign_takers(rest, hand.without(card), unseen),
            (None, Some(card), Some(hidden)) => self.assign_takers(rest, Hand { hidden, ..hand }, unseen - card),
            _ => false,
        }
    }

    /// Whether the player holds a taker for every pile of theirs.
    pub fn keeps_takers(&self, seat: Seat) -> Answer {
        self.answers_for(self.hands[seat], self.piles_of(seat).map(|pile| pile.value))
    }

    /// The one of `owned` that forbids its owner another pile of this kind.
    pub fn pile_in_the_way<'a>(&self, mut owned: impl Iterator<Item = &'a Pile>, paired: bool) -> Option<Pile> {
        match self.rules.piles {
            Piles::OneBuild => owned.find(|pile| !paired && !pile.paired),
            Piles::One => owned.next(),
            Piles::Many => None,
        }
        .copied()
    }

    /// Frees a player of piles that they cannot take, so that one illegal play is one fault.
    pub fn release_unanswered(&mut self, seat: Seat) {
        for at in 0..self.piles.len() {
            let so_far = self.piles[..=at].iter().filter(|pile| pile.owner == Some(seat));
            if self.answers_for(self.hands[seat], so_far.map(|pile| pile.value)) == Answer::No {
                self.piles[at].owner = None;
            }
        }
    }
}
