//! Collects the warnings of the records behind a result, to show the first few.

use crate::record::Language;
use crate::referee::Severity;
use crate::report::human::short_line;
use crate::report::text::count;
use crate::report::{Report, say};

/// How many warnings are shown. The rest are only counted.
const MOST_SHOWN: usize = 10;

#[derive(Default)]
pub(crate) struct Warnings {
    count: usize,
    first: Vec<String>,
}

impl Warnings {
    pub fn of(report: &Report, l: Language) -> Warnings {
        let findings = report.judgement.findings.iter();
        let warnings = findings.filter(|it| it.severity == Severity::Warning);
        let lines = warnings.clone().map(|it| short_line(report, it, l));
        Warnings {
            count: warnings.count(),
            first: lines.take(MOST_SHOWN).collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn add(&mut self, more: Warnings) {
        self.count += more.count;
        self.first.extend(more.first);
        self.first.truncate(MOST_SHOWN);
    }

    /// Frees the text of the warnings, and keeps their count.
    pub(super) fn forget_lines(&mut self) {
        self.first = Vec::new();
    }

    pub fn remarks(&self, l: Language) -> Vec<String> {
        let mut lines = self.first.clone();
        if let more @ 1.. = self.count - self.first.len() {
            let more = count(l, more, "more warning", "peringatan lagi");
            lines.push(say!(
                l,
                "and {more}; `wasit check` shows them all",
                "dan {more}; `wasit check` menunjukkan semuanya"
            ));
        }
        lines
    }
}
