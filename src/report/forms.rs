//! The public methods that render a report as diagnostics, JSON, Kartu or text.

use std::fmt;

use super::{CheckJson, Diagnosis, Diagnostic, Report, human, score_json, sheet};
use crate::record::Language;
use crate::referee::Verdict;

impl Report {
    /// Every error, warning and piece of advice, in the order of the text.
    pub fn diagnostics(&self, language: Language) -> Vec<Diagnostic> {
        let diagnoses = self
            .judgement
            .findings
            .iter()
            .map(|finding| Diagnosis::new(self, finding, language));
        diagnoses
            .map(|diagnosis| Diagnostic::new(diagnosis, &self.record.source))
            .collect()
    }

    /// The object that `wasit check --format jsonl` writes.
    pub fn check_json(&self) -> String {
        crate::json::to_string(&CheckJson::new(self))
    }

    /// The object that `wasit score --format jsonl` writes.
    pub fn score_json(&self) -> String {
        crate::json::to_string(&score_json::ScoreJson::new(self))
    }

    /// The object that `wasit convert --format jsonl` writes; `None` for a malformed record.
    pub fn record_json(&self) -> Option<String> {
        let record = self.resolved();
        (self.verdict() != Verdict::Malformed).then(|| {
            crate::json::to_string(&crate::json::RecordJson {
                record: &record,
                annotations: None,
            })
        })
    }

    /// The record in the clean form of Kartu; `None` if it is malformed. A line is never cut to the
    /// limit of 4,096 bytes.
    pub fn record_kartu(&self) -> Option<String> {
        let mut text = String::new();
        crate::notation::print_record(&self.resolved(), None, &mut text);
        (self.verdict() != Verdict::Malformed).then_some(text)
    }
}

impl Report {
    /// The score sheet, and then the diagnostics.
    pub(crate) fn in_full(&self, style: human::Style) -> String {
        let mut text = sheet::Sheet::new(self, style.language).to_string();
        if !self.judgement.findings.is_empty() {
            text.push('\n');
        }
        human::write_diagnostics(self, style, &mut text);
        text.trim_end().to_owned()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_full(human::Style::PLAIN))
    }
}
