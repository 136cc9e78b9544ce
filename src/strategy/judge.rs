//! Compares the moves of one position.
//!
//! The move that looks best on some samples is partly the luckiest on them, so its lead there is too
//! large. The judge therefore chooses the best move on one set of worlds, and measures a loss on another.

use super::estimate::{Estimate, in_hundredths};
use super::grade::{Grade, least_inaccuracy};
use super::sight::{Sight, Skill, Trial};
use super::worlds::{Dealer, MOST_MOVES};
use crate::game::{Dice, Move, State};
use crate::rules::Budget;
use crate::sorting::OrderBy;

/// A result from fewer worlds than this was cut short. To reach it, the steps may be overspent fourfold.
const FEWEST_WORLDS: usize = 24;
const MOST_OVERSPENT: u64 = 4;
/// How many times the steps of choosing may go into measuring a loss. Most losses need far fewer.
const MEASURING: u64 = 8;
/// The steps for solving a last deal, for each unit of effort.
const STEPS_TO_SOLVE: u64 = 200_000;
/// A lead of fewer standard errors is noise.
const CLEAR_LEAD: f64 = 2.0;

/// The three uses of samples, whose dice must not depend on each other.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Choosing,
    Measuring,
    Luck,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Judge {
    /// The work is in proportion to it.
    pub effort: u32,
    /// Another seed gives other samples.
    pub seed: u64,
}

/// How far a result can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Precision {
    Exact,
    Sampled,
    /// There were too many moves, or too few steps.
    CutShort,
}

/// What a move cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Weighing {
    /// The move itself, if no other is clearly better.
    pub best: Move,
    pub loss: f64,
    pub grade: Grade,
    pub precision: Precision,
}

/// The legal moves with their values, the best first.
pub(crate) struct Ranking {
    pub moves: Vec<(Move, f64)>,
    pub precision: Precision,
}

/// A series of random worlds, within a number of steps.
struct Sampler<'a> {
    sight: &'a Sight,
    dealer: Dealer,
    budget: Budget,
    steps: u64,
    worlds: usize,
}

impl Sampler<'_> {
    /// The value of each trial in the next world, or `None` once the steps are spent.
    fn next(&mut self, trials: &[Trial]) -> Option<Vec<f64>> {
        let needs_more =
            self.worlds < FEWEST_WORLDS && self.budget.spent < MOST_OVERSPENT * self.steps;
        if trials.is_empty() || (self.budget.is_spent() && !needs_more) {
            return None;
        }
        self.worlds += 1;
        Some(
            self.sight
                .try_in_a_world(trials, &mut self.dealer, &mut self.budget),
        )
    }

    fn is_cut_short(&self) -> bool {
        (1..FEWEST_WORLDS).contains(&self.worlds)
    }
}

impl Default for Judge {
    fn default() -> Judge {
        Judge {
            effort: Judge::USUAL_EFFORT,
            seed: 0,
        }
    }
}

impl Judge {
    pub const USUAL_EFFORT: u32 = 10;

    pub(super) fn dice(&self, fingerprint: u64, stream: Stream) -> Dice {
        Dice::new(
            fingerprint ^ self.seed.wrapping_mul(0xd1b5_4a32_d192_ed03),
            stream as u64,
        )
    }

    /// The steps for one question about one position. A step of Banting takes several times as long.
    pub(super) fn steps(&self, state: State<'_>) -> u64 {
        let steps = match state {
            State::Casino(state) if state.seats == 2 => 4000,
            State::Casino(_) => 8000,
            State::Banting(_) => 3600,
        };
        steps * u64::from(self.effort)
    }

    fn sampler<'a>(&self, sight: &'a Sight, stream: Stream) -> Sampler<'a> {
        let times = if matches!(stream, Stream::Measuring) {
            MEASURING
        } else {
            1
        };
        let steps = times * self.steps(sight.state());
        let dealer = Dealer::new(self.dice(sight.fingerprint(), stream));
        Sampler {
            sight,
            dealer,
            budget: Budget::of(steps),
            steps,
            worlds: 0,
        }
    }

    fn solve(&self, sight: &Sight, moves: &[Move]) -> Option<Vec<f64>> {
        let steps = STEPS_TO_SOLVE * u64::from(self.effort);
        (sight.is_all_known() && moves.len() < MOST_MOVES).then(|| sight.solve(moves, steps))?
    }

    /// The best move. Returns `None` if there is no legal one.
    pub fn choose(&self, sight: &Sight) -> Option<Move> {
        let moves = contenders(sight);
        match (moves.len() > 1)
            .then(|| self.solve(sight, &moves))
            .flatten()
        {
            Some(values) => Some(moves[best_of(&values)]),
            None => race(&moves, &mut self.sampler(sight, Stream::Choosing)),
        }
    }

    /// The best move, if there is a choice.
    pub fn advise(&self, sight: &Sight) -> Option<Move> {
        (sight.legal_moves().len() > 1).then(|| self.choose(sight))?
    }

    /// Returns `None` if the move was forced.
    pub fn weigh(&self, sight: &Sight, played: Move) -> Option<Weighing> {
        let legal = sight.legal_moves();
        if legal.len() < 2 {
            return None;
        }
        let moves = contenders(sight);
        let with_played = [&[played], &moves[..]].concat();
        let (best, loss, precision) = match self.solve(sight, &with_played) {
            Some(values) => {
                let best = best_of(&values);
                (
                    with_played[best],
                    values[best] - values[0],
                    Precision::Exact,
                )
            }
            None => {
                let mut choosing = self.sampler(sight, Stream::Choosing);
                let mut measuring = self.sampler(sight, Stream::Measuring);
                let best = race(&moves, &mut choosing).unwrap_or(played);
                let loss = measure(best, played, &mut measuring);
                (
                    best,
                    loss,
                    precision_of(sight, &legal, [&choosing, &measuring]),
                )
            }
        };
        let loss = in_hundredths(loss);
        Some(Weighing {
            best: if loss > 0.0 { best } else { played },
            loss,
            grade: Grade::of(loss, least_inaccuracy(sight.state())),
            precision,
        })
    }

    /// The values of all the legal moves, from the same worlds.
    pub fn rank(&self, sight: &Sight) -> Ranking {
        let legal = sight.legal_moves();
        let (values, precision) = match self.solve(sight, &legal) {
            Some(values) => (values, Precision::Exact),
            None => {
                let mut choosing = self.sampler(sight, Stream::Choosing);
                let mut measuring = self.sampler(sight, Stream::Measuring);
                let best = race(&contenders(sight), &mut choosing);
                let trials: Vec<Trial> = legal
                    .iter()
                    .map(|&it| trial_of(it, best.unwrap_or(it)))
                    .collect();
                let mut estimates = vec![Estimate::default(); trials.len()];
                while let Some(values) = measuring.next(&trials) {
                    for (estimate, value) in estimates.iter_mut().zip(values) {
                        estimate.add(value);
                    }
                }
                let precision = precision_of(sight, &legal, [&choosing, &measuring]);
                (estimates.iter().map(Estimate::mean).collect(), precision)
            }
        };
        let mut moves: Vec<(Move, f64)> = legal
            .into_iter()
            .zip(values.into_iter().map(in_hundredths))
            .collect();
        moves.order_by(|it| (-100.0 * it.1).round() as i64);
        Ranking { moves, precision }
    }
}

fn precision_of(sight: &Sight, legal: &[Move], samplers: [&Sampler<'_>; 2]) -> Precision {
    let has_too_few_worlds = samplers.iter().any(|it| it.is_cut_short());
    match has_too_few_worlds || legal.len() == MOST_MOVES || sight.is_all_known() {
        true => Precision::CutShort,
        false => Precision::Sampled,
    }
}

/// Tries the moves in more and more worlds, and drops those that can hardly be better than the leader.
fn race(moves: &[Move], sampler: &mut Sampler<'_>) -> Option<Move> {
    let too_little_to_matter = least_inaccuracy(sampler.sight.state()) / 25.0;
    let mut trials: Vec<Trial> = moves
        .iter()
        .map(|&made| Trial { made, then: None })
        .collect();
    let mut results = vec![Vec::new(); trials.len()];
    let leader =
        |results: &[Vec<f64>]| best_of(&Vec::from_iter(results.iter().map(|it| it.iter().sum())));
    while trials.len() > 1
        && let Some(values) = sampler.next(&trials)
    {
        for (results, value) in results.iter_mut().zip(values) {
            results.push(value);
        }
        if sampler.worlds.is_multiple_of(FEWEST_WORLDS) && !sampler.dealer.owes_a_turn() {
            let leader = leader(&results);
            let ahead = results[leader].clone();
            for at in (0..trials.len()).rev().filter(|&at| at != leader) {
                let lead = Estimate::of_lead(&ahead, &results[at]);
                if CLEAR_LEAD * lead.error() - lead.mean() < too_little_to_matter {
                    trials.remove(at);
                    results.remove(at);
                }
            }
        }
    }
    Some(trials.get(leader(&results))?.made)
}

/// The lead of `best` over `played`, or 0 if that is within the noise. It goes on sampling while the
/// loss is rough, or could lie on either side of being flagged.
fn measure(best: Move, played: Move, sampler: &mut Sampler<'_>) -> f64 {
    let flagged = least_inaccuracy(sampler.sight.state());
    let trials = [best, played].map(|made| trial_of(made, best));
    let mut loss = Estimate::default();
    while best.without_its_call() != played.without_its_call()
        && let Some(values) = sampler.next(&trials)
    {
        loss.add(values[0] - values[1]);
        let is_on_one_side = (loss.mean() - flagged).abs() > 3.0 * loss.error();
        let is_fine = loss.error() < loss.mean().max(flagged) / 5.0;
        if sampler.worlds >= 2 * FEWEST_WORLDS && is_on_one_side && is_fine {
            break;
        }
    }
    if loss.mean() > CLEAR_LEAD * loss.error() {
        loss.mean()
    } else {
        0.0
    }
}

/// The place of the highest value, or of the first of them.
fn best_of(values: &[f64]) -> usize {
    (1..values.len()).fold(
        0,
        |best, at| if values[at] > values[best] { at } else { best },
    )
}

/// The moves that could be best. The greedy one is first, and so wins a tie. Laying a meld before it is
/// needed scores nothing more, so such a move is not among them.
fn contenders(sight: &Sight) -> Vec<Move> {
    let mut moves = sight.legal_moves();
    if moves
        .iter()
        .any(|it| matches!(it.without_its_call(), Move::Discard(_)))
    {
        moves.retain(|it| !matches!(it, Move::Meld(_)));
    }
    if moves.len() > 1 {
        let greedy = sight.quick_choice(Skill::Greedy);
        moves.order_by(|&it| Some(it) != greedy);
    }
    moves
}

/// A meld that is laid early is followed by the best ending, so that it is not blamed for a worse one.
fn trial_of(made: Move, best: Move) -> Trial {
    let is_early = matches!(made, Move::Meld(_)) && !matches!(best, Move::Meld(_));
    Trial {
        made,
        then: is_early.then_some(best),
    }
}
