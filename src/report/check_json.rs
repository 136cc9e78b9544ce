//! The JSON of `check`. Its wording is English whatever the locale.

use serde::Serialize;

use super::text::parted;
use super::{Diagnostic, Report};
use crate::json::VERSION;
use crate::record::{Game, Language, RuleItem, Source};
use crate::referee::{Severity, Verdict, find_house_rule};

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
            diagnostics: report
                .diagnostics(Language::English)
                .into_iter()
                .map(|it| DiagnosticJson::new(it, &report.record.source))
                .collect(),
            house_rules: find_house_rule(&report.record, &report.judgement).map(|rule| parted(rule.0, " ")),
        }
    }
}

#[derive(Serialize)]
struct DiagnosticJson {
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
}

#[derive(Serialize)]
struct FixJson {
    #[serde(flatten)]
    place: PlaceJson,
    replacement: String,
    certain: bool,
}

impl DiagnosticJson {
    fn new(diagnostic: Diagnostic, source: &Source) -> DiagnosticJson {
        let place = |span: crate::record::Span| {
            let (start, end) = (source.position(span.start), source.position(span.end));
            PlaceJson { line: start.line, column: start.column, end_line: end.line, end_column: end.column }
        };
        let related = diagnostic.related.into_iter().map(|(span, message)| {
            let PlaceJson { line, column, .. } = place(span);
            RelatedJson { line, column, message }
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
