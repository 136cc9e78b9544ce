//! Ratings from who finished ahead of whom: a Bradley-Terry model, fitted to all games at once.

use std::cmp::Ordering;
use std::f64::consts::LN_10;

use super::hessian::Hessian;
use crate::sorting::OrderBy;

const AVERAGE: f64 = 1500.0;
/// Rating points for one unit of strength (log-odds). As in Elo, a lead of 400 points means odds of
/// ten to one.
const SCALE: f64 = 400.0 / LN_10;
/// The standard deviation of the Gaussian prior on strengths. The prior keeps the rating finite for
/// a player who has never lost.
const PRIOR_DEVIATION: f64 = 200.0 / SCALE;
/// The weight of a two-player game. With it, the weights for up to five players are integers too.
const WHOLE_GAME: u64 = 120;
const MOST_STEPS: usize = 100;
/// The most that one Newton step may change a strength. This damping prevents overshooting.
const LONGEST_STEP: f64 = 1.0;
const TOLERANCE: f64 = 1e-7;
/// The largest group that gets exact standard errors, which take one linear solve for each player.
const MOST_FOR_EXACT_ERRORS: usize = 200;

/// How two players have fared against each other.
#[derive(Clone, Copy, Default)]
pub(super) struct Meetings {
    /// The number of games in which the first player finished ahead of the second, level, and
    /// behind.
    pub ahead: u64,
    pub level: u64,
    pub behind: u64,
    /// The summed weights of the games ahead, level and behind.
    weights: [u64; 3],
}

impl Meetings {
    /// The weight of one pairwise comparison in a game with this many players and sides. A place
    /// among four says more than a place among two, but not three times as much, because its three
    /// comparisons are correlated. The factor 3 / (sides + 1) gives the right standard errors for
    /// equally strong players.
    pub fn weight(players: usize, sides: usize) -> u64 {
        let players = players.max(1) as u64;
        let sides = sides as u64;
        WHOLE_GAME * 3 * sides / ((sides + 1) * players)
    }

    pub fn add(&mut self, first_against_second: Ordering, weight: u64) {
        let (games, at) = match first_against_second {
            Ordering::Greater => (&mut self.ahead, 0),
            Ordering::Equal => (&mut self.level, 1),
            Ordering::Less => (&mut self.behind, 2),
        };
        *games += 1;
        self.weights[at] += weight;
    }

    /// From the second player's side.
    pub fn reversed(mut self) -> Meetings {
        (self.ahead, self.behind) = (self.behind, self.ahead);
        self.weights.reverse();
        self
    }

    /// The weighted number of games, where a two-player game counts as 1.
    fn games(self) -> f64 {
        self.weights.iter().sum::<u64>() as f64 / WHOLE_GAME as f64
    }

    /// The weighted number of games that the first player has won. A tie counts as half.
    fn wins(self) -> f64 {
        (2 * self.weights[0] + self.weights[1]) as f64 / (2 * WHOLE_GAME) as f64
    }
}

/// The indices of two players, and their results against each other.
pub(super) type Pair = (usize, usize, Meetings);

#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub points: i64,
    /// The standard error of the rating, relative to the group's average.
    pub error: i64,
    /// The player's connected component: players are in one group if a chain of games joins them.
    /// Groups are numbered from 1, largest first.
    pub group: usize,
}

/// Rates the players `0..players`. A player without a rated game gets `None`.
pub(super) fn rate(players: usize, pairs: &[Pair]) -> Vec<Option<Rating>> {
    let mut pairs_of = vec![Vec::new(); players];
    for &(one, other, meetings) in pairs.iter().filter(|pair| pair.2.games() > 0.0) {
        pairs_of[one].push((other, meetings));
        pairs_of[other].push((one, meetings.reversed()));
    }
    let mut ratings = vec![None; players];
    let mut place_in_group = vec![0; players];
    for (group, members) in (1..).zip(groups(&pairs_of)) {
        for (place, &player) in members.iter().enumerate() {
            place_in_group[player] = place;
        }
        let mut own_pairs = Vec::new();
        for &one in &members {
            for &(other, meetings) in pairs_of[one].iter().filter(|it| one < it.0) {
                own_pairs.push((place_in_group[one], place_in_group[other], meetings));
            }
        }
        let strengths = fit(members.len(), &own_pairs);
        let errors = errors(&hessian(&strengths, &own_pairs), members.len());
        for (place, &player) in members.iter().enumerate() {
            ratings[player] = Some(Rating {
                points: (AVERAGE + SCALE * strengths[place]).round() as i64,
                error: (SCALE * errors[place]).round() as i64,
                group,
            });
        }
    }
    ratings
}

/// The connected components of the graph of who has played whom, largest first. A player without a
/// rated game is in none.
fn groups(pairs_of: &[Vec<(usize, Meetings)>]) -> Vec<Vec<usize>> {
    let mut groups = Vec::new();
    let mut is_placed = vec![false; pairs_of.len()];
    for first in (0..pairs_of.len()).filter(|&it| !pairs_of[it].is_empty()) {
        let mut members = Vec::new();
        let mut waiting = vec![first];
        while let Some(player) = waiting.pop() {
            if !std::mem::replace(&mut is_placed[player], true) {
                members.push(player);
                waiting.extend(pairs_of[player].iter().map(|it| it.0));
            }
        }
        groups.extend(Some(members).filter(|it| !it.is_empty()));
    }
    groups.order_by(|members| std::cmp::Reverse(members.len()));
    groups
}

/// The Bradley-Terry probability that `one` finishes ahead of `other`.
fn chance(strengths: &[f64], one: usize, other: usize) -> f64 {
    1.0 / (1.0 + (strengths[other] - strengths[one]).exp())
}

/// The Hessian of the negative log-posterior at these strengths.
fn hessian(strengths: &[f64], pairs: &[Pair]) -> Hessian {
    let weighted = |&(one, other, meetings): &Pair| {
        let chance = chance(strengths, one, other);
        (one, other, meetings.games() * chance * (1.0 - chance))
    };
    Hessian {
        prior_precision: PRIOR_DEVIATION.powi(-2),
        pairs: pairs.iter().map(weighted).collect(),
    }
}

/// The maximum a posteriori strengths, by Newton's method. A player's gradient is their actual wins
/// minus their expected wins, plus the prior's term.
fn fit(players: usize, pairs: &[Pair]) -> Vec<f64> {
    let mut strengths = vec![0.0; players];
    for _ in 0..MOST_STEPS {
        let hessian = hessian(&strengths, pairs);
        let mut gradient: Vec<f64> = strengths
            .iter()
            .map(|it| -it * hessian.prior_precision)
            .collect();
        for &(one, other, meetings) in pairs {
            let surplus = meetings.wins() - meetings.games() * chance(&strengths, one, other);
            gradient[one] += surplus;
            gradient[other] -= surplus;
        }
        let step = hessian.solve(&gradient);
        let longest = step.iter().map(|it| it.abs()).fold(0.0, f64::max);
        let share = LONGEST_STEP / longest.max(LONGEST_STEP);
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change * share;
        }
        if longest < TOLERANCE {
            break;
        }
    }
    strengths
}

/// The standard error of each strength relative to the group's average, from the inverse of the
/// Hessian. A very large group uses only the Hessian's diagonal, as an approximation.
fn errors(hessian: &Hessian, players: usize) -> Vec<f64> {
    if players > MOST_FOR_EXACT_ERRORS {
        let diagonal = hessian.diagonal(players);
        return diagonal.iter().map(|it| it.powf(-0.5)).collect();
    }
    let error = |player: usize| {
        let mut contrast = vec![-1.0 / players as f64; players];
        contrast[player] += 1.0;
        hessian.solve(&contrast)[player].sqrt()
    };
    (0..players).map(error).collect()
}
