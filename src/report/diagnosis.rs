//! Assembles a finding's message, label, help and related places in one language.

use super::Report;
use super::text::say;
use super::wording::{Wording, with_its_cell};
use crate::game::RuleItem;
use crate::record::{Fix, FlawKind, Language, Span};
use crate::referee::{Code, Finding, Problem, Severity, Trust, related_places};

/// A finding in the words of one language.
#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    pub code: Code,
    pub severity: Severity,
    pub message: String,
    pub label: String,
    /// One sentence a line.
    pub help: String,
    pub span: Span,
    pub related: Vec<(Span, String)>,
    pub fix: Option<Fix>,
    /// The change of a setting that would allow it.
    pub allowed_by: Option<RuleItem>,
    /// The finding only says that the record has showdowns or bare scores, as most do, or that a
    /// chat has unrelated messages. It is shown as one plain line.
    pub is_routine: bool,
}

impl Diagnosis {
    pub fn new(report: &Report, finding: &Finding, language: Language) -> Diagnosis {
        let wording = Wording {
            report,
            finding,
            language,
        };
        let words = wording.words();
        let allowed_by = report.allowed_by(finding);
        let rule = match finding.code().clause() {
            Some(clause) => say!(
                language,
                "{} (rule {clause})",
                "{} (aturan {clause})",
                words.help
            ),
            None => words.help,
        };
        let setting = allowed_by.map(|item| {
            say!(
                language,
                "the house rule `rules {item}` allows it",
                "boleh jika memakai `aturan {item}`"
            )
        });
        // What was probably meant matters more than the rule that the slip happens to break.
        let help = match finding.fix.is_some() || finding.guess.is_some() {
            true => [wording.suggested_move(), Some(rule), setting],
            false => [Some(rule), wording.suggested_move(), setting],
        };
        Diagnosis {
            code: finding.code(),
            severity: finding.severity,
            message: with_its_cell(words.message, report, finding, language),
            label: words.label,
            help: help.into_iter().flatten().collect::<Vec<_>>().join("\n"),
            span: finding.span,
            related: related_places(&report.record, finding)
                .into_iter()
                .map(|(span, role)| (span, wording.role(role)))
                .collect(),
            fix: finding.fix.clone(),
            allowed_by,
            is_routine: matches!(
                finding.problem,
                Problem::Unverified {
                    trust: Some(Trust::Showdown | Trust::ScoreSheet),
                    ..
                } | Problem::Flaw(FlawKind::Chatter(..))
            ),
        }
    }
}
