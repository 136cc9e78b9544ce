//! `check --statistics`: how often each verdict and each code came up.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use crate::cli::running::tally::Tally;
use crate::json::VERSION;
use crate::record::Language;
use crate::referee::{Severity, Verdict};
use crate::report::text::padded;
use crate::report::wording::terms;
use crate::report::{Report, say};

/// A code at one severity.
#[derive(Clone, Copy, Serialize)]
struct Row {
    code: &'static str,
    severity: Severity,
    count: usize,
    /// How many records have this code at least once.
    records: usize,
}

#[derive(Default)]
pub(crate) struct CodeCounts(Vec<Row>);

impl CodeCounts {
    pub fn count(&mut self, report: &Report) {
        let mut own = CodeCounts::default();
        for finding in &report.judgement.findings {
            let row = own.row(finding.code().name(), finding.severity);
            row.count += 1;
            row.records = 1;
        }
        self.add(own);
    }

    pub fn add(&mut self, other: CodeCounts) {
        for more in other.0 {
            let row = self.row(more.code, more.severity);
            row.count += more.count;
            row.records += more.records;
        }
    }

    fn row(&mut self, code: &'static str, severity: Severity) -> &mut Row {
        let known = self
            .0
            .iter()
            .position(|it| (it.code, it.severity) == (code, severity));
        let at = known.unwrap_or_else(|| {
            self.0.push(Row {
                code,
                severity,
                count: 0,
                records: 0,
            });
            self.0.len() - 1
        });
        &mut self.0[at]
    }
}

#[derive(Serialize)]
pub(crate) struct Statistics {
    version: u32,
    records: usize,
    verdicts: BTreeMap<Verdict, usize>,
    /// Errors first, and the commonest first.
    codes: Vec<Row>,
}

impl Statistics {
    pub fn new(tally: &Tally, counts: &CodeCounts) -> Statistics {
        let mut codes = counts.0.clone();
        codes.sort_by_key(|row| (row.severity as u8, Reverse(row.count), row.code));
        Statistics {
            version: VERSION,
            records: tally.records(),
            verdicts: Verdict::ALL.map(|it| (it, tally.of(it))).into(),
            codes,
        }
    }

    pub fn in_words(&self, l: Language) -> String {
        let mut text = say!(l, "records  verdict\n", "catatan  putusan\n");
        for (&verdict, records) in self.verdicts.iter().rev() {
            let _ = writeln!(text, "{records:>7}  {}", terms::verdict(l, verdict));
        }
        if !self.codes.is_empty() {
            text += &say!(
                l,
                "\nrecords    count  severity    code\n",
                "\ncatatan   jumlah  tingkat     kode\n"
            );
        }
        for row in &self.codes {
            let severity = match row.severity {
                Severity::Error => say!(l, "error", "kesalahan"),
                Severity::Warning => say!(l, "warning", "peringatan"),
                Severity::Advice => say!(l, "advice", "saran"),
            };
            let _ = writeln!(
                text,
                "{:>7}  {:>7}  {}  {}",
                row.records,
                row.count,
                padded(&severity, 10),
                row.code
            );
        }
        text
    }
}
