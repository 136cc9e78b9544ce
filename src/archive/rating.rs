//! Ratings from who finished ahead of whom: a Bradley-Terry model, fitted to all games at once.

use std::cmp::Ordering;
use std::f64::consts::LN_10;

use super::springs::Springs;
use crate::sorting::OrderBy;

const AVERAGE: f64 = 1500.0;
/// Points for one unit of strength. A lead of 400 points is odds of ten to one, as in chess.
const SCALE: f64 = 400.0 / LN_10;
/// How far players are taken to spread before any game. It keeps the rating of one who has never
/// lost finite.
const SPREAD: f64 = 200.0 / SCALE;
/// What the one comparison of a game for two weighs. Every other weight is a whole number too.
const WHOLE_GAME: u64 = 120;
const MOST_STEPS: usize = 100;
/// No step moves a strength by more, so that none overshoots.
const LONGEST_STEP: f64 = 1.0;
const SETTLED: f64 = 1e-7;
/// An exact error takes one solution of the equations for each player.
const MOST_FOR_EXACT_ERRORS: usize = 200;

/// How two players have fared against each other.
#[derive(Clone, Copy, Default)]
pub(super) struct Meetings {
    /// The games that the first finished ahead of the second, level, and behind.
    pub ahead: u64,
    pub level: u64,
    pub behind: u64,
    /// The same by weight.
    weights: [u64; 3],
}

impl Meetings {
    /// What one comparison weighs at a table of so many. A place among four says more than a place
    /// among two, but not three times as much. With 3 / (sides + 1) the errors come out right for
    /// equal players.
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

    /// In games for two.
    fn games(self) -> f64 {
        self.weights.iter().sum::<u64>() as f64 / WHOLE_GAME as f64
    }

    /// Those of them that the first player has won, with half for a tie.
    fn wins(self) -> f64 {
        (2 * self.weights[0] + self.weights[1]) as f64 / (2 * WHOLE_GAME) as f64
    }
}

/// Two players by their number, and their meetings.
pub(super) type Pair = (usize, usize, Meetings);

#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub points: i64,
    /// One standard error, against the group's average.
    pub error: i64,
    /// Players are in one group if a chain of games joins them. The largest is 1.
    pub group: usize,
}

/// A rating for each of so many players who has one.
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
        let errors = errors(&springs(&strengths, &own_pairs), members.len());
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

/// The largest first. A player without a rated game is in none.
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

/// That the first finishes ahead of the second.
fn chance(strengths: &[f64], one: usize, other: usize) -> f64 {
    1.0 / (1.0 + (strengths[other] - strengths[one]).exp())
}

/// How firmly the games hold the strengths together.
fn springs(strengths: &[f64], pairs: &[Pair]) -> Springs {
    let spring = |&(one, other, meetings): &Pair| {
        let chance = chance(strengths, one, other);
        (one, other, meetings.games() * chance * (1.0 - chance))
    };
    Springs {
        anchor: SPREAD.powi(-2),
        between: pairs.iter().map(spring).collect(),
    }
}

/// The likeliest strengths, by Newton's method. Wins beyond those expected push a player up.
fn fit(players: usize, pairs: &[Pair]) -> Vec<f64> {
    let mut strengths = vec![0.0; players];
    for _ in 0..MOST_STEPS {
        let springs = springs(&strengths, pairs);
        let mut forces: Vec<f64> = strengths.iter().map(|it| -it * springs.anchor).collect();
        for &(one, other, meetings) in pairs {
            let surplus = meetings.wins() - meetings.games() * chance(&strengths, one, other);
            forces[one] += surplus;
            forces[other] -= surplus;
        }
        let moves = springs.moves(&forces);
        let longest = moves.iter().map(|it| it.abs()).fold(0.0, f64::max);
        let share = LONGEST_STEP / longest.max(LONGEST_STEP);
        for (strength, moved) in strengths.iter_mut().zip(moves) {
            *strength += moved * share;
        }
        if longest < SETTLED {
            break;
        }
    }
    strengths
}

/// A strength is as unsure as it is easily moved away from the others. In a very large group the
/// others are taken to stay put.
fn errors(springs: &Springs, players: usize) -> Vec<f64> {
    if players > MOST_FOR_EXACT_ERRORS {
        let stiffness = springs.stiffness(players);
        return stiffness.iter().map(|it| it.powf(-0.5)).collect();
    }
    let error = |player: usize| {
        let mut forces = vec![-1.0 / players as f64; players];
        forces[player] += 1.0;
        springs.moves(&forces)[player].sqrt()
    };
    (0..players).map(error).collect()
}
