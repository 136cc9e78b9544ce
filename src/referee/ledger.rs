//! Points, totals and the winner, and the table's claims about them.

use arrayvec::ArrayVec;

use super::pass::{Ending, Outcome};
use super::{Finding, GameRules, Problem, RoundResult, Trust};
use crate::banting::Knockout;
use crate::cards::CardSet;
use crate::record::{Amount, Event, Fix, Keyword, Record, Round};
use crate::rules::{Item, MAX_SEATS, Reason, Seat, sole_best, winner_at};

/// A number for each seat; none where it is not known.
pub(crate) type Numbers = ArrayVec<Option<i64>, MAX_SEATS>;

fn all_known(numbers: &Numbers) -> Option<ArrayVec<i64, MAX_SEATS>> {
    numbers.iter().copied().collect()
}

pub(super) struct Ledger<'a> {
    record: &'a Record,
    rules: &'a GameRules,
    totals: Numbers,
    /// The totals as the table has them. A claim that only carries an earlier slip on is no new mistake.
    table_totals: Numbers,
    /// Who has won, and in which round.
    winner: Option<(Seat, usize)>,
    has_reported_game_over: bool,
    is_last_round_finished: bool,
    /// How far the written round numbers are ahead of the count, since the last one that was wrong.
    number_offset: i64,
    /// The one advice for all showdowns and score sheets, by its index among the findings.
    trust_advice: Option<usize>,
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
            number_offset: 0,
            trust_advice: None,
        }
    }

    /// The totals, the winner, and whether the game has ended.
    pub fn close(self) -> (Numbers, Option<Seat>, bool) {
        match self.rules.target() {
            Some(_) => (self.totals, self.winner.map(|(seat, _)| seat), self.winner.is_some()),
            None => {
                let winner = self.winner_of(&self.totals).filter(|_| self.is_last_round_finished);
                (self.totals, winner, self.is_last_round_finished)
            }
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
        mut outcome: Outcome,
        findings: &mut Vec<Finding>,
        first: usize,
    ) -> RoundResult {
        let round = &self.record.rounds[index];
        let claims: smallvec::SmallVec<[&Event; 4]> =
            round.events.iter().filter(|event| event.keyword.is_claim()).collect();
        let has_score = claims.iter().any(|claim| claim.keyword == Keyword::Score);
        let mut is_finished = outcome.ending != Ending::Open || has_score;
        if !is_finished && !round.is_position() {
            is_finished = self.left_open(index, &mut outcome, findings, first);
        }
        self.check_opener(index, findings);
        self.is_last_round_finished = is_finished;

        let mut result = RoundResult { ending: outcome.ending, is_finished, ..RoundResult::default() };
        let mut table_points = Numbers::new();
        if is_finished {
            result.points = self.points(&claims, &mut outcome, findings);
            table_points.clone_from(&result.points);
            for claim in claims.iter().filter(|claim| claim.keyword == Keyword::Score) {
                check_amounts(claim, &mut result.points.clone(), &mut table_points, Problem::ScoreMismatch, findings);
            }
            if self.winner.is_none() {
                result.knockouts = self.rules.add_round(&mut self.totals, &result.points);
                self.rules.add_round(&mut self.table_totals, &table_points);
            }
        }
        if !outcome.is_guessed {
            self.advise(round, has_score, &mut outcome, findings);
        }
        let is_past_the_end = self.winner.is_some();
        for claim in claims.iter().filter(|claim| claim.keyword == Keyword::Total && !is_past_the_end) {
            if outcome.ending == Ending::Abandoned {
                self.totals.fill(None);
            }
            check_amounts(claim, &mut self.totals, &mut self.table_totals, Problem::TotalMismatch, findings);
        }
        if is_finished && !is_past_the_end && self.rules.target().is_some() {
            self.winner = self.winner_of(&self.totals).map(|seat| (seat, index));
        }
        for claim in claims.iter().filter(|claim| claim.keyword == Keyword::Winner && !is_past_the_end) {
            findings.extend(self.check_winner(claim, index, [&result.points, &table_points]));
        }
        let Outcome { items, arrangements, steps, readings, is_guessed, .. } = outcome;
        RoundResult {
            totals: self.totals.clone(),
            items,
            arrangements: if is_guessed { Vec::new() } else { arrangements },
            steps,
            readings,
            is_guessed,
            ..result
        }
    }

    /// Reports a round that has not ended, and says whether it counts as one of unknown score.
    fn left_open(&self, index: usize, outcome: &mut Outcome, findings: &mut Vec<Finding>, first: usize) -> bool {
        let round = &self.record.rounds[index];
        let Some(next) = self.record.rounds.get(index + 1) else {
            // A record that stops at its error has said why it stops.
            let last_line = round.events.iter().rfind(|event| !event.is_joined && !event.keyword.is_remark());
            let stops_at_error = findings[first..]
                .iter()
                .any(|it| it.is_error() && last_line.is_some_and(|line| line.whole().start <= it.span.end));
            if !stops_at_error && !outcome.is_guessed {
                findings.push(Finding::new(Problem::Unfinished, round.opener.span));
            }
            return false;
        };
        if !outcome.is_guessed {
            findings
                .push(Finding { other: Some(round.opener.span), ..Finding::new(Problem::CutShort, next.opener.span) });
        }
        outcome.is_guessed = true;
        true
    }

    fn check_opener(&mut self, index: usize, findings: &mut Vec<Finding>) {
        let opener = &self.record.rounds[index].opener;
        let count = index as i64 + 1;
        if let Some(number) = opener.number.map(i64::from).filter(|&number| number != count) {
            if number != count + self.number_offset {
                let text = self.record.source.slice(opener.span);
                let digits = text.rfind(&number.to_string()).filter(|_| !self.record.source.is_json);
                let span = |at: usize| {
                    crate::record::Span::new(
                        opener.span.start as usize + at,
                        opener.span.start as usize + at + number.to_string().len(),
                    )
                };
                let fix = digits.map(|at| Fix { span: span(at), replacement: count.to_string(), is_certain: false });
                findings.push(Finding { fix, ..Finding::new(Problem::RoundNumber(index + 1), opener.span) });
            }
            self.number_offset = number - count;
        }
        if let Some((seat, won_in)) = self.winner.filter(|_| !self.has_reported_game_over) {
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

    /// Each player's points: worked out, or else taken on trust from a `score` line.
    fn points(&self, claims: &[&Event], outcome: &mut Outcome, findings: &mut Vec<Finding>) -> Numbers {
        let seats = 0..self.record.players.len();
        if outcome.is_guessed {
            outcome.items.clear();
            return seats.map(|_| None).collect();
        }
        let points = |seat: Seat| {
            let items = outcome.items.iter().filter(|item| item.seat == seat);
            let earned = outcome.is_scored[seat].then(|| items.map(|item| item.points).sum::<i64>());
            let claimed =
                claims.iter().filter(|claim| claim.keyword == Keyword::Score).flat_map(|claim| claim.amounts());
            let claim = match (earned, claimed.into_iter().find(|amount| amount.seat == seat)) {
                (None, Some(claim)) => claim,
                (Some(best), Some(claim)) if outcome.may_claim_less[seat] && claim.points < best => {
                    let arrangement = outcome.arrangements.get(seat).cloned().flatten().unwrap_or_default();
                    let problem = Problem::BetterArrangement { claimed: claim.points, best, arrangement };
                    findings.push(Finding { seat: Some(seat), ..Finding::new(problem, claim.span) });
                    outcome.items.retain(|item| item.seat != seat);
                    claim
                }
                _ => return earned,
            };
            let at = outcome.items.partition_point(|item| item.seat < seat);
            outcome
                .items
                .insert(at, Item { seat, reason: Reason::Claimed, points: claim.points, cards: CardSet::EMPTY });
            Some(claim.points)
        };
        seats.map(points).collect()
    }

    /// Says what could not be checked.
    fn advise(&mut self, round: &Round, has_score: bool, outcome: &mut Outcome, findings: &mut Vec<Finding>) {
        let trust = match outcome.ending {
            Ending::Showdown => Some(Trust::Showdown),
            Ending::Gap => Some(Trust::Gap),
            Ending::Open if has_score && round.events.iter().any(|event| event.keyword.is_move()) => {
                Some(Trust::Stopped)
            }
            Ending::Open if has_score => Some(Trust::ScoreSheet),
            _ => None,
        };
        let is_hidden = |&seat: &Seat| outcome.ending == Ending::Played && !outcome.is_scored[seat];
        let hidden_hands: Vec<Seat> = (0..self.record.players.len()).filter(is_hidden).collect();
        if trust.is_none() && hidden_hands.is_empty() && outcome.open_checks.is_empty() {
            return;
        }
        if matches!(trust, Some(Trust::Showdown | Trust::ScoreSheet)) {
            if let Some(Problem::Unverified { rounds, .. }) = self.trust_advice.map(|at| &mut findings[at].problem) {
                *rounds += 1;
                return;
            }
            self.trust_advice = Some(findings.len());
        }
        let checks = std::mem::take(&mut outcome.open_checks);
        findings.push(Finding::new(Problem::Unverified { checks, hidden_hands, trust, rounds: 1 }, round.opener.span));
    }

    /// Before the game's last round, the round's best score may be called the winner too.
    fn check_winner(&self, claim: &Event, index: usize, points: [&Numbers; 2]) -> Option<Finding> {
        let totals = all_known(&self.totals)?;
        let is_last = self.winner.is_some() || (self.rules.target().is_none() && index + 1 == self.record.rounds.len());
        let has_best = |points: &Numbers| {
            !points.is_empty()
                && all_known(points).is_none_or(|points| points.iter().max() == Some(&points[claim.seat()]))
        };
        let wins = |totals| self.winner_of(totals) == Some(claim.seat());
        if wins(&self.totals) || wins(&self.table_totals) || (!is_last && points.into_iter().any(has_best)) {
            return None;
        }
        let winner = self.winner_of(&self.totals).filter(|_| is_last);
        let best = all_known(points[0]).and_then(|points| sole_best(points.iter())).filter(|_| !is_last);
        let problem = Problem::WinnerMismatch { winner, round_best: best, totals: totals.to_vec() };
        Some(Finding { seat: Some(claim.seat()), ..Finding::new(problem, claim.span) })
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

/// One finding for all the wrong numbers of a line. A number that was not known becomes what is claimed.
fn check_amounts(
    claim: &Event,
    right: &mut Numbers,
    tables: &mut Numbers,
    problem: fn(Vec<(Amount, i64)>) -> Problem,
    findings: &mut Vec<Finding>,
) {
    let mut wrong = Vec::new();
    for &amount in claim.amounts() {
        let actual = *right[amount.seat].get_or_insert(amount.points);
        if actual != amount.points && tables[amount.seat] != Some(amount.points) {
            wrong.push((amount, actual));
        }
        tables[amount.seat] = Some(amount.points);
    }
    if let Some(&(first, _)) = wrong.first() {
        findings.push(Finding {
            statement: claim.span,
            seat: Some(first.seat),
            ..Finding::new(problem(wrong), first.span)
        });
    }
}
