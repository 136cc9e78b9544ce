//! C14: the points of a finished round. Partners each get all the points of their side.

use std::ops::RangeInclusive;

use crate::cards::{Card, CardSet, Rank, Suit};
use crate::casino::settings::Finish;
use crate::casino::{Estimate, Position, Rules, Standing, State, Ties};
use crate::rules::{Item, Reason, Seat, Sum, points_of, sole_best};

pub(crate) const SPADES: CardSet = CardSet::of_suit(Suit::Spades);
/// The cards that score at every table, with the points for each.
pub(crate) const PRIZES: [(Reason, i64, CardSet); 3] = [
    (Reason::BigCasino, 2, CardSet::of(Card::BIG_CASINO)),
    (Reason::LittleCasino, 1, CardSet::of(Card::LITTLE_CASINO)),
    (Reason::Ace, 1, CardSet::of_rank(Rank::ACE)),
];

const MAJORITIES: [Reason; 2] = [Reason::MostCards, Reason::MostSpades];

/// The side with the most cards, and the side with the most spades. Each is `None` on a tie.
type Majorities = [Option<Seat>; 2];

/// Everything that a side's points depend on, whether it comes from plays or from `counts` lines.
#[derive(Default)]
pub(crate) struct Takings {
    /// Its cards, as far as they are known.
    pub cards: CardSet,
    pub spades: i64,
    /// Whether it alone has the most cards, and the most spades.
    pub has_most: [bool; 2],
    /// The played cards that swept the table.
    pub sweeps: CardSet,
    /// Sweeps from before a position's first move.
    pub earlier_sweeps: i64,
    /// Sweeps that a count gives only the number of.
    pub counted_sweeps: i64,
    /// The number of sweeps of the side that has the fewest, for `sweeps=cancel`.
    pub fewest_sweeps: i64,
    /// The cards left on the table, if it took last.
    pub last_take: Option<CardSet>,
    /// The game was won in mid-round, so only the cards score.
    pub has_ended_early: bool,
}

/// Points of a finished round that nobody got.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unawarded {
    Tie {
        reason: Reason,
        at: usize,
        is_carried: bool,
    },
    NoTake,
    /// Sweeps did not score, because someone began the round with at least this total
    /// (`sweeps_until`).
    Sweeps(i64),
    /// The game was won before the round's end.
    TheRest,
}

/// Whether these points come with a card, as soon as it is taken.
pub(crate) fn is_for_a_card(reason: Reason) -> bool {
    matches!(reason, Reason::EachSpade | Reason::JackOfSpades)
        || PRIZES.iter().any(|prize| prize.0 == reason)
}

impl Rules {
    pub(crate) fn scoring_cards(&self) -> CardSet {
        let prizes: CardSet = PRIZES.iter().map(|prize| prize.2).collect();
        if self.each_spade {
            prizes | SPADES
        } else {
            prizes
        }
    }

    /// What the most cards and the most spades are worth in this round.
    pub(super) fn stakes(&self, standing: &Standing, estimate: Estimate) -> [i64; 2] {
        let [cards, spades] = standing.rounds_at_stake(self, estimate);
        [cards * self.cards_points, spades * self.spades_points]
    }

    /// Adds all of a player's points for a finished round.
    pub(crate) fn award(
        &self,
        seat: Seat,
        takings: &Takings,
        standing: &Standing,
        estimate: Estimate,
        items: &mut impl Extend<Item>,
    ) {
        if takings.has_ended_early {
            return self.award_cards(seat, takings, items);
        }
        let stakes = self.stakes(standing, estimate);
        let counted = [takings.cards, takings.cards & SPADES];
        for at in (0..MAJORITIES.len()).filter(|&at| takings.has_most[at]) {
            Item::awarding(seat, items)(MAJORITIES[at], stakes[at], counted[at]);
        }
        self.award_cards(seat, takings, items);
        if standing.do_sweeps_count(self, estimate) {
            self.award_sweeps(seat, takings, items);
        }
        if let Some(left) = takings.last_take {
            Item::awarding(seat, items)(Reason::LastTake, self.last_points, left);
        }
    }

    pub(crate) fn award_cards(&self, seat: Seat, takings: &Takings, items: &mut impl Extend<Item>) {
        let mut award = Item::awarding(seat, items);
        if self.each_spade {
            award(Reason::EachSpade, takings.spades, takings.cards & SPADES);
            for jack in takings.cards & Card::JACK_OF_SPADES {
                award(Reason::JackOfSpades, 1, jack.into());
            }
        }
        for (reason, points, cards) in PRIZES {
            for card in cards & takings.cards {
                award(reason, points, card.into());
            }
        }
    }

    pub(super) fn award_sweeps(
        &self,
        seat: Seat,
        takings: &Takings,
        items: &mut impl Extend<Item>,
    ) {
        let points = self.sweep_points;
        let mut award = Item::awarding(seat, items);
        award(
            Reason::Sweep,
            takings.earlier_sweeps * points,
            CardSet::EMPTY,
        );
        for card in takings.sweeps {
            award(Reason::Sweep, points, card.into());
        }
        for _ in 0..takings.counted_sweeps {
            award(Reason::Sweep, points, CardSet::EMPTY);
        }
        if self.sweeps_cancel {
            award(
                Reason::Sweep,
                -takings.fewest_sweeps * points,
                CardSet::EMPTY,
            );
        }
    }

    /// Lists the points of a finished round that nobody gets. For most cards and most spades,
    /// `tied_at` has the number at which the leaders are tied, if they are.
    pub(crate) fn unawarded(
        &self,
        standing: &Standing,
        tied_at: [Option<usize>; 2],
        has_sweeps: bool,
    ) -> Vec<Unawarded> {
        let mut unawarded = Vec::new();
        let stakes = self.stakes(standing, Estimate::Least);
        for ((reason, stake), at) in MAJORITIES.into_iter().zip(stakes).zip(tied_at) {
            if stake != 0
                && let Some(at) = at
            {
                unawarded.push(Unawarded::Tie {
                    reason,
                    at,
                    is_carried: self.ties_carry,
                });
            }
        }
        if has_sweeps && !standing.do_sweeps_count(self, Estimate::Most) {
            unawarded.extend(self.sweeps_until.map(Unawarded::Sweeps));
        }
        unawarded
    }
}

impl Takings {
    /// These cards, and nothing else that scores.
    pub fn of(cards: CardSet) -> Takings {
        Takings {
            cards,
            spades: (cards & SPADES).len() as i64,
            ..Takings::default()
        }
    }
}

impl State<'_> {
    /// The cards that have scored on their own so far, or have swept.
    pub fn scoring_cards(&self) -> CardSet {
        let jack = CardSet::of(Card::JACK_OF_SPADES);
        let prizes = PRIZES.iter().fold(jack, |all, prize| all | prize.2);
        let of_each = self.won.iter().map(|won| (won.cards & prizes) | won.sweeps);
        of_each.fold(CardSet::EMPTY, |all, cards| all | cards)
    }

    /// The cards of a side's that count towards "most cards" or "most spades".
    pub(crate) fn counted_for(&self, majority: Reason, seat: Seat) -> CardSet {
        match majority {
            Reason::MostSpades => self.final_cards(seat) & SPADES,
            _ => self.final_cards(seat),
        }
    }

    fn counts(&self, majority: Reason) -> impl Iterator<Item = usize> + Clone {
        (0..self.rules.sides(self.seats)).map(move |side| self.counted_for(majority, side).len())
    }

    pub(crate) fn majorities(&self) -> Majorities {
        MAJORITIES.map(|reason| sole_best(self.counts(reason)))
    }

    pub fn ties(&self) -> Ties {
        self.majorities().map(|winner| winner.is_none())
    }

    /// The score items that are certain, seat by seat.
    pub fn score(&self) -> Vec<Item> {
        self.estimated_score(Estimate::Least)
    }

    /// The least and the most that a player has scored. They differ if earlier rounds are unknown.
    pub fn points_scored(&self, seat: Seat) -> RangeInclusive<i64> {
        let majorities = self.majorities();
        let points = |estimate| self.estimated_points(seat, majorities, estimate);
        points(Estimate::Least)..=points(Estimate::Most)
    }

    fn estimated_points(&self, seat: Seat, majorities: Majorities, estimate: Estimate) -> i64 {
        let mut sum = Sum::default();
        let takings = self.takings(seat, majorities);
        self.rules
            .award(seat, &takings, &self.standing, estimate, &mut sum);
        sum.0
    }

    fn estimated_score(&self, estimate: Estimate) -> Vec<Item> {
        let majorities = self.majorities();
        let mut items = Vec::with_capacity(16);
        for seat in 0..self.seats {
            let takings = self.takings(seat, majorities);
            self.rules
                .award(seat, &takings, &self.standing, estimate, &mut items);
        }
        items
    }

    fn takings(&self, seat: Seat, majorities: Majorities) -> Takings {
        Takings {
            has_most: majorities.map(|winner| winner == Some(self.rules.side_of(seat))),
            last_take: self.side_took_last(seat).then(|| self.table()),
            has_ended_early: self.has_ended_early(),
            ..self.with_sweeps(seat, self.final_cards(seat))
        }
    }

    pub(super) fn with_sweeps(&self, seat: Seat, cards: CardSet) -> Takings {
        let won = self.won_by_side(seat);
        let fewest_sweeps = if self.rules.sweeps_cancel {
            (0..self.seats).map(|it| self.sweeps_of(it)).min()
        } else {
            None
        };
        Takings {
            sweeps: won.sweeps,
            earlier_sweeps: won.earlier_sweeps,
            fewest_sweeps: fewest_sweeps.unwrap_or(0),
            ..Takings::of(cards)
        }
    }

    /// Whether a sweep of this round is sure to be worth something, unless it is cancelled.
    pub(crate) fn can_sweeps_score(&self) -> bool {
        self.rules.sweep_points != 0
            && !self.has_ended_early()
            && self.standing.do_sweeps_count(self.rules, Estimate::Least)
    }

    pub fn sweeps_of(&self, seat: Seat) -> i64 {
        let won = self.won_by_side(seat);
        won.earlier_sweeps + won.sweeps.len() as i64
    }

    /// Whether a sweep that has been made will score, whatever follows.
    fn are_sweeps_safe(&self) -> bool {
        !self.rules.sweeps_cancel && self.rules.finish != Finish::AtOnce
    }

    /// A player's points that no later play can change. At the round's end, those are all of them.
    pub fn safe_points(&self, seat: Seat) -> i64 {
        if self.is_over() {
            return self.estimated_points(seat, self.majorities(), Estimate::Least);
        }
        let mut sum = Sum::default();
        let takings = self.with_sweeps(seat, self.won_by_side(seat).cards);
        self.rules.award_cards(seat, &takings, &mut sum);
        if self.are_sweeps_safe() && self.standing.do_sweeps_count(self.rules, Estimate::Least) {
            self.rules.award_sweeps(seat, &takings, &mut sum);
        }
        sum.0
    }

    /// The lowest and highest points that a player can still end the round with, if their side has
    /// at most `plays_left` more plays.
    pub fn points_in_reach(&self, seat: Seat, plays_left: usize) -> RangeInclusive<i64> {
        let won: CardSet = self.won.iter().map(|won| won.cards).collect();
        let if_the_rest_goes_to = |winner: Seat, estimate| {
            let mut end = Position {
                last_taker: Some(winner),
                ..*self.position
            };
            end.won[winner].cards |= CardSet::PACK - won;
            let mut items = end.under(self.rules).estimated_score(estimate);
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
        let tied_at = MAJORITIES.map(|reason| {
            let is_tied = sole_best(self.counts(reason)).is_none();
            if is_tied {
                self.counts(reason).max()
            } else {
                None
            }
        });
        let has_sweeps = (0..self.seats).any(|seat| self.sweeps_of(seat) > 0);
        let mut unawarded = self.rules.unawarded(&self.standing, tied_at, has_sweeps);
        if self.last_taker.is_none() {
            unawarded.push(Unawarded::NoTake);
        }
        unawarded
    }
}
