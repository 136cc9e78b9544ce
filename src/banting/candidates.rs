//! The groups of cards that are worth reading as melds: B2 keeps every laid meld whole and apart.

use std::ops::ControlFlow;

use super::meld::{HIGH_ACE, card_at};
use super::{Holding, Melder};
use crate::cards::{Card, CardSet, Rank};

/// A new run with more plain cards is two runs, and scores the same.
const LONGEST_NEEDED: usize = 5;

/// Proposes new melds and extensions from a player's cards.
#[derive(Clone, Copy)]
pub(super) struct Candidates<'a> {
    pub melder: &'a Melder,
    pub laid: &'a [CardSet],
    pub laid_cards: CardSet,
    /// Whether to propose new runs that are as good split in two.
    pub long_runs: bool,
}

impl<'a> Candidates<'a> {
    pub fn new(melder: &'a Melder, holding: &'a Holding) -> Candidates<'a> {
        Candidates { melder, laid: &holding.laid, laid_cards: holding.laid_cards(), long_runs: false }
    }

    /// The card to place next: lowest rank first, aces after kings, never a joker.
    pub fn next_card(&self, left: CardSet) -> Option<Card> {
        let plain = left - self.melder.jokers;
        let rank = Rank::new((plain.ranks() & !2).trailing_zeros() as u8).unwrap_or(Rank::ACE);
        (plain & CardSet::of_rank(rank)).first()
    }

    /// Visits every group within `left` that holds `card`, which is its `next_card`.
    pub fn each_with<B>(
        &self,
        card: Card,
        left: CardSet,
        visit: &mut impl FnMut(CardSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for others in ((left & CardSet::of_rank(card.rank())) - card).subsets() {
            self.complete(others | card, left, visit)?;
        }
        if card.rank() == Rank::ACE {
            return ControlFlow::Continue(());
        }
        let ace = CardSet::of(card_at(card.suit(), 1)) & (left - self.melder.jokers);
        // The ace can lead the run if it reaches `card` directly or through the joker in its own place.
        let below = self.melder.beside(card.into());
        let low_ace = card.rank().number() <= 3 && ace.meets(below | self.melder.beside(below & self.melder.jokers));
        let mut run = CardSet::of(card);
        for place in card.rank().number()..=HIGH_ACE {
            let next = card_at(card.suit(), place);
            if !left.contains(next) {
                break;
            }
            if !self.melder.jokers.contains(next) {
                run |= next;
                if next != card {
                    self.complete(run, left, visit)?;
                }
                if low_ace && place < HIGH_ACE {
                    self.complete(run | ace, left, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds the laid meld that `plain` touches, and each choice of jokers from the hand.
    fn complete<B>(
        &self,
        plain: CardSet,
        left: CardSet,
        visit: &mut impl FnMut(CardSet) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let jokers = self.melder.jokers;
        let free_jokers = (left & jokers) - self.laid_cards;
        let base = if plain.meets(self.laid_cards) {
            match self.laid.iter().find(|&&meld| meld - jokers == plain & self.laid_cards) {
                Some(&meld) => meld,
                None => return ControlFlow::Continue(()),
            }
        } else {
            if let Some(&only_jokers) = self.laid.iter().find(|&&meld| (left & jokers).covers(meld)) {
                free_jokers.subsets().try_for_each(|more| visit(plain | only_jokers | more))?;
            }
            if !self.long_runs && plain.len() > LONGEST_NEEDED {
                return ControlFlow::Continue(());
            }
            CardSet::EMPTY
        };
        free_jokers.subsets().try_for_each(|more| visit(plain | base | more))
    }
}

impl Melder {
    /// Every meld that the player's known cards can make, laid melds as they stand included.
    pub fn possible_melds(&self, holding: &Holding) -> Vec<CardSet> {
        let candidates = Candidates { long_runs: true, ..Candidates::new(self, holding) };
        let mut left = holding.cards();
        let mut melds = Vec::new();
        let mut keep = |cards: CardSet| {
            if !self.readings(cards).is_empty() && !melds.contains(&cards) {
                melds.push(cards);
            }
            ControlFlow::<()>::Continue(())
        };
        while let Some(card) = candidates.next_card(left) {
            let _ = candidates.each_with(card, left, &mut keep);
            left -= card;
        }
        if holding.extended_by(left).is_ok() {
            let _ = keep(left);
        }
        melds
    }
}
