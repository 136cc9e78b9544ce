//! Points, totals and the winner, and the table's claims about them.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::replayed::{Ending, Established, Footing, Replayed, Scores, Shown};
use super::{Finding, Numbers, Problem, RoundResult, Trust, WrongAmount};
use crate::banting::Knockout;
use crate::cards::CardSet;
use crate::record::{Amounts, Claim, Fix, GameRules, Record, Round, Span, Statement, Written};
use crate::rules::{Item, MAX_SEATS, Reason, Seat, sole_best, winner_at};

/// A round's claims, by kind.
#[derive(Default)]
struct Claims<'a> {
    scores: SmallVec<[Written<&'a Amounts>; 1]>,
    totals: SmallVec<[Written<&'a Amounts>; 1]>,
    winners: SmallVec<[Written<Seat>; 1]>,
}

impl Claims<'_> {
    fn of(round: &Round) -> Claims<'_> {
        let mut claims = Claims::default();
        for event in &round.events {
            match &event.says {
                Statement::Claim(Claim::Score(amounts)) => {
                    claims.scores.push(event.saying(amounts))
                }
                Statement::Claim(Claim::Total(amounts)) => {
                    claims.totals.push(event.saying(amounts))
                }
                Statement::Claim(Claim::Winner(seat)) => claims.winners.push(event.saying(*seat)),
                _ => {}
            }
        }
        claims
    }
}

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
            Some(_) => (
                self.totals,
                self.winner.map(|(seat, _)| seat),
                self.winner.is_some(),
            ),
            None => {
                let winner = self
                    .winner_of(&self.totals)
                    .filter(|_| self.is_last_round_finished);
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
                findings.extend(self.left_open(index, &findings[first..]));
            }
            // A round that the next one cuts short counts as one of unknown score.
            if index + 1 < self.record.rounds.len() {
                (is_finished, footing) = (true, Footing::Guessed);
            }
        }
        self.check_opener(index, findings);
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
                    self.points(&claims, &mut established.scores, findings)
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
                result.knockouts = self.rules.add_round(&mut self.totals, &result.points);
                self.rules.add_round(&mut self.table_totals, &table_points);
            }
        }
        match footing {
            Footing::Firm(mut established) => {
                self.advise(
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

    /// What to say of a round that has not ended, and has these findings.
    fn left_open(&self, index: usize, own: &[Finding]) -> Option<Finding> {
        let round = &self.record.rounds[index];
        if let Some(next) = self.record.rounds.get(index + 1) {
            return Some(Finding {
                other: Some(round.opener.span),
                ..Finding::new(Problem::CutShort, next.opener.span)
            });
        }
        // A record that stops at its error has said why it stops.
        let last_line = round
            .events
            .iter()
            .rfind(|event| !event.is_joined && !event.says.is_remark());
        let stops_at_error = own.iter().any(|it| {
            it.is_error() && last_line.is_some_and(|line| line.whole().start <= it.span.end)
        });
        (!stops_at_error).then(|| Finding::new(Problem::Unfinished, round.opener.span))
    }

    fn check_opener(&mut self, index: usize, findings: &mut Vec<Finding>) {
        let opener = &self.record.rounds[index].opener;
        let count = index as i64 + 1;
        if let Some(number) = opener
            .says
            .number
            .map(i64::from)
            .filter(|&number| number != count)
        {
            if number != count + self.number_offset {
                let text = self.record.source.slice(opener.span);
                let digits = text
                    .rfind(&number.to_string())
                    .filter(|_| !self.record.source.is_json);
                let span = |at: usize| {
                    Span::new(
                        opener.span.start as usize + at,
                        opener.span.start as usize + at + number.to_string().len(),
                    )
                };
                let fix = digits.map(|at| Fix {
                    span: span(at),
                    replacement: count.to_string(),
                    is_certain: false,
                });
                findings.push(Finding {
                    fix,
                    ..Finding::new(Problem::RoundNumber(index + 1), opener.span)
                });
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
    fn points(
        &self,
        claims: &Claims<'_>,
        scores: &mut Scores,
        findings: &mut Vec<Finding>,
    ) -> Numbers {
        let points = |seat: Seat| {
            let earned: i64 = scores
                .items
                .iter()
                .filter(|item| item.seat == seat)
                .map(|item| item.points)
                .sum();
            let claim = claims
                .scores
                .iter()
                .flat_map(|claim| claim.says)
                .find(|amount| amount.seat == seat);
            let claim = match (scores.shown[seat], claim) {
                (Shown::Nothing, claim) => claim?,
                (Shown::AtMost, Some(claim)) if claim.points < earned => {
                    let arrangement = scores
                        .arrangements
                        .get(seat)
                        .cloned()
                        .flatten()
                        .unwrap_or_default();
                    let problem = Problem::BetterArrangement {
                        claimed: claim.points,
                        best: earned,
                        arrangement,
                    };
                    findings.push(Finding {
                        seat: Some(seat),
                        ..Finding::new(problem, claim.span)
                    });
                    scores.items.retain(|item| item.seat != seat);
                    claim
                }
                (Shown::Exactly | Shown::AtMost, _) => return Some(earned),
            };
            let at = scores.items.partition_point(|item| item.seat < seat);
            scores.items.insert(
                at,
                Item {
                    seat,
                    reason: Reason::Claimed,
                    points: claim.points,
                    cards: CardSet::EMPTY,
                },
            );
            Some(claim.points)
        };
        (0..self.record.players.len()).map(points).collect()
    }

    /// Says what could not be checked.
    fn advise(
        &mut self,
        round: &Round,
        ending: Ending,
        has_score: bool,
        established: &mut Established,
        findings: &mut Vec<Finding>,
    ) {
        let trust = match ending {
            Ending::Showdown => Some(Trust::Showdown),
            Ending::Gap => Some(Trust::Gap),
            Ending::Open if has_score && round.events.iter().any(|event| event.says.is_move()) => {
                Some(Trust::Stopped)
            }
            Ending::Open if has_score => Some(Trust::ScoreSheet),
            _ => None,
        };
        let is_hidden = |&seat: &Seat| {
            ending == Ending::Played && established.scores.shown[seat] == Shown::Nothing
        };
        let hidden_hands: Vec<Seat> = (0..self.record.players.len()).filter(is_hidden).collect();
        if trust.is_none() && hidden_hands.is_empty() && established.open_checks.is_empty() {
            return;
        }
        if matches!(trust, Some(Trust::Showdown | Trust::ScoreSheet)) {
            if let Some(Problem::Unverified { rounds, .. }) =
                self.trust_advice.map(|at| &mut findings[at].problem)
            {
                *rounds += 1;
                return;
            }
            self.trust_advice = Some(findings.len());
        }
        let checks = std::mem::take(&mut established.open_checks);
        findings.push(Finding::new(
            Problem::Unverified {
                checks,
                hidden_hands,
                trust,
                rounds: 1,
            },
            round.opener.span,
        ));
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
        let winner = self.winner_of(&self.totals).filter(|_| is_last);
        let best = all_known(points[0])
            .and_then(|points| sole_best(points.iter()))
            .filter(|_| !is_last);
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

/// One finding for all the wrong numbers of a line. A number that was not known becomes what is claimed.
fn check_amounts(
    claim: &Written<&Amounts>,
    right: &mut Numbers,
    tables: &mut Numbers,
    problem: fn(Vec<WrongAmount>) -> Problem,
) -> Option<Finding> {
    let mut wrong = Vec::new();
    for &claimed in claim.says {
        let actual = *right[claimed.seat].get_or_insert(claimed.points);
        if actual != claimed.points && tables[claimed.seat] != Some(claimed.points) {
            wrong.push(WrongAmount { claimed, actual });
        }
        tables[claimed.seat] = Some(claimed.points);
    }
    let first = wrong.first()?.claimed;
    Some(Finding {
        statement: claim.span,
        seat: Some(first.seat),
        ..Finding::new(problem(wrong), first.span)
    })
}
