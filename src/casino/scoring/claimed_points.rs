//! C14: whether some round could give all its sides the points that are claimed for them.

use std::ops::RangeInclusive;

use super::score::PRIZES;
use crate::casino::settings::{Finish, FiveOfSpades, Trail};
use crate::casino::{Counted, Estimate, Rules, Standing};
use crate::rules::{Impossible, Reason};

/// The play after a sweep can only trail, so at most half of a round's 48 plays are sweeps.
const MOST_SWEEPS: i64 = 24;
/// With more earlier rounds than this whose ties are unknown, a carried-over majority could be
/// worth nearly anything, so the claims are not checked.
const MOST_UNKNOWN_TIES: i64 = 8;

/// Points that cannot be split between sides, such as the 2 for Big Casino.
struct Lump {
    /// What it may be worth. There are several values if earlier ties are not known.
    values: Vec<i64>,
    may_be_tied: bool,
}

/// All the points of a round.
struct Pool {
    lumps: Vec<Lump>,
    /// The number of points that can be shared out one at a time, such as those for aces.
    singles: i64,
    /// What a sweep is worth.
    sweep: i64,
}

impl Rules {
    /// Checks that some round could give these points. `points` has one entry for each seat, which
    /// is `None` if nothing is claimed.
    pub fn check_points(
        &self,
        standing: &Standing,
        points: &[Option<i64>],
    ) -> Result<(), Impossible> {
        let points = &points[..self.sides(points.len())];
        let Some(pool) = self.pool(standing, points.len()) else {
            return Ok(());
        };
        let mut left = points.to_vec();
        if pool.can_give(&pool.lumps, &mut left)
            || self.may_have_no_take(points)
            || self.may_have_ended_early(standing, points, &pool)
        {
            return Ok(());
        }
        let sum: i64 = points.iter().flatten().sum();
        let range = pool.range();
        Err(if sum > *range.end() {
            Impossible::TooMany(sum, *range.end())
        } else if sum < *range.start() && !points.contains(&None) {
            Impossible::TooFew(sum, *range.start())
        } else {
            Impossible::Together
        })
    }

    fn pool(&self, standing: &Standing, sides: usize) -> Option<Pool> {
        let fixed = |points| Lump {
            values: vec![points],
            may_be_tied: false,
        };
        let mut pool = Pool {
            lumps: vec![fixed(self.last_points)],
            // Each spade, and J♠ once more.
            singles: if self.each_spade { 13 + 1 } else { 0 },
            sweep: self.sweep_points * i64::from(standing.do_sweeps_count(self, Estimate::Most)),
        };
        for (reason, points, cards) in PRIZES {
            match reason {
                Reason::BigCasino => pool.lumps.push(fixed(points)),
                _ => pool.singles += points * cards.len() as i64,
            }
        }
        let least = standing.rounds_at_stake(self, Estimate::Least);
        let most = standing.rounds_at_stake(self, Estimate::Most);
        let stakes = [self.cards_points, self.spades_points];
        for (at, what) in Counted::MAJORITIES.into_iter().enumerate() {
            if most[at] - least[at] > MOST_UNKNOWN_TIES {
                return None;
            }
            pool.lumps.push(Lump {
                values: (least[at]..=most[at]).map(|it| it * stakes[at]).collect(),
                // Two sides cannot share thirteen spades evenly.
                may_be_tied: what == Counted::Cards || sides > 2,
            });
        }
        Some(pool)
    }

    /// Where nobody is ever forced to take, a round may give nothing at all.
    fn may_have_no_take(&self, points: &[Option<i64>]) -> bool {
        self.trail != Trail::LastResort
            && self.five_of_spades != FiveOfSpades::Clears
            && points.iter().flatten().all(|&it| it == 0)
    }

    /// A game that is won in mid-round gives only the points of the cards taken so far.
    fn may_have_ended_early(
        &self,
        standing: &Standing,
        points: &[Option<i64>],
        pool: &Pool,
    ) -> bool {
        let may_win = |(side, points): (usize, &Option<i64>)| match (standing.totals, points) {
            (Some(totals), Some(points)) => totals[side] + points >= self.target,
            _ => true,
        };
        let of_cards = pool.singles + PRIZES[0].1;
        self.finish == Finish::AtOnce
            && points.iter().enumerate().any(may_win)
            && points.iter().flatten().sum::<i64>() <= of_cards
    }
}

impl Pool {
    /// The fewest and the most points of all the sides together.
    fn range(&self) -> RangeInclusive<i64> {
        let sure = self.lumps.iter().filter(|it| !it.may_be_tied);
        let least: i64 = sure.filter_map(|it| it.values.first()).sum();
        let most: i64 = self.lumps.iter().filter_map(|it| it.values.last()).sum();
        self.singles + least..=self.singles + most + MOST_SWEEPS * self.sweep
    }

    /// Whether the `lumps`, the single points and some sweeps can add up to what is `left` of each
    /// claim, by backtracking over who gets each lump. A side without a claim takes the remainder.
    fn can_give(&self, lumps: &[Lump], left: &mut [Option<i64>]) -> bool {
        if left.iter().flatten().any(|&points| points < 0) {
            return false;
        }
        let Some((lump, later)) = lumps.split_first() else {
            return self.can_give_the_rest(left);
        };
        for side in 0..left.len() {
            let before = left[side];
            for value in &lump.values {
                left[side] = before.map(|points| points - value);
                let fits = self.can_give(later, left);
                left[side] = before;
                if fits {
                    return true;
                }
            }
        }
        lump.may_be_tied && self.can_give(later, left)
    }

    fn can_give_the_rest(&self, left: &[Option<i64>]) -> bool {
        let sum: i64 = left.iter().flatten().sum();
        let room = |points: &i64| points.checked_div(self.sweep).unwrap_or(0);
        let most_sweeps = MOST_SWEEPS.min(left.iter().flatten().map(room).sum());
        if left.contains(&None) {
            return sum - most_sweeps * self.sweep <= self.singles;
        }
        (0..=most_sweeps).any(|sweeps| sum - sweeps * self.sweep == self.singles)
    }
}
