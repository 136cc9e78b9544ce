//! A whole record, round by round, to its verdict.

use super::ledger::{Ledger, Numbers};
use super::pass::{Ending, Reading};
use super::round::Replayer;
use super::{Code, Finding, Problem, Step, Verdict};
use crate::banting::{self, Arrangement, Knockout};
use crate::casino;
use crate::record::{FlawKind, Game, Keyword, Limit, Record, RuleItem, apply_rules};
use crate::rules::{Item, Rulebook, Seat, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameRules {
    Casino(casino::Rules),
    Banting(banting::Rules),
}

impl GameRules {
    pub fn new(game: Game, items: impl Iterator<Item = RuleItem>) -> GameRules {
        match game {
            Game::Casino => GameRules::Casino(apply_rules(game, items)),
            Game::Banting => GameRules::Banting(apply_rules(game, items)),
        }
    }

    /// Every setting with its value.
    pub fn values(&self) -> Vec<(&'static str, Value)> {
        fn values<R: Rulebook>(rules: &R) -> Vec<(&'static str, Value)> {
            R::SETTINGS.iter().map(|setting| (setting.name, (setting.get)(rules))).collect()
        }
        match self {
            GameRules::Casino(rules) => values(rules),
            GameRules::Banting(rules) => values(rules),
        }
    }

    pub fn with(mut self, name: &str, value: Value) -> GameRules {
        match &mut self {
            GameRules::Casino(rules) => rules.set(name, value),
            GameRules::Banting(rules) => rules.set(name, value),
        }
        self
    }

    pub fn seats(&self) -> std::ops::RangeInclusive<usize> {
        match self {
            GameRules::Casino(_) => casino::SEATS,
            GameRules::Banting(rules) => rules.seat_range(),
        }
    }

    pub fn target(&self) -> Option<i64> {
        match self {
            GameRules::Casino(rules) => Some(rules.target),
            GameRules::Banting(rules) => rules.target,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    /// Laid over the record's own rules.
    pub rules: &'a [(Game, RuleItem)],
    /// Keep the scene after every statement, and each hand as arranged.
    pub keeps_steps: bool,
}

impl Options<'_> {
    pub fn items_for(&self, game: Game) -> impl Iterator<Item = RuleItem> {
        self.rules.iter().filter(move |item| item.0 == game).map(|item| item.1)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RoundResult {
    pub ending: Ending,
    /// It has ended, so it has points and totals, known or not.
    pub is_finished: bool,
    pub points: Numbers,
    pub totals: Numbers,
    pub knockouts: Vec<Knockout>,
    pub items: Vec<Item>,
    pub arrangements: Vec<Option<Arrangement>>,
    pub steps: Vec<Step>,
    pub readings: Vec<Reading>,
    /// The replay went on from a repair, or did not reach the round's end.
    pub is_guessed: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// In the order of the text.
    pub findings: Vec<Finding>,
    pub rules: Option<GameRules>,
    /// One for each round that was replayed.
    pub rounds: Vec<RoundResult>,
    pub totals: Numbers,
    pub winner: Option<Seat>,
    /// The game has reached its end.
    pub is_finished: bool,
}

pub(crate) fn judge(record: &Record, options: Options<'_>) -> Judgement {
    let rules = record.game.map(|game| GameRules::new(game, record.rule_items().chain(options.items_for(game))));
    judge_under(record, rules, options.keeps_steps)
}

pub(super) fn judge_under(record: &Record, rules: Option<GameRules>, keeps_steps: bool) -> Judgement {
    let mut findings: Vec<Finding> = record.flaws.iter().map(Finding::from).collect();
    findings.sort_by_key(|finding| finding.span.start);
    let mut judgement = Judgement::before_play(rules, findings);
    if let Some(rules) = rules.filter(|rules| judgement.seats_everyone(record, rules)) {
        judgement.replay(record, Replayer { rules: &rules, seats: record.players.len(), keeps_steps }, true);
    }
    judgement.findings.sort_by_key(|finding| finding.span.start);
    let verdict = |finding: &Finding| match finding.code() {
        _ if finding.is_error() => finding.code().verdict(),
        Code::Unverified => Verdict::Unverified,
        _ => Verdict::Legal,
    };
    judgement.verdict = judgement.findings.iter().map(verdict).min().unwrap_or(Verdict::Legal);
    judgement
}

/// Whether the record has no error under these rules. It stops at the first, and repairs nothing.
pub(super) fn is_clean_under(record: &Record, rules: &GameRules) -> bool {
    let mut trial = Judgement::before_play(None, Vec::new());
    rules.seats().contains(&record.players.len()) && {
        trial.replay(record, Replayer { rules, seats: record.players.len(), keeps_steps: false }, false);
        !trial.findings.iter().any(Finding::is_error)
    }
}

impl Judgement {
    /// Whether two forms of one record get the same diagnostics and scores, wherever their lines stand.
    pub fn says_the_same_as(&self, other: &Judgement) -> bool {
        let gist = |judgement: &Judgement| {
            // A warning about the code page is about the file, and not about what it says.
            let findings = judgement.findings.iter().filter(|finding| finding.code() != Code::Encoding);
            let findings: Vec<_> = findings.map(|finding| (finding.code(), finding.severity, finding.round)).collect();
            let scores: Vec<_> = judgement.rounds.iter().map(|it| (it.points.clone(), it.totals.clone())).collect();
            (judgement.verdict, findings, scores)
        };
        gist(self) == gist(other)
    }

    fn before_play(rules: Option<GameRules>, findings: Vec<Finding>) -> Judgement {
        Judgement {
            verdict: Verdict::Legal,
            findings,
            rules,
            rounds: Vec::new(),
            totals: Numbers::new(),
            winner: None,
            is_finished: false,
        }
    }

    /// Whether the rounds can be replayed with so many players.
    fn seats_everyone(&mut self, record: &Record, rules: &GameRules) -> bool {
        let (count, seats) = (record.players.len(), rules.seats());
        let is_reported = count == 0 && self.findings.iter().any(Finding::is_error);
        if !seats.contains(&count) && !is_reported {
            let span = record.header_line(Keyword::Players).map_or(record.start(), |event| event.span);
            self.findings.push(Finding::new(Problem::PlayerCount(*seats.start(), *seats.end()), span));
        }
        seats.contains(&count) || (matches!(rules, GameRules::Banting(_)) && banting::SEATS.contains(&count))
    }

    fn replay(&mut self, record: &Record, replayer: Replayer<'_>, goes_on: bool) {
        let flaws = record.flaws.len().min(self.findings.len());
        let is_cut_off =
            record.flaws.iter().any(|flaw| matches!(flaw.kind, FlawKind::Limit(limit) if limit != Limit::Rounds));
        let mut ledger = Ledger::new(record, replayer.rules);
        self.rounds.reserve(record.rounds.len());
        for (index, round) in record.rounds.iter().enumerate() {
            let mut outcome = replayer.replay(round);
            if outcome.block.is_some() && goes_on {
                outcome = replayer.recover(record, round, outcome, &mut self.findings[..flaws]);
            }
            outcome.is_guessed |= round.is_guessed || (is_cut_off && index + 1 == record.rounds.len());
            let first = self.findings.len();
            self.findings.append(&mut outcome.findings);
            if round.is_guessed {
                self.doubt_fixes(record, index, flaws, first);
            }
            let result = ledger.enter(index, outcome, &mut self.findings, first);
            self.findings[first..].iter_mut().for_each(|finding| finding.round = Some(index));
            self.rounds.push(result);
            if !goes_on && self.findings[first..].iter().any(Finding::is_error) {
                return;
            }
        }
        (self.totals, self.winner, self.is_finished) = ledger.close();
    }

    /// A respelt word is not certain if its line then breaks a rule.
    fn doubt_fixes(&mut self, record: &Record, round: usize, flaws: usize, first: usize) {
        let (earlier, found) = self.findings.split_at_mut(first);
        let start = record.rounds[round].opener.span.start;
        let from = earlier[..flaws].partition_point(|flaw| flaw.span.start < start);
        for flaw in earlier[from..flaws]
            .iter_mut()
            .take_while(|flaw| record.rounds.get(round + 1).is_none_or(|next| flaw.span.start < next.opener.span.start))
        {
            let line = if record.source.is_json { flaw.span } else { record.source.line_around(flaw.span) };
            for finding in found.iter_mut().filter(|finding| finding.is_error() && line.contains(finding.span)) {
                flaw.fix.iter_mut().for_each(|fix| fix.is_certain = false);
                finding.demote();
            }
        }
    }
}
