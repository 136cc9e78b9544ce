//! The JSON of `check`. Its wording is English whatever the locale.

use serde::Serialize;

use super::text::parted;
use super::{Diagnostic, Report};
use crate::json::VERSION;
use crate::record::{Game, Language, RuleItem, Span};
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
            game: record.game.map(Game::name),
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
            diagnostics: report.judgement.findings.iter().map(|it| DiagnosticJson::new(report, it)).collect(),
            house_rules: find_house_rule(&report.record, &report.judgement).map(|rule| parted(rule.0, " ")),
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
    claim: Option<Claim>,
}

/// A number that was written down for a player, and the right one.
#[derive(Clone, Serialize)]
pub(crate) struct Claim {
    player: String,
    claimed: i64,
    /// None if the record does not establish it.
    actual: Option<i64>,
}

impl Claim {
    /// The claim that a finding faults at this place, which is its own or a related one.
    fn at(span: Span, report: &Report, finding: &Finding) -> Option<Claim> {
        let (seat, claimed, actual) = match &finding.problem {
            Problem::ScoreMismatch(wrong) | Problem::TotalMismatch(wrong) => {
                let (amount, actual) = wrong.iter().find(|(amount, _)| amount.span == span)?;
                (amount.seat, amount.points, *actual)
            }
            Problem::BetterArrangement { claimed, best, .. } => (finding.seat?, *claimed, *best),
            _ => return None,
        };
        Some(Claim { player: report.record.name(seat).to_owned(), claimed, actual: Some(actual) })
    }

    pub fn of_unmet(report: &Report, unmet: &Unmet) -> Option<Claim> {
        match *unmet {
            Unmet::Unexpected(at) => report.judgement.findings.get(at).and_then(|it| Claim::at(it.span, report, it)),
            Unmet::Points { seat, expected, actual, .. } => {
                Some(Claim { player: report.record.name(seat).to_owned(), claimed: expected, actual })
            }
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
    claim: Option<Claim>,
}

#[derive(Serialize)]
struct FixJson {
    #[serde(flatten)]
    place: PlaceJson,
    replacement: String,
    certain: bool,
}

impl DiagnosticJson {
    pub fn new(report: &Report, finding: &Finding) -> DiagnosticJson {
        let (diagnostic, source) = (Diagnostic::new(report, finding, Language::English), &report.record.source);
        let place = |span: Span| {
            let (start, end) = (source.position(span.start), source.position(span.end));
            PlaceJson { line: start.line, column: start.column, end_line: end.line, end_column: end.column }
        };
        let related = diagnostic.related.into_iter().map(|(span, message)| {
            let PlaceJson { line, column, .. } = place(span);
            RelatedJson { line, column, message, claim: Claim::at(span, report, finding) }
        });
        DiagnosticJson {
            code: diagnostic.code.name(),
            severity: diagnostic.severity,
            message: diagnostic.message,
            help: diagnostic.help,
            rule: diagnostic.code.clause(),
            setting: diagnostic.allowed_by.map(|(RuleItem::Setting(name, _) | RuleItem::Preset(name))| name),
            place: place(diagnostic.span),
            related: related.collect(),
            claim: Claim::at(finding.span, report, finding),
            fix: diagnostic.fix.map(|fix| {
                let replacement = if source.is_json && source.slice(fix.span).starts_with('"') {
                    crate::json::to_string(&fix.replacement)
                } else {
                    fix.replacement
                };
                FixJson { place: place(fix.span), replacement, certain: fix.is_certain }
            }),
        }
    }
}
