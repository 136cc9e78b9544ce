//! The JSON of `check`. Its wording is English whatever the locale.

use std::ops::Range;

use serde::Serialize;

use super::text::parted;
use super::{Diagnosis, Report};
use crate::game::{GameKind, RuleItem};
use crate::json::VERSION;
use crate::record::{Language, Location, Span};
use crate::referee::{Finding, Problem, Severity, Unmet, Verdict, find_house_rule};

/// The fields that every command's object starts with.
#[derive(Serialize)]
pub(crate) struct Heading<'a> {
    version: u32,
    file: &'a str,
    line: u64,
    game: Option<&'static str>,
    verdict: Verdict,
}

impl Report {
    pub(crate) fn heading(&self) -> Heading<'_> {
        let record = &self.record;
        Heading {
            version: VERSION,
            file: &record.source.origin.file,
            line: self.line(),
            game: record.game.map(GameKind::name),
            verdict: self.verdict(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct CheckJson<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    finished: bool,
    diagnostics: Vec<DiagnosticJson>,
    /// What a `rules` line would need to clear every error.
    #[serde(skip_serializing_if = "Option::is_none")]
    house_rules: Option<String>,
}

impl CheckJson<'_> {
    pub fn new(report: &Report) -> CheckJson<'_> {
        CheckJson {
            heading: report.heading(),
            finished: report.judgement.is_finished,
            diagnostics: report
                .judgement
                .findings
                .iter()
                .map(|it| DiagnosticJson::new(report, it))
                .collect(),
            house_rules: find_house_rule(&report.record, &report.judgement)
                .map(|rule| parted(rule.0, " ")),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct DiagnosticJson {
    code: &'static str,
    severity: Severity,
    message: String,
    help: String,
    rule: Option<&'static str>,
    setting: Option<&'static str>,
    #[serde(flatten)]
    place: PlaceJson,
    related: Vec<RelatedJson>,
    fix: Option<FixJson>,
    #[serde(flatten)]
    claim: Option<ClaimJson>,
}

/// A number that was written down for a player, and the right one.
#[derive(Clone, Serialize)]
pub(crate) struct ClaimJson {
    player: String,
    claimed: i64,
    /// Left out if several numbers could be right. Null if an `expect` line asks for points that
    /// are not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    actual: Option<Option<i64>>,
}

impl ClaimJson {
    /// The wrong claim at `span`, which is the finding's own place or a related one.
    fn at(span: Span, report: &Report, finding: &Finding) -> Option<ClaimJson> {
        let (seat, claimed, actual) = match &finding.problem {
            Problem::ScoreMismatch(wrong) | Problem::TotalMismatch(wrong) => {
                let wrong = wrong.iter().find(|wrong| wrong.claimed.span == span)?;
                (wrong.claimed.seat, wrong.claimed.points, wrong.actual)
            }
            Problem::BetterArrangement { claimed, best, .. }
            | Problem::LooseCardsMeld {
                as_written: claimed,
                best,
            } => (finding.seat?, *claimed, Some(*best)),
            _ => return None,
        };
        Some(ClaimJson {
            player: report.record.names_in(finding.round)[seat].clone(),
            claimed,
            actual: actual.map(Some),
        })
    }

    pub fn of_unmet(report: &Report, unmet: &Unmet) -> Option<ClaimJson> {
        match *unmet {
            Unmet::Unexpected(at) => report
                .judgement
                .findings
                .get(at)
                .and_then(|it| ClaimJson::at(it.span, report, it)),
            Unmet::Points {
                player,
                expected,
                actual,
                ..
            } => Some(ClaimJson {
                player: report.record.player_name(player).to_owned(),
                claimed: expected,
                actual: Some(actual),
            }),
            _ => None,
        }
    }
}

#[derive(Serialize)]
struct PlaceJson {
    line: u64,
    column: u64,
    end_line: u64,
    end_column: u64,
}

#[derive(Serialize)]
struct RelatedJson {
    line: u64,
    column: u64,
    message: String,
    #[serde(flatten)]
    claim: Option<ClaimJson>,
}

#[derive(Serialize)]
struct FixJson {
    #[serde(flatten)]
    place: PlaceJson,
    replacement: String,
    certain: bool,
}

impl From<Range<Location>> for PlaceJson {
    fn from(Range { start, end }: Range<Location>) -> PlaceJson {
        PlaceJson {
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
        }
    }
}

impl DiagnosticJson {
    pub fn new(report: &Report, finding: &Finding) -> DiagnosticJson {
        let diagnosis = Diagnosis::new(report, finding, Language::English);
        let source = &report.record.source;
        let fix = diagnosis.suggestion(source).map(|fix| FixJson {
            place: fix.span.into(),
            replacement: fix.replacement,
            certain: fix.is_certain,
        });
        let related = diagnosis.related.into_iter().map(|(span, message)| {
            let Location { line, column } = source.location(span.start);
            RelatedJson {
                line,
                column,
                message,
                claim: ClaimJson::at(span, report, finding),
            }
        });
        DiagnosticJson {
            code: diagnosis.code.name(),
            severity: diagnosis.severity,
            message: diagnosis.message,
            help: diagnosis.help,
            rule: diagnosis.code.clause(),
            setting: diagnosis.allowed_by.map(RuleItem::name),
            place: source.extent(diagnosis.span).into(),
            related: related.collect(),
            claim: ClaimJson::at(finding.span, report, finding),
            fix,
        }
    }
}
