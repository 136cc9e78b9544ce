//! The ledger, which carries the totals from round to round and decides the winner.

use arrayvec::ArrayVec;

use super::claims::{Claims, check_amounts};
use super::implied_scores::implied_scores;
use super::joint_points::check_together;
use super::round_order::{Numbering, left_open};
use super::totals::{RightAndWritten, RoundToTotal, TotalBounds, Totals};
use super::unchecked::Unchecked;
use crate::casino::{Lack, Standing};
use crate::game::{GameRules, Numbers, Scoreboard, Seating, all_known};
use crate::record::{Record, Round, Written};
use crate::referee::replay::outcome::{Basis, Ending, RoundEnd, RoundOutcome, Scores, Shown};
use crate::referee::{Code, Finding, Possible, Premise, Problem, RoundResult};
use crate::rules::{MAX_SEATS, Seat, sole_best};

#[derive(Clone)]
pub(crate) struct Ledger<'a> {
    record: &'a Record,
    rules: &'a GameRules,
    totals: Totals,
    reach: TotalBounds,
    /// The index of the last round that has counted towards the totals.
    last_counted: usize,
    has_reported_game_over: bool,
    is_last_round_finished: bool,
    numbering: Numbering,
    unchecked: Unchecked,
}

impl<'a> Ledger<'a> {
    pub fn new(record: &'a Record, rules: &'a GameRules) -> Ledger<'a> {
        let totals: Numbers = record.starting_totals(Some(rules)).collect();
        Ledger {
            record,
            rules,
            totals: Totals {
                tables: totals.clone(),
                scoreboard: Scoreboard::new(rules.clone(), totals),
            },
            reach: TotalBounds::default(),
            last_counted: 0,
            has_reported_game_over: false,
            is_last_round_finished: false,
            numbering: Numbering::default(),
            unchecked: Unchecked::default(),
        }
    }

    /// A copy for a trial replay of a round. It forgets its index into the real list of findings,
    /// because the trial has its own list.
    pub fn for_a_trial(&self) -> Ledger<'a> {
        Ledger {
            unchecked: Unchecked::default(),
            ..self.clone()
        }
    }

    /// The totals, the winner, and whether the game has ended.
    pub fn close(self) -> (Numbers, Option<Seat>, bool) {
        let may_stop = self.rules.target().is_none() && self.is_last_round_finished;
        let has_ended = self.is_game_over() || may_stop;
        let winner = if has_ended {
            self.totals.scoreboard.winner()
        } else {
            None
        };
        (self.totals.scoreboard.totals, winner, has_ended)
    }

    /// Reports a `start` line that gives two partners different totals.
    pub fn check_start(&self) -> Option<Finding> {
        let mut stated = self.record.start_amounts().iter();
        let odd = stated.find(|it| self.totals.scoreboard.totals[it.seat] != Some(it.points))?;
        self.rules.partner_of(odd.seat)?;
        Some(Finding {
            seat: Some(odd.seat),
            ..Finding::new(Problem::PartnersDiffer, odd.span)
        })
    }

    /// The standing at the start of the round at `index`.
    pub fn standing(&self, index: usize) -> Standing {
        self.totals.scoreboard.standing(&self.record.seating(index))
    }

    fn is_game_over(&self) -> bool {
        self.totals.scoreboard.end().is_some()
    }

    /// Ends the round on the scoreboard. If the winner depends on cards that are not known, the
    /// `winner` line is trusted. If counts leave the winner open and there is no such line, a
    /// warning asks for one.
    fn end_round(
        &mut self,
        seating: &Seating,
        round: &Round,
        end: Option<&RoundEnd>,
        claims: &Claims<'_>,
        findings: &mut Vec<Finding>,
    ) {
        let rules = self.rules;
        let claimed = |sides: &[Seat]| {
            let mut named = claims.winners.iter().map(|claim| claim.says);
            named.find(|&seat| sides.iter().any(|&it| rules.are_one_side(it, seat)))
        };
        let decide = |sides: &[Seat]| {
            let Some(end) = end else {
                return claimed(sides);
            };
            let possible = end.possible_winners(sides);
            if let [only] = possible[..] {
                return only;
            }
            let last_count = round.events.iter().rfind(|it| it.says.count().is_some());
            if let Some(line) = last_count
                && claims.winners.is_empty()
            {
                findings.push(Finding::new(Problem::CountLacks(Lack::Winner), line.span));
            }
            claimed(&Vec::from_iter(possible.into_iter().flatten()))
        };
        let scoreboard = &mut self.totals.scoreboard;
        scoreboard.end_round(seating, end.and_then(RoundEnd::ties), decide);
        if let Some(partner) = scoreboard.end().and_then(|end| claimed(&[end.winner?])) {
            scoreboard.name_winner(partner);
        }
    }

    /// Enters a replayed round: checks its claims and updates the totals. The round's own findings
    /// are `findings[first..]`.
    pub fn enter(
        &mut self,
        index: usize,
        round: &Round,
        replayed: RoundOutcome,
        findings: &mut Vec<Finding>,
        first: usize,
    ) -> RoundResult {
        let RoundOutcome {
            ending,
            mut basis,
            steps,
            meanings,
            supposed,
            by_the_count,
            ..
        } = replayed;
        let seating = self.record.seating(index);
        let mut claims = Claims::of(round);
        claims.rules = Some(self.rules);
        if let Basis::AsWritten(established) = &basis {
            let before = &self.totals.tables;
            claims.implied = implied_scores(self.rules, before, &established.scores, &claims);
        }
        let claims_points = !claims.scores.is_empty() || self.is_ended_by_a_total(index, &claims);
        let mut is_finished = ending != Ending::Open || claims_points;
        if !is_finished && !round.is_position() {
            if let Basis::AsWritten(_) = basis {
                findings.extend(left_open(self.record, index, &findings[first..]));
            }
            // An unfinished round that is followed by another counts as finished, with unknown
            // points.
            if index + 1 < self.record.rounds.len() {
                is_finished = true;
                basis = Basis::Guessed;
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
            supposed,
            has_duplicate: findings[first..]
                .iter()
                .any(|it| it.code() == Code::DuplicateCard),
            ..RoundResult::default()
        };
        // If the replay rests on a guess, the counts and scores that the players wrote are used
        // instead.
        let mut on_trust = by_the_count.map(|it| *it).unwrap_or_default();
        let mut points = RightAndWritten::default();
        let mut possible_totals: [Possible; MAX_SEATS] = Default::default();
        if is_finished {
            let is_as_written = matches!(basis, Basis::AsWritten(_));
            let scores = match &mut basis {
                Basis::AsWritten(established) => Some(&mut established.scores),
                Basis::Guessed if claims.are_scores_clear(self.record) => Some(&mut on_trust),
                Basis::Guessed => None,
            };
            let possible = scores
                .as_ref()
                .map(|it| it.possible.clone())
                .unwrap_or_default();
            let from_the_deal = Some(round).filter(|it| is_as_written && !it.is_position());
            points = self.round_points(index, &claims, scores, &possible, from_the_deal, findings);
            result.points.clone_from(&points.right);
            if !self.is_game_over() {
                let before = self.totals.both();
                self.reach.add_round(&before, &points, &possible);
                result.knockouts = self.totals.add_round(self.rules, &seating, &points);
                // Infer totals only if this is surely a single round. Repeated claims or skipped
                // lines may hide a missing `round` line.
                if claims.totals.len() == 1
                    && claims.scores.len() <= 1
                    && ending != Ending::Abandoned
                {
                    let round = RoundToTotal {
                        before,
                        points: &points,
                        reach: &self.reach,
                        claims: &claims,
                    };
                    possible_totals = self.totals.infer(self.rules, round, &mut result.knockouts);
                }
            }
        }
        let scores = match basis {
            Basis::AsWritten(mut established) => {
                self.unchecked.advise(
                    self.record.players.len(),
                    round,
                    ending,
                    claims_points,
                    &mut established,
                    findings,
                );
                established.scores
            }
            Basis::Guessed => {
                result.is_guessed = true;
                on_trust
            }
        };
        result.items = scores.items;
        result.arrangements = scores.arrangements;
        result.unawarded = scores.unawarded;
        if !self.is_game_over() {
            if result.ending == Ending::Abandoned && !claims.totals.is_empty() {
                self.totals.scoreboard.totals.fill(None);
            }
            findings.extend(self.totals.check_totals(&claims, &possible_totals));
            // After impossible points the totals are unknown, so that they cannot decide a winner.
            let mut own = findings[first..].iter();
            if own.any(|it| matches!(it.problem, Problem::ImpossiblePoints(..))) {
                self.totals.scoreboard.totals.fill(None);
            }
            self.totals.share_between_partners(self.rules);
            if is_finished {
                self.end_round(&seating, round, scores.end.as_ref(), &claims, findings);
                self.last_counted = index;
            }
            for claim in &claims.winners {
                findings.extend(self.check_winner(claim, index, [&points.right, &points.tables]));
            }
        }
        RoundResult {
            totals: self.totals.scoreboard.totals.clone(),
            ..result
        }
    }

    /// Whether a `total` line marks the round as finished. In a last round that names cards it must
    /// change the totals to do so: otherwise it may only restate them while play goes on.
    fn is_ended_by_a_total(&self, index: usize, claims: &Claims<'_>) -> bool {
        let round = &self.record.rounds[index];
        if round.is_position() || claims.totals.is_empty() {
            return false;
        }
        let is_last = index + 1 == self.record.rounds.len();
        !is_last || round.mentions.is_empty() || self.totals.are_moved_on_by(claims)
    }

    /// Returns a round's points, and checks its `score` lines. Without `scores`, all points are
    /// unknown. `from_the_deal` is the round if it was replayed as written from the deal; only then
    /// must the players' points also be possible together.
    fn round_points(
        &self,
        index: usize,
        claims: &Claims<'_>,
        mut scores: Option<&mut Scores>,
        possible: &[Possible],
        from_the_deal: Option<&Round>,
        findings: &mut Vec<Finding>,
    ) -> RightAndWritten {
        let seats = self.record.players.len();
        let mut right: Numbers = match &mut scores {
            Some(scores) => claims.points(seats, scores, findings),
            None => (0..seats).map(|_| None).collect(),
        };
        let mut tables = right.clone();
        let earlier_findings = findings.len();
        for claim in &claims.scores {
            let problem = Problem::ScoreMismatch;
            findings.extend(check_amounts(
                claim,
                &mut right.clone(),
                &mut tables,
                possible,
                problem,
            ));
        }
        let is_each_possible = findings.len() == earlier_findings;
        if is_each_possible
            && let Some(scores) = scores
            && let Some(round) = from_the_deal
            && scores.shown[..seats].contains(&Shown::Nothing)
            && let Some(finding) = check_together(
                self.rules,
                &self.standing(index),
                round,
                claims,
                &right,
                &self.totals.tables,
            )
        {
            findings.push(finding);
            for seat in (0..seats).filter(|&seat| scores.shown[seat] == Shown::Nothing) {
                right[seat] = None;
                scores.items.retain(|item| item.seat != seat);
            }
        }
        RightAndWritten { right, tables }
    }

    fn check_game_over(&mut self, index: usize, findings: &mut Vec<Finding>) {
        let opener = &self.record.rounds[index].opener;
        if let Some(end) = self.totals.scoreboard.end()
            && !self.has_reported_game_over
        {
            self.has_reported_game_over = true;
            let mut finding = Finding {
                other: Some(self.record.rounds[self.last_counted].opener.span),
                ..Finding::new(Problem::GameOver(end.winner), opener.span)
            };
            let goes_on = |totals: ArrayVec<i64, MAX_SEATS>| {
                self.rules.contenders(&totals).is_empty() && !self.rules.ends_at(&totals)
            };
            if all_known(&self.totals.tables).is_none_or(goes_on) {
                finding.demote(Premise::RightTotals);
            }
            findings.push(finding);
        }
    }

    /// Checks a `winner` line. Before the game's last round, it may also name the round's best
    /// scorer.
    fn check_winner(
        &self,
        claim: &Written<Seat>,
        index: usize,
        points: [&Numbers; 2],
    ) -> Option<Finding> {
        let totals = all_known(&self.totals.scoreboard.totals)?;
        let is_last = self.is_game_over()
            || (self.rules.target().is_none() && index + 1 == self.record.rounds.len());
        let has_best = |points: &Numbers| {
            !points.is_empty()
                && all_known(points)
                    .is_none_or(|points| points.iter().max() == Some(&points[claim.says]))
        };
        let is_theirs = |&side: &Seat| self.rules.are_one_side(side, claim.says);
        let wins_by_the_table = |totals: ArrayVec<i64, MAX_SEATS>| {
            let stopping = self.rules.winner_on_stopping(&totals);
            self.rules
                .contenders(&totals)
                .iter()
                .chain(&stopping)
                .any(is_theirs)
        };
        let has_own_totals = self.totals.tables != self.totals.scoreboard.totals;
        if self.totals.scoreboard.winner().iter().any(is_theirs)
            || (has_own_totals && all_known(&self.totals.tables).is_some_and(wins_by_the_table))
            || (!is_last && points.into_iter().any(has_best))
        {
            return None;
        }
        let (winner, best) = if is_last {
            (self.totals.scoreboard.winner(), None)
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
