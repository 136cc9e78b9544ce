//! C14: the points of a finished round. Partners each get all the points of their side.

use std::ops::RangeInclusive;

use super::settings::Finish;
use super::{Estimate, Rules, State, Ties};
use crate::cards::{Card, CardSet, Rank, Suit};
use crate::rules::{Item, Reason, Seat, points_of, sole_best};

const SPADES: CardSet = CardSet::of_suit(Suit::Spades);
/// The cards that score at every table, with the points for each.
const PRIZES: [(Reason, i64, CardSet); 3] = [
    (Reason::BigCasino, 2, CardSet::of(Card::BIG_CASINO)),
    (Reason::LittleCasino, 1, CardSet::of(Card::LITTLE_CASINO)),
    (Reason::Ace, 1, CardSet::of_rank(Rank::ACE)),
];

/// A prize for having the most of something, and the side that has.
#[derive(Clone, Copy)]
struct Majority {
    reason: Reason,
    points: i64,
    /// Nobody on a tie.
    winner: Option<Seat>,
}

/// Points of a finished round that nobody got.
pub(crate) enum Unawarded {
    Tie {
        reason: Reason,
        at: usize,
        is_carried: bool,
    },
    NoTake,
    /// Someone began the round with this total, or more.
    Sweeps(i64),
    /// The game was won before the round's end.
    TheRest,
}

/// Whether these points come with a card, as soon as it is taken.
pub(super) fn is_for_a_card(reason: Reason) -> bool {
    matches!(reason, Reason::EachSpade | Reason::JackOfSpades)
        || PRIZES.iter().any(|prize| prize.0 == reason)
}

impl Rules {
    pub(super) fn scoring_cards(&self) -> CardSet {
        let prizes: CardSet = PRIZES.iter().map(|prize| prize.2).collect();
        if self.each_spade {
            prizes | SPADES
        } else {
            prizes
        }
    }
}

impl State {
    /// The cards that have scored on their own so far, or have swept.
    pub fn scoring_cards(&self) -> CardSet {
        let jack = CardSet::of(Card::JACK_OF_SPADES);
        let prizes = PRIZES.iter().fold(jack, |all, prize| all | prize.2);
        let of_each = self.won.iter().map(|won| (won.cards & prizes) | won.sweeps);
        of_each.fold(CardSet::EMPTY, |all, cards| all | cards)
    }

    /// The cards of a side's that count towards "most cards" or "most spades".
    pub(super) fn counted_for(&self, majority: Reason, seat: Seat) -> CardSet {
        match majority {
            Reason::MostSpades => self.final_cards(seat) & SPADES,
            _ => self.final_cards(seat),
        }
    }

    fn counts(&self, majority: Reason) -> impl Iterator<Item = usize> + Clone {
        (0..self.rules.sides(self.seats)).map(move |side| self.counted_for(majority, side).len())
    }

    fn majorities(&self, estimate: Estimate) -> [Majority; 2] {
        let [cards, spades] = self.standing.rounds_at_stake(&self.rules, estimate);
        [
            (Reason::MostCards, cards * self.rules.cards_points),
            (Reason::MostSpades, spades * self.rules.spades_points),
        ]
        .map(|(reason, points)| Majority {
            reason,
            points,
            winner: sole_best(self.counts(reason)),
        })
    }

    pub fn ties(&self) -> Ties {
        self.majorities(Estimate::Least)
            .map(|it| it.winner.is_none())
    }

    /// Every point of the round that is sure, seat by seat.
    pub fn score(&self) -> Vec<Item> {
        self.estimated_score(Estimate::Least)
    }

    /// The least and the most that a player has scored. They differ if earlier rounds are unknown.
    pub fn points_scored(&self, seat: Seat) -> RangeInclusive<i64> {
        let points = |estimate| points_of(seat, &self.estimated_score(estimate));
        points(Estimate::Least)..=points(Estimate::Most)
    }

    fn estimated_score(&self, estimate: Estimate) -> Vec<Item> {
        let (majorities, mut items) = (self.majorities(estimate), Vec::with_capacity(16));
        for seat in 0..self.seats {
            if self.has_ended_early() {
                self.award_cards(seat, self.final_cards(seat), &mut items);
                continue;
            }
            let side = Some(self.rules.side_of(seat));
            for Majority { reason, points, .. } in
                majorities.into_iter().filter(|it| it.winner == side)
            {
                Item::awarding(seat, &mut items)(reason, points, self.counted_for(reason, seat));
            }
            self.award_cards(seat, self.final_cards(seat), &mut items);
            if self.standing.do_sweeps_count(&self.rules, estimate) {
                self.award_sweeps(seat, &mut items);
            }
            if self.side_took_last(seat) {
                let points = self.rules.last_points;
                Item::awarding(seat, &mut items)(Reason::LastTake, points, self.table());
            }
        }
        items
    }

    pub(super) fn award_cards(&self, seat: Seat, won: CardSet, items: &mut Vec<Item>) {
        let mut award = Item::awarding(seat, items);
        if self.rules.each_spade {
            award(Reason::EachSpade, (won & SPADES).len() as i64, won & SPADES);
            for jack in won & Card::JACK_OF_SPADES {
                award(Reason::JackOfSpades, 1, jack.into());
            }
        }
        for (reason, points, cards) in PRIZES {
            for card in cards & won {
                award(reason, points, card.into());
            }
        }
    }

    fn award_sweeps(&self, seat: Seat, items: &mut Vec<Item>) {
        let (won, points) = (self.won_by_side(seat), self.rules.sweep_points);
        let mut award = Item::awarding(seat, items);
        award(Reason::Sweep, won.earlier_sweeps * points, CardSet::EMPTY);
        for card in won.sweeps {
            award(Reason::Sweep, points, card.into());
        }
        if self.rules.sweeps_cancel {
            let fewest = (0..self.seats).map(|it| self.sweeps_of(it)).min();
            award(Reason::Sweep, -fewest.unwrap_or(0) * points, CardSet::EMPTY);
        }
    }

    fn sweeps_of(&self, seat: Seat) -> i64 {
        let won = self.won_by_side(seat);
        won.earlier_sweeps + won.sweeps.len() as i64
    }

    /// Whether a sweep that has been made will score, whatever follows.
    fn are_sweeps_safe(&self) -> bool {
        !self.rules.sweeps_cancel && self.rules.finish != Finish::AtOnce
    }

    /// Each player's points that no later play can change; at the round's end, all of them.
    pub fn safe_points(&self) -> Vec<i64> {
        let mut items = Vec::new();
        if self.is_over() {
            items = self.score();
        } else {
            for seat in 0..self.seats {
                self.award_cards(seat, self.won_by_side(seat).cards, &mut items);
                if self.are_sweeps_safe()
                    && self.standing.do_sweeps_count(&self.rules, Estimate::Least)
                {
                    self.award_sweeps(seat, &mut items);
                }
            }
        }
        (0..self.seats).map(|it| points_of(it, &items)).collect()
    }

    /// The least and the most that a player can end with, whose side has at most so many plays to
    /// come.
    pub fn points_in_reach(&self, seat: Seat, plays_left: usize) -> RangeInclusive<i64> {
        let won: CardSet = self.won.iter().map(|won| won.cards).collect();
        let if_the_rest_goes_to = |winner: Seat, estimate| {
            let mut end = State {
                last_taker: Some(winner),
                ..self.clone()
            };
            end.won[winner].cards |= CardSet::PACK - won;
            let mut items = end.estimated_score(estimate);
            items.retain(|item| item.seat == seat);
            items
        };
        let others = (0..self.rules.sides(self.seats)).filter(|&it| it != self.rules.side_of(seat));
        let worst: Vec<Vec<Item>> = others
            .map(|other| if_the_rest_goes_to(other, Estimate::Least))
            .collect();
        let is_safe = |item: &&Item| {
            let has_it = |items: &Vec<Item>| items.iter().any(|it| it.reason == item.reason);
            match item.reason {
                Reason::Sweep => self.are_sweeps_safe(),
                reason if self.rules.finish == Finish::AtOnce => is_for_a_card(reason),
                _ => worst.iter().all(has_it),
            }
        };
        let least = worst[0].iter().filter(is_safe).map(|it| it.points).sum();
        let most = points_of(seat, &if_the_rest_goes_to(seat, Estimate::Most));
        least..=most + plays_left as i64 * self.rules.sweep_points
    }

    pub fn unawarded(&self) -> Vec<Unawarded> {
        if self.has_ended_early() {
            return vec![Unawarded::TheRest];
        }
        let majorities = self.majorities(Estimate::Least).into_iter();
        let ties = majorities.filter(|it| it.points != 0 && it.winner.is_none());
        let ties = ties.map(|Majority { reason, .. }| Unawarded::Tie {
            reason,
            at: self.counts(reason).max().unwrap_or(0),
            is_carried: self.rules.ties_carry,
        });
        let has_lost_sweeps = !self.standing.do_sweeps_count(&self.rules, Estimate::Most)
            && (0..self.seats).any(|seat| self.sweeps_of(seat) > 0);
        let limit = self.rules.sweeps_until.filter(|_| has_lost_sweeps);
        ties.chain(self.last_taker.is_none().then_some(Unawarded::NoTake))
            .chain(limit.map(Unawarded::Sweeps))
            .collect()
    }
}
