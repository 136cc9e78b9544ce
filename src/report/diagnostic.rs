use super::Report;
use super::text::say;
use super::wording::Wording;
use crate::record::{Fix, Language, Position, RuleItem, Span};
use crate::referee::{Code, Finding, Severity, lifting_setting, related_places};

/// One error, warning or piece of advice.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    pub(crate) message: String,
    pub(crate) label: String,
    /// One sentence a line.
    pub(crate) help: String,
    pub(crate) span: Span,
    pub(crate) start: Position,
    pub(crate) related: Vec<(Span, String)>,
    pub(crate) fix: Option<Fix>,
    /// The change of a setting that would allow it.
    pub(crate) allowed_by: Option<RuleItem>,
}

impl Diagnostic {
    pub(crate) fn new(report: &Report, finding: &Finding, language: Language) -> Diagnostic {
        let wording = Wording { report, finding, language };
        let words = wording.words();
        let allowed_by = lifting_setting(finding, &report.record).map(|(name, value)| RuleItem::Setting(name, value));
        let rule = match finding.code().clause() {
            Some(clause) => say!(language, "{} (rule {clause})", "{} (aturan {clause})", words.help),
            None => words.help,
        };
        let setting = allowed_by.map(|item| {
            say!(language, "the house rule `rules {item}` allows it", "boleh jika memakai `aturan {item}`")
        });
        // What was probably meant matters more than the rule that the slip happens to break.
        let help = match finding.fix.is_some() || finding.guess.is_some() {
            true => [wording.way_out(), Some(rule), None],
            false => [Some(rule), wording.way_out(), setting],
        };
        Diagnostic {
            code: finding.code(),
            severity: finding.severity,
            message: words.message,
            label: words.label,
            help: help.into_iter().flatten().collect::<Vec<_>>().join("\n"),
            span: finding.span,
            start: report.record.source.position(finding.span.start),
            related: related_places(&report.record, finding)
                .into_iter()
                .map(|(span, role)| (span, wording.role(role)))
                .collect(),
            fix: finding.fix.clone(),
            allowed_by,
        }
    }

    /// Such as `casino::taker_spent`.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// Whether it is an error, a warning or advice.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong, in one sentence.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The rule in plain words, and a way out.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// The line of its place, from 1.
    pub fn line(&self) -> u64 {
        self.start.line
    }

    /// The column of its place, from 1, in characters.
    pub fn column(&self) -> u64 {
        self.start.column
    }
}
