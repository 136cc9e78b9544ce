//! Judges a whole record, round by round, and gives its verdict.

use super::ledger::booking::Ledger;
use super::recovery::AtAnError;
use super::replay::outcome::Basis;
use super::replay::past_rounds::PastRounds;
use super::replay::replayer::Replayer;
use super::{Code, Finding, Judgement, Premise, Problem, Steps, Verdict};

use crate::game::{ForEach, GameKind, GameRules, Numbers, RuleItem};
use crate::record::{FlawKind, Keyword, Limit, Record};
use crate::rules::Budget;
use crate::sorting::OrderBy;

#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    /// Rules that override the record's own.
    pub rules: &'a [(GameKind, RuleItem)],
    pub steps: Steps,
}

impl Options<'_> {
    /// The rules in force. None if the record names no game.
    pub fn rules_of(&self, record: &Record) -> Option<GameRules> {
        record.rules(self.items_for(record.game?))
    }

    pub fn items_for(&self, game: GameKind) -> impl Iterator<Item = RuleItem> {
        self.rules
            .iter()
            .filter(move |item| item.0 == game)
            .map(|item| item.1)
    }
}

pub(crate) fn judge(record: &Record, options: Options<'_>) -> Judgement {
    let rules = options.rules_of(record);
    judge_under(record, rules, options.steps, &mut Budget::unlimited())
}

/// Like [`judge`] with `Steps::All`, but reuses the cached replays of rounds that have not changed.
pub(crate) fn judge_again(record: &Record, past: &mut PastRounds) -> Judgement {
    let rules = record.rules(std::iter::empty());
    let budget = &mut Budget::unlimited();
    judge_with(
        record,
        rules,
        Steps::All,
        AtAnError::Recover,
        budget,
        Some(past),
    )
}

/// Judges a record under the given rules. The work is charged to `budget`, but does not stop when
/// that runs out.
pub(crate) fn judge_under(
    record: &Record,
    rules: Option<GameRules>,
    steps: Steps,
    budget: &mut Budget,
) -> Judgement {
    judge_with(record, rules, steps, AtAnError::Recover, budget, None)
}

/// A quick judgement without error recovery, for trying out a set of rules.
pub(super) fn survey(record: &Record, rules: &GameRules, budget: &mut Budget) -> Judgement {
    judge_with(
        record,
        Some(rules.clone()),
        Steps::None,
        AtAnError::GoOn,
        budget,
        None,
    )
}

fn judge_with(
    record: &Record,
    rules: Option<GameRules>,
    steps: Steps,
    at_an_error: AtAnError,
    budget: &mut Budget,
    past: Option<&mut PastRounds>,
) -> Judgement {
    let mut findings: Vec<Finding> = record.flaws.iter().map(Finding::from).collect();
    findings.order_by(|finding| finding.span.start);
    let mut judgement = Judgement::before_play(findings);
    if let Some(rules) = rules
        .as_ref()
        .filter(|rules| judgement.seats_everyone(record, rules))
    {
        judgement.replay(record, rules, steps, at_an_error, budget, past);
    }
    // Sort the advice on skipped lines after every fault of the line at which the replay stopped.
    judgement.findings.order_by(|it| match it.problem {
        Problem::Skipped(_) => it.span.end,
        _ => it.span.start,
    });
    let verdict = |finding: &Finding| match finding.code() {
        _ if finding.is_error() => finding.code().verdict(),
        Code::Unverified => Verdict::Unverified,
        _ => Verdict::Legal,
    };
    Judgement {
        verdict: judgement
            .findings
            .iter()
            .map(verdict)
            .min()
            .unwrap_or(Verdict::Legal),
        rules,
        ..judgement
    }
}

/// The result of trying a record under other rules.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trial {
    Clean,
    BrokenRule,
    /// The first error is the same wrong `score` or `total` as before, so the change did not affect
    /// it.
    SameClaim,
    OtherError,
}

/// Tries a record under other rules. It stops at the first round with an error, and repairs
/// nothing.
pub(super) fn try_under(
    record: &Record,
    rules: &GameRules,
    first_error: &Finding,
    budget: &mut Budget,
) -> Trial {
    if record
        .lineups()
        .any(|it| !rules.seats().contains(&it.seating.seats()))
    {
        return Trial::OtherError;
    }
    let mut judgement = Judgement::before_play(Vec::new());
    judgement.replay(record, rules, Steps::None, AtAnError::Stop, budget, None);
    match judgement
        .findings
        .iter()
        .find(|it| it.is_error())
        .map(|it| &it.problem)
    {
        None => Trial::Clean,
        Some(problem) if problem.is_a_broken_rule() => Trial::BrokenRule,
        Some(problem @ (Problem::ScoreMismatch(_) | Problem::TotalMismatch(_)))
            if *problem == first_error.problem =>
        {
            Trial::SameClaim
        }
        Some(_) => Trial::OtherError,
    }
}

impl Judgement {
    fn before_play(findings: Vec<Finding>) -> Judgement {
        Judgement {
            verdict: Verdict::Legal,
            findings,
            rules: None,
            rounds: Vec::new(),
            totals: Numbers::new(),
            contends: ForEach::new(),
            winner: None,
            partner: None,
            is_finished: false,
            is_over: false,
        }
    }

    /// Reports each wrong number of players, and returns whether the rounds can still be replayed.
    fn seats_everyone(&mut self, record: &Record, rules: &GameRules) -> bool {
        let is_reported = record.players.is_empty() && self.findings.iter().any(Finding::is_error);
        let players = record.header_line(Keyword::Players).map(|it| it.span);
        let mut last = None;
        for lineup in record.lineups() {
            let count = lineup.seating.seats();
            let span = lineup.line.or(players).unwrap_or(record.start());
            if !rules.seats().contains(&count) && !is_reported && last.replace(span) != Some(span) {
                self.findings
                    .push(Finding::new(Problem::PlayerCount(count), span));
            }
        }
        record.can_be_replayed(rules)
    }

    fn replay(
        &mut self,
        record: &Record,
        rules: &GameRules,
        steps: Steps,
        at_an_error: AtAnError,
        budget: &mut Budget,
        mut past: Option<&mut PastRounds>,
    ) {
        let flaws = record.flaws.len().min(self.findings.len());
        let is_cut_off = record
            .flaws
            .iter()
            .any(|flaw| matches!(flaw.kind, FlawKind::Limit(limit) if limit != Limit::Rounds));
        let mut ledger = Ledger::new(record, rules);
        self.findings.extend(ledger.check_start());
        self.rounds.reserve(record.rounds.len());
        for (index, round) in record.rounds.iter().enumerate() {
            let replayer = Replayer {
                rules,
                seats: round.seating().seats(),
                standing: ledger.standing(),
                steps,
            };
            let mut replay = || {
                let flaws = &mut self.findings[..flaws];
                replayer.replay_to_the_end(record, round, at_an_error, flaws, budget)
            };
            let mut replayed = match &mut past {
                Some(past) => past.or_replay(record, index, replay),
                None => replay(),
            };
            if is_cut_off && index + 1 == record.rounds.len() {
                replayed.basis = Basis::Guessed;
            }
            let first = self.findings.len();
            self.findings.append(&mut replayed.findings);
            if round.is_guessed {
                self.doubt_fixes(record, index, flaws, first);
            }
            let result = ledger.enter(index, round, replayed, &mut self.findings, first);
            self.findings[first..]
                .iter_mut()
                .for_each(|finding| finding.round = Some(index));
            self.rounds.push(result);
            if at_an_error == AtAnError::Stop
                && self.findings[first..].iter().any(Finding::is_error)
            {
                return;
            }
        }
        ledger.close(self);
    }

    /// If a line breaks a rule after a typo in it was corrected, the correction may be wrong. Marks
    /// that fix as uncertain, and demotes the error to advice.
    fn doubt_fixes(&mut self, record: &Record, round: usize, flaws: usize, first: usize) {
        let (earlier, found) = self.findings.split_at_mut(first);
        let start = record.rounds[round].opener.span.start;
        let from = earlier[..flaws].partition_point(|flaw| flaw.span.start < start);
        for flaw in earlier[from..flaws].iter_mut().take_while(|flaw| {
            record
                .rounds
                .get(round + 1)
                .is_none_or(|next| flaw.span.start < next.opener.span.start)
        }) {
            let line = if record.source.is_json() {
                flaw.span
            } else {
                record.source.line_around(flaw.span)
            };
            for finding in found
                .iter_mut()
                .filter(|finding| finding.is_error() && line.contains(finding.span))
            {
                if let Some(fix) = &mut flaw.fix {
                    fix.is_certain = false;
                    finding.demote(Premise::Respelling(fix.clone()));
                }
            }
        }
    }
}
