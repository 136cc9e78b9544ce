//! B12: every score that a shown hand could have. Melds laid during play cannot be broken up, so a
//! hand may score less than its best arrangement.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::banting::{Clause, Close, Position, State};
use crate::cards::{Card, CardSet};
use crate::rules::{AnyPosition, Budget, Seat, Sum};

/// The step limit. It is enough for any hand of twelve cards, and for most that are larger.
const EFFORT: u64 = 60_000;
/// The most cards of a hand that is scored anew for each card that a hidden one could be.
const LARGEST_TO_FILL: usize = 9;
/// What it costs to set such a hand up, besides its search.
const STEPS_OF_A_FILLING: u64 = 20;

impl State<'_> {
    /// A player's points, if the record shows enough.
    pub fn points(&self, seat: Seat) -> Option<i64> {
        let mut sum = Sum::default();
        self.score(seat, &mut sum)?;
        Some(sum.0)
    }

    /// The points for each way in which the player could have laid more melds, lowest first. None
    /// if there are too many ways to try.
    pub fn points_by_laying(&self, seat: Seat) -> Option<Vec<i64>> {
        let holding = self.holding(seat);
        let mut melds = self.melder.possible_melds(&holding);
        melds.retain(|meld| meld.meets(holding.hand.known));
        let mut search = Layings {
            seat,
            points: BTreeSet::new(),
            budget: Budget::of(EFFORT),
        };
        let effort = &self.melder.effort;
        effort.not_counting(|| search.lay_more(*self, &melds))?;
        effort.add(search.budget.spent);
        Some(search.points.into_iter().collect())
    }

    /// The position with each card that a player's one hidden card could be. None for any other
    /// hand, or for one that is too large to try.
    pub fn with_any_card(&self, seat: Seat) -> Option<impl Iterator<Item = Position>> {
        let holding = self.holding(seat);
        let can_try = holding.hand.hidden == 1
            && holding.cards().len() < LARGEST_TO_FILL
            && !holding.is_spoiled;
        can_try.then(|| {
            self.unseen.iter().filter_map(move |card| {
                let mut position = *self.position;
                position.reveal(seat, card.into()).ok().map(|()| position)
            })
        })
    }

    /// The position with each card that could have gone face down, if a close does not name it.
    pub fn with_any_closing_card(&self) -> Option<impl Iterator<Item = Position>> {
        let close = self.close.filter(|close| close.face_down.is_none())?;
        let mut cards: Vec<Card> = self.unseen.by_rank().collect();
        cards.dedup_by_key(|card| self.melder.closing_points(*card));
        Some(cards.into_iter().map(move |card| {
            let mut position = *self.position;
            position.close = Some(Close {
                face_down: Some(card),
                ..close
            });
            position
        }))
    }

    /// Collects the results of `points_of` for each card that the one hidden card could be, lowest
    /// first. It stops early once `wanted` is among them.
    pub fn points_with_any_card(
        &self,
        seat: Seat,
        wanted: i64,
        points_of: impl Fn(State<'_>) -> Option<Vec<i64>>,
    ) -> Option<Vec<i64>> {
        let mut points = BTreeSet::new();
        for position in self.with_any_card(seat)? {
            points.extend(points_of(position.under(self.melder))?);
            self.melder.effort.add(STEPS_OF_A_FILLING);
            if points.contains(&wanted) {
                break;
            }
        }

        (!points.is_empty()).then(|| points.into_iter().collect())
    }

    /// Bounds that hold whatever the hidden cards are, unless the player closes from the top.
    pub fn points_at_a_glance(&self, seat: Seat) -> RangeInclusive<i64> {
        let rules = self.rules();
        let holding = self.holding(seat);
        let known = holding.cards().len() as i64;
        let hidden = holding.hand.hidden as i64;
        let dearest = rules.values.into_iter().max().unwrap_or_default();
        let closing = match self.close {
            Some(close) if close.seat == seat => rules.closing.into_iter().max(),
            _ => None,
        };
        // Hidden cards may also hide whether a ceki was fed.
        let least = self.least_points(seat)
            - hidden * dearest.max(self.melder.burnt_cost())
            - self.melder.highest_fed_cost();
        least..=(known + hidden) * dearest + closing.unwrap_or_default()
    }

    /// No way of laying a player's cards gives less than having all of them loose.
    pub fn least_points(&self, seat: Seat) -> i64 {
        -self.melder.loose_cost(self.holding(seat).cards()) - self.penalties(seat)
    }

    /// The points that a close from the top can give the player, whatever their cards.
    pub fn top_close_points(&self, seat: Seat) -> Vec<i64> {
        let points = self.rules().top.map(|top| top - self.penalties(seat));
        BTreeSet::from(points).into_iter().collect()
    }
}

struct Layings {
    seat: Seat,
    points: BTreeSet<i64>,
    budget: Budget,
}

impl Layings {
    /// Notes the points of `state`, and of each choice of `melds` laid as well. None once the
    /// budget is spent.
    fn lay_more(&mut self, state: State<'_>, melds: &[CardSet]) -> Option<()> {
        let is_closer = state.close.is_some_and(|close| close.seat == self.seat);
        if state.hand(self.seat).is_empty() && !is_closer {
            return Some(());
        }
        let steps_before = state.melder.effort.steps();
        self.points.extend(state.points(self.seat));
        self.budget
            .spend(1 + state.melder.effort.steps() - steps_before);
        for (at, &meld) in melds.iter().enumerate() {
            if self.budget.is_spent() {
                return None;
            }
            let after = state.after(self.seat, Clause::Meld(meld));
            let later = melds[at + 1..].iter().copied();
            self.lay_more(
                after.under(state.melder),
                &later.filter(|other| !other.meets(meld)).collect::<Vec<_>>(),
            )?;
        }
        Some(())
    }
}
