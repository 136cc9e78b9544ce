//! C14: the points of a finished round.

use std::ops::RangeInclusive;

use super::State;
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::rules::{Item, Reason, Seat, sole_best};

/// A prize for having the most of something, and who has.
#[derive(Clone, Copy)]
pub(super) struct Majority {
    reason: Reason,
    points: i64,
    /// Nobody on a tie.
    winner: Option<Seat>,
}

/// Points of a finished round that nobody got.
pub(crate) enum Unawarded {
    Tie { reason: Reason, at: usize },
    NoTake,
}

impl State {
    /// The cards of a player's that count towards "most cards" or "most spades".
    fn counted_for(&self, majority: Reason, seat: Seat) -> CardSet {
        self.final_cards(seat)
            & if majority == Reason::MostSpades {
                CardSet::of_suit(Suit::Spades)
            } else {
                CardSet::PACK
            }
    }

    fn counts(&self, majority: Reason) -> impl Iterator<Item = usize> + Clone {
        (0..self.seats).map(move |seat| self.counted_for(majority, seat).len())
    }

    pub(super) fn majorities(&self) -> [Majority; 2] {
        [
            (Reason::MostCards, self.rules.cards_points),
            (Reason::MostSpades, self.rules.spades_points),
        ]
        .map(|(reason, points)| Majority {
            reason,
            points,
            winner: sole_best(self.counts(reason)),
        })
    }

    /// Every point of the round, seat by seat.
    pub fn score(&self) -> Vec<Item> {
        let (majorities, mut items) = (self.majorities(), Vec::with_capacity(16));
        (0..self.seats).for_each(|seat| self.award(seat, &majorities, &mut items));
        items
    }

    pub(super) fn award(&self, seat: Seat, majorities: &[Majority], items: &mut Vec<Item>) {
        let rules = &self.rules;
        let mut award = Item::awarding(seat, items);
        for majority in majorities
            .iter()
            .filter(|majority| majority.winner == Some(seat))
        {
            award(
                majority.reason,
                majority.points,
                self.counted_for(majority.reason, seat),
            );
        }
        let prizes = [
            (Reason::BigCasino, 2, CardSet::of(Card::BIG_CASINO)),
            (Reason::LittleCasino, 1, CardSet::of(Card::LITTLE_CASINO)),
            (Reason::Ace, 1, CardSet::of_rank(Rank::ACE)),
        ];
        let cards_won = self.final_cards(seat);
        for (reason, points, cards) in prizes {
            for card in cards & cards_won {
                award(reason, points, card.into());
            }
        }
        award(
            Reason::Sweep,
            self.won[seat].earlier_sweeps * rules.sweep_points,
            CardSet::EMPTY,
        );
        for card in self.won[seat].sweeps {
            award(Reason::Sweep, rules.sweep_points, card.into());
        }
        if self.last_taker == Some(seat) {
            award(Reason::LastTake, rules.last_points, self.table());
        }
    }

    /// Each player's points that no later play can change; at the round's end, all of them.
    pub fn safe_points(&self) -> Vec<i64> {
        let mut items = Vec::new();
        if self.is_over() {
            items = self.score();
        } else {
            let without_the_last_take = State {
                last_taker: None,
                ..self.clone()
            };
            (0..self.seats).for_each(|seat| without_the_last_take.award(seat, &[], &mut items));
        }
        let sum = |seat| {
            items
                .iter()
                .filter(|item| item.seat == seat)
                .map(|item| item.points)
                .sum()
        };
        (0..self.seats).map(sum).collect()
    }

    /// The least and the most that a player can end with, who has at most so many plays to come.
    pub fn points_in_reach(&self, seat: Seat, plays_left: usize) -> RangeInclusive<i64> {
        let won: CardSet = self.won.iter().map(|won| won.cards).collect();
        let if_the_rest_goes_to = |winner: Seat| {
            let mut end = State {
                last_taker: Some(winner),
                ..self.clone()
            };
            end.won[winner].cards |= CardSet::PACK - won;
            let mut items = Vec::new();
            end.award(seat, &end.majorities(), &mut items);
            items
        };
        let others = (0..self.seats).filter(|&other| other != seat);
        let worst: Vec<Vec<Item>> = others.map(if_the_rest_goes_to).collect();
        let best = if_the_rest_goes_to(seat);
        let is_safe = |item: &&Item| {
            let has_it = |items: &Vec<Item>| items.iter().any(|it| it.reason == item.reason);
            worst.iter().all(has_it)
        };
        let least = worst[0]
            .iter()
            .filter(is_safe)
            .map(|item| item.points)
            .sum();
        let most: i64 = best.iter().map(|item| item.points).sum();
        least..=most + plays_left as i64 * self.rules.sweep_points
    }

    pub fn unawarded(&self) -> Vec<Unawarded> {
        let ties = self
            .majorities()
            .into_iter()
            .filter(|it| it.points != 0 && it.winner.is_none());
        let ties = ties.map(|Majority { reason, .. }| Unawarded::Tie {
            reason,
            at: self.counts(reason).max().unwrap_or(0),
        });
        ties.chain(self.last_taker.is_none().then_some(Unawarded::NoTake))
            .collect()
    }
}
