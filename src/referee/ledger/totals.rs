//! The running totals, both as the rules give them and as the players wrote them.

use super::claims::{Claims, check_amounts};
use crate::banting::Knockout;
use crate::game::{ForEach, GameRules, Numbers, Scoreboard, Seating, sums};
use crate::record::Amount;
use crate::referee::{Finding, Possible, Problem};
use crate::rules::MAX_SEATS;
use crate::sorting::OrderBy;

/// Each player's number in two versions: `right` by the rules, and `tables` as the players wrote
/// it. A claim that agrees with either is accepted, so that one slip in addition is not reported
/// again in every later total.
#[derive(Clone, Default)]
pub(crate) struct RightAndWritten {
    pub right: Numbers,
    pub tables: Numbers,
}

/// The least and the most that each total can be, before any knock-out.
#[derive(Clone)]
struct TotalBounds(ForEach<Option<(i64, i64)>>);

impl TotalBounds {
    /// Sets the bounds to the totals `before` plus the round's points, wide enough to cover both
    /// the right and the written numbers.
    pub fn add_round(
        &mut self,
        before: &RightAndWritten,
        points: &RightAndWritten,
        possible: &[Possible],
    ) {
        for (seat, reach) in self.0.iter_mut().enumerate().take(points.right.len()) {
            let had = before.bounds(seat).or(*reach);
            let added = points.bounds(seat).or_else(|| possible[seat].bounds());
            *reach = had
                .zip(added)
                .map(|(had, added)| (had.0 + added.0, had.1 + added.1));
        }
    }
}

/// The inputs from which `Totals::infer` works out the totals after a round.
pub(crate) struct RoundToTotal<'a, 'record> {
    pub before: RightAndWritten,
    pub points: &'a RightAndWritten,

    pub claims: &'a Claims<'record>,
}

impl RightAndWritten {
    /// The lower and the higher of a player's two numbers.
    fn bounds(&self, seat: usize) -> Option<(i64, i64)> {
        let right = self.right[seat]?;
        let tables = self.tables[seat]?;
        Some((right.min(tables), right.max(tables)))
    }
}

/// The game's scoreboard, and beside it the totals as the table has written them down.
#[derive(Clone)]
pub(crate) struct Totals {
    pub scoreboard: Scoreboard,
    pub tables: Numbers,
    reach: TotalBounds,
    /// Partners have played together throughout, and so have one total.
    are_pairs_fixed: bool,
}

impl Totals {
    pub fn new(scoreboard: Scoreboard) -> Totals {
        Totals {
            tables: scoreboard.totals.clone(),
            reach: TotalBounds(scoreboard.totals.iter().map(|_| None).collect()),
            are_pairs_fixed: true,
            scoreboard,
        }
    }

    /// Goes on to the next round's seating.
    pub fn reseat(&mut self, seating: &Seating) {
        if seating.takeovers.is_empty() && seating.seated() == self.scoreboard.seating().seated() {
            return;
        }
        let reseating = self.scoreboard.reseat(seating);
        reseating.carry(&mut self.tables, Some(0));
        reseating.carry(&mut self.reach.0, None);
        self.are_pairs_fixed &= reseating.keeps(seating.seats());
    }

    /// Makes the totals of those at the table unknown.
    pub fn forget(&mut self) {
        let seats = self.scoreboard.seating().seats();
        self.scoreboard.totals[..seats].fill(None);
    }
    pub fn both(&self) -> RightAndWritten {
        RightAndWritten {
            right: self.scoreboard.totals.clone(),
            tables: self.tables.clone(),
        }
    }

    /// Adds a round's points to these totals.
    pub fn add_round(
        &mut self,
        rules: &GameRules,
        points: &RightAndWritten,
        possible: &[Possible],
    ) -> Vec<Knockout> {
        self.reach.add_round(&self.both(), points, possible);
        let agree = self.tables == self.scoreboard.totals && points.tables == points.right;
        let knockouts = self.scoreboard.add_points(&points.right);
        if agree {
            self.tables.clone_from(&self.scoreboard.totals);
        } else {
            rules.add_round(&mut self.tables, &points.tables);
        }
        knockouts
    }

    /// Fills in the totals that the round's points leave unknown but its `total` line settles, and
    /// adds any knock-outs that this reveals. Returns the possible values of each unknown total.
    pub fn infer(
        &mut self,
        rules: &GameRules,
        round: RoundToTotal<'_, '_>,
        knockouts: &mut Vec<Knockout>,
    ) -> [Possible; MAX_SEATS] {
        let RoundToTotal {
            before,
            points,
            claims,
        } = round;
        let mut possible: [Possible; MAX_SEATS] = Default::default();
        if !self.scoreboard.totals.contains(&None) {
            return possible;
        }
        // The players computed the `total` line from their own numbers, so start from those.
        let mut added = sums(&before.tables, &points.tables);
        match rules {
            GameRules::Casino(_) => {
                for (possible, reach) in possible.iter_mut().zip(&self.reach.0) {
                    if let Some((least, most)) = *reach {
                        *possible = Possible::Within(least..=most);
                    }
                }
            }
            GameRules::Banting(rules) => {
                for (seat, added) in added.iter_mut().enumerate() {
                    match (*added, claims.total_of(seat)) {
                        (Some(kept), _) => possible[seat] = kept_or_zero(kept),
                        (None, claim) => {
                            // Earlier knock-outs are not known unless the last total is.
                            if let Some((least, most)) = before.bounds(seat).and(self.reach.0[seat])
                            {
                                possible[seat] = Possible::Within(least.min(0)..=most.max(0));
                            }
                            *added = claim
                                .filter(|it| possible[seat].allows(it.points))
                                .and_then(|it| rules.before_knockout(it.points))
                        }
                    }
                }
                let mut shown = rules.knock_out(&before.tables[..added.len()], &mut added);
                shown.retain(|knockout| self.scoreboard.totals[knockout.seat].is_none());
                knockouts.extend(shown);
                knockouts.order_by(|knockout| knockout.seat);
                for (seat, total) in added.into_iter().enumerate() {
                    self.scoreboard.totals[seat] = self.scoreboard.totals[seat].or(total);
                    self.tables[seat] = self.tables[seat].or(total);
                }
            }
        }
        possible
    }

    /// Whether a `total` line gives new totals, and does not just repeat those that stand.
    pub fn are_moved_on_by(&self, claims: &Claims<'_>) -> bool {
        let differs = |claim: &Amount| {
            let books = [self.scoreboard.totals[claim.seat], self.tables[claim.seat]];
            books
                .iter()
                .all(|total| total.is_some_and(|it| it != claim.points))
        };
        claims.totals.iter().flat_map(|line| line.says).any(differs)
    }

    /// A total that is written for one partner is the other's too.
    pub fn share_between_partners(&mut self, rules: &GameRules) {
        if !self.are_pairs_fixed {
            return;
        }
        for book in [&mut self.scoreboard.totals, &mut self.tables] {
            for seat in 0..book.len() {
                book[seat] = book[seat].or_else(|| book[rules.partner_of(seat)?]);
            }
        }
    }

    /// Checks the `total` lines of a round against these totals.
    pub fn check_totals(&mut self, claims: &Claims<'_>, possible: &[Possible]) -> Vec<Finding> {
        let check = |claim| {
            check_amounts(
                claim,
                &mut self.scoreboard.totals,
                &mut self.tables,
                possible,
                Problem::TotalMismatch,
            )
        };
        claims.totals.iter().filter_map(check).collect()
    }
}

/// The possible Banting totals of a player who may have been knocked out: `kept` or 0.
fn kept_or_zero(kept: i64) -> Possible {
    Possible::OneOf(vec![kept.min(0), kept.max(0)])
}
