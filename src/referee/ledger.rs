//! The totals and the winner, from round to round.

use arrayvec::ArrayVec;

use super::claims::{Claims, check_amounts};
use super::replayed::{Ending, Footing, Replayed};
use super::sequence::{Numbering, left_open};
use super::unchecked::Unchecked;
use super::{Finding, Numbers, Problem, RoundResult};
use crate::banting::Knockout;
use crate::record::{GameRules, Record, Written};
use crate::rules::{MAX_SEATS, Seat, sole_best, winner_at};

fn all_known(numbers: &Numbers) -> Option<ArrayVec<i64, MAX_SEATS>> {
    numbers.iter().copied().collect()
}

pub(super) struct Ledger<'a> {
    record: &'a Record,
    rules: &'a GameRules,
    totals: Numbers,
    /// The totals as the table has them. A claim that only carries an earlier slip on is no new
    /// mistake.
    table_totals: Numbers,
    /// Who has won, and in which round.
    winner: Option<(Seat, usize)>,
    has_reported_game_over: bool,
    is_last_round_finished: bool,
    numbering: Numbering,
    unchecked: Unchecked,
}

impl<'a> Ledger<'a> {
    pub fn new(record: &'a Record, rules: &'a GameRules) -> Ledger<'a> {
        let totals: Numbers = record.starting_totals().collect();
        Ledger {
            record,
            rules,
            table_totals: totals.clone(),
            totals,
            winner: None,
            has_reported_game_over: false,
            is_last_round_finished: false,
            numbering: Numbering::default(),
            unchecked: Unchecked::default(),
        }
    }

    /// The totals, the winner, and whether the game has ended.
    pub fn close(self) -> (Numbers, Option<Seat>, bool) {
        match self.rules.target() {
            Some(_) => (
                self.totals,
                self.winner.map(|(seat, _)| seat),
                self.winner.is_some(),
            ),
            None if self.is_last_round_finished => {
                let winner = self.winner_of(&self.totals);
                (self.totals, winner, true)
            }
            None => (self.totals, None, false),
        }
    }

    /// Who wins if the game stops at these totals.
    fn winner_of(&self, totals: &Numbers) -> Option<Seat> {
        winner_at(self.rules.target().unwrap_or(i64::MIN), &all_known(totals)?)
    }

    /// Books a replayed round, whose own findings start at `first`.
    pub fn enter(
        &mut self,
        index: usize,
        replayed: Replayed,
        findings: &mut Vec<Finding>,
        first: usize,
    ) -> RoundResult {
        let Replayed {
            ending,
            mut footing,
            steps,
            meanings,
            ..
        } = replayed;
        let round = &self.record.rounds[index];
        let claims = Claims::of(round);
        let mut is_finished = ending != Ending::Open || !claims.scores.is_empty();
        if !is_finished && !round.is_position() {
            if let Footing::Firm(_) = footing {
                findings.extend(left_open(self.record, index, &findings[first..]));
            }
            // A round that the next one cuts short counts as one of unknown score.
            if index + 1 < self.record.rounds.len() {
                (is_finished, footing) = (true, Footing::Guessed);
            }
        }
        findings.extend(self.numbering.check(self.record, index));
        self.check_game_over(index, findings);
        self.is_last_round_finished = is_finished;

        let mut result = RoundResult {
            ending,
            is_finished,
            steps,
            meanings,
            ..RoundResult::default()
        };
        let mut table_points = Numbers::new();
        if is_finished {
            result.points = match &mut footing {
                Footing::Firm(established) => {
                    claims.points(self.record.players.len(), &mut established.scores, findings)
                }
                Footing::Guessed => self.record.players.iter().map(|_| None).collect(),
            };
            table_points.clone_from(&result.points);
            for claim in &claims.scores {
                findings.extend(check_amounts(
                    claim,
                    &mut result.points.clone(),
                    &mut table_points,
                    Problem::ScoreMismatch,
                ));
            }
            if self.winner.is_none() {
                let table_agrees =
                    self.table_totals == self.totals && table_points == result.points;
                result.knockouts = self.rules.add_round(&mut self.totals, &result.points);
                if table_agrees {
                    self.table_totals.clone_from(&self.totals);
                } else {
                    self.rules.add_round(&mut self.table_totals, &table_points);
                }
            }
        }
        match footing {
            Footing::Firm(mut established) => {
                self.unchecked.advise(
                    self.record.players.len(),
                    round,
                    ending,
                    !claims.scores.is_empty(),
                    &mut established,
                    findings,
                );
                (result.items, result.arrangements) =
                    (established.scores.items, established.scores.arrangements);
            }
            Footing::Guessed => result.is_guessed = true,
        }
        if self.winner.is_none() {
            self.check_standings(index, &claims, &result, &table_points, findings);
        }
        RoundResult {
            totals: self.totals.clone(),
            ..result
        }
    }

    /// The `total` and `winner` lines of a round before the game's end.
    fn check_standings(
        &mut self,
        index: usize,
        claims: &Claims<'_>,
        result: &RoundResult,
        table_points: &Numbers,
        findings: &mut Vec<Finding>,
    ) {
        for claim in &claims.totals {
            if result.ending == Ending::Abandoned {
                self.totals.fill(None);
            }
            findings.extend(check_amounts(
                claim,
                &mut self.totals,
                &mut self.table_totals,
                Problem::TotalMismatch,
            ));
        }
        if result.is_finished && self.rules.target().is_some() {
            self.winner = self.winner_of(&self.totals).map(|seat| (seat, index));
        }
        for claim in &claims.winners {
            findings.extend(self.check_winner(claim, index, [&result.points, table_points]));
        }
    }

    fn check_game_over(&mut self, index: usize, findings: &mut Vec<Finding>) {
        let opener = &self.record.rounds[index].opener;
        if let Some((seat, won_in)) = self.winner
            && !self.has_reported_game_over
        {
            self.has_reported_game_over = true;
            let mut finding = Finding {
                other: Some(self.record.rounds[won_in].opener.span),
                ..Finding::new(Problem::GameOver(seat), opener.span)
            };
            if self.winner_of(&self.table_totals).is_none() {
                finding.demote();
            }
            findings.push(finding);
        }
    }

    /// Before the game's last round, the round's best score may be called the winner too.
    fn check_winner(
        &self,
        claim: &Written<Seat>,
        index: usize,
        points: [&Numbers; 2],
    ) -> Option<Finding> {
        let totals = all_known(&self.totals)?;
        let is_last = self.winner.is_some()
            || (self.rules.target().is_none() && index + 1 == self.record.rounds.len());
        let has_best = |points: &Numbers| {
            !points.is_empty()
                && all_known(points)
                    .is_none_or(|points| points.iter().max() == Some(&points[claim.says]))
        };
        let wins = |totals| self.winner_of(totals) == Some(claim.says);
        if wins(&self.totals)
            || wins(&self.table_totals)
            || (!is_last && points.into_iter().any(has_best))
        {
            return None;
        }
        let (winner, best) = if is_last {
            (self.winner_of(&self.totals), None)
        } else {
            (
                None,
                all_known(points[0]).and_then(|points| sole_best(points.iter())),
            )
        };
        let problem = Problem::WinnerMismatch {
            winner,
            round_best: best,
            totals: totals.to_vec(),
        };
        Some(Finding {
            seat: Some(claim.says),
            ..Finding::new(problem, claim.span)
        })
    }
}

impl GameRules {
    /// Adds a round's points to the totals, then knocks out whoever was overtaken.
    pub fn add_round(&self, totals: &mut Numbers, points: &Numbers) -> Vec<Knockout> {
        let before = totals.clone();
        for (total, points) in totals.iter_mut().zip(points) {
            *total = total.zip(*points).map(|(total, points)| total + points);
        }
        match self {
            GameRules::Casino(_) => Vec::new(),
            GameRules::Banting(rules) => rules.knock_out(&before, totals),
        }
    }
}
