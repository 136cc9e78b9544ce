//! The ledger, which carries the totals from round to round and decides the winner.

use super::claims::{Claims, check_amounts};
use super::game_end::{after_the_end, check_winner};
use super::implied_scores::implied_scores;
use super::joint_points::check_together;
use super::round_order::{Numbering, left_open};
use super::totals::{RightAndWritten, RoundToTotal, Totals};
use super::unchecked::Unchecked;
use crate::casino::{Lack, Standing};
use crate::game::{GameRules, Numbers, Scoreboard};
use crate::record::{Record, Round, Span};
use crate::referee::replay::outcome::{Basis, Ending, RoundEnd, RoundOutcome, Scores, Shown};
use crate::referee::{Code, Finding, Judgement, Possible, Problem, RoundResult};
use crate::rules::{MAX_SEATS, Seat};

#[derive(Clone)]
pub(crate) struct Ledger<'a> {
    record: &'a Record,
    rules: &'a GameRules,
    totals: Totals,
    /// The index of the last round that has counted towards the totals.
    last_counted: usize,
    /// The `end` line, if that has ended the game.
    end_line: Option<Span>,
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
            totals: Totals::new(Scoreboard::new(
                rules.clone(),
                totals,
                &record.lineup(0).seating,
            )),
            end_line: None,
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

    /// Gives the judgement the totals, the winner, and whether the game has ended.
    pub fn close(self, judgement: &mut Judgement) {
        let scoreboard = &self.totals.scoreboard;
        let may_stop = self.rules.target().is_none() && self.is_last_round_finished;
        judgement.is_over = self.is_game_over();
        judgement.is_finished = judgement.is_over || may_stop;
        judgement.totals = scoreboard.seating().by_player(&scoreboard.totals);
        judgement.contends = scoreboard.seating().by_player(&scoreboard.contends);
        if judgement.is_finished
            && let Some(winner) = scoreboard.winner()
        {
            let seating = &self.record.lineup(self.last_counted).seating;
            judgement.winner = Some(winner);
            judgement.partner = self.rules.partner_in(seating, winner);
        }
    }

    /// Reports a `start` line that gives two partners different totals.
    pub fn check_start(&self) -> Option<Finding> {
        let totals: Numbers = self.record.starting_totals(Some(self.rules)).collect();
        let mut stated = self.record.start_amounts().iter();
        let odd = stated.find(|it| totals[it.seat] != Some(it.points))?;
        Some(Finding {
            seat: Some(odd.seat),
            ..Finding::new(Problem::PartnersDiffer, odd.span)
        })
    }

    /// The standing at the start of the next round to be entered.
    pub fn standing(&self) -> Standing {
        self.totals.scoreboard.standing()
    }

    fn is_game_over(&self) -> bool {
        self.totals.scoreboard.end().is_some()
    }

    /// Ends the round on the scoreboard. If the winner depends on cards that are not known, the
    /// `winner` line is trusted. If counts leave the winner open and there is no such line, a
    /// warning asks for one.
    fn end_round(
        &mut self,
        round: &Round,
        end: Option<&RoundEnd>,
        claims: &Claims<'_>,
        findings: &mut Vec<Finding>,
    ) {
        let claimed = |sides: &[Seat]| claims.winner_among(sides);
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
        self.totals
            .scoreboard
            .end_round(end.and_then(RoundEnd::ties), decide);
    }

    /// Obeys the round's `end` line, and checks its `winner` lines.
    fn check_result(
        &mut self,
        index: usize,
        claims: &Claims<'_>,
        points: &RightAndWritten,
        findings: &mut Vec<Finding>,
    ) {
        let scoreboard = &mut self.totals.scoreboard;
        if claims.end.is_some() && scoreboard.end().is_none() {
            scoreboard.declare_the_end();
            self.end_line = claims.end;
            self.last_counted = index;
        }
        let winner = scoreboard.end().and_then(|end| end.winner);
        let winner = winner.map(|it| scoreboard.seating().number_of(it));
        if let Some(partner) = claims.winner_among(winner.as_slice()) {
            scoreboard.name_winner(partner);
        }
        let is_last = index + 1 == self.record.rounds.len();
        for claim in &claims.winners {
            findings.extend(check_winner(
                self.rules,
                &self.totals,
                claim,
                points,
                is_last,
            ));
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
            choices,
            meanings,
            supposed,
            by_the_count,
            ..
        } = replayed;
        let seats = round.seating().seats();
        let mut claims = Claims::of(round);
        claims.rules = Some(self.rules);
        if let Basis::AsWritten(established) = &basis {
            let before = &self.totals.tables[..seats];
            claims.implied = implied_scores(self.rules, before, &established.scores, &claims);
        }
        let claims_points = !claims.scores.is_empty() || self.is_ended_by_a_total(index, &claims);
        let mut is_finished = ending != Ending::Open || claims_points;
        // The players may go home in mid-round. That round then counts for nothing.
        if !is_finished && !round.is_position() && claims.end.is_none() {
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
        if !self.has_reported_game_over {
            let ended_at = self
                .end_line
                .unwrap_or(self.record.rounds[self.last_counted].opener.span);
            let finding = after_the_end(self.rules, &self.totals, round, ended_at);
            self.has_reported_game_over = finding.is_some();
            findings.extend(finding);
        }
        self.is_last_round_finished = is_finished;

        let mut result = RoundResult {
            ending,
            is_finished,
            totals_before: self.totals.scoreboard.totals.clone(),
            steps,
            choices,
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
            points = self.round_points(&claims, scores, &possible, from_the_deal, findings);
            result.points.clone_from(&points.right);
            if !self.is_game_over() {
                let before = self.totals.both();
                result.knockouts = self.totals.add_round(self.rules, &points, &possible);
                // Infer totals only if this is surely a single round. Repeated claims or skipped
                // lines may hide a missing `round` line.
                if claims.totals.len() == 1
                    && claims.scores.len() <= 1
                    && ending != Ending::Abandoned
                {
                    let round = RoundToTotal {
                        before,
                        points: &points,

                        claims: &claims,
                    };
                    possible_totals = self.totals.infer(self.rules, round, &mut result.knockouts);
                }
            }
        }
        let scores = match basis {
            Basis::AsWritten(mut established) => {
                self.unchecked.advise(
                    seats,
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
                self.totals.forget();
            }
            findings.extend(self.totals.check_totals(&claims, &possible_totals));
            // After impossible points the totals are unknown, so that they cannot decide a winner.
            let mut own = findings[first..].iter();
            if own.any(|it| matches!(it.problem, Problem::ImpossiblePoints(..))) {
                self.totals.forget();
            }
            self.totals.share_between_partners(self.rules);
            if is_finished {
                self.end_round(round, scores.end.as_ref(), &claims, findings);
                self.last_counted = index;
            }
            self.check_result(index, &claims, &points, findings);
        }
        result.totals.clone_from(&self.totals.scoreboard.totals);
        result.contends.clone_from(&self.totals.scoreboard.contends);
        self.totals.reseat(&self.record.lineup(index + 1).seating);
        result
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
        claims: &Claims<'_>,
        mut scores: Option<&mut Scores>,
        possible: &[Possible],
        from_the_deal: Option<&Round>,
        findings: &mut Vec<Finding>,
    ) -> RightAndWritten {
        let seats = self.totals.scoreboard.seating().seats();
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
                &self.standing(),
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
}
