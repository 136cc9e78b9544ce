//! An open file, and the referee's reports on it.

use std::cell::OnceCell;

use lsp_types::{Range, TextDocumentContentChangeEvent};
use serde_json::{Value, json};

use super::client::Client;
use super::setup::Setup;
use super::text::DocumentText;
use crate::input::records_in;
use crate::record::Record;
use crate::referee::{Judgement, Steps, judge};
use crate::report::Report;

pub(super) struct Document {
    /// Kept as an opaque string, because editors send characters that a strict URI would escape.
    pub uri: String,
    pub text: DocumentText,
    pub setup: Setup,
    pub client: Client,
    reports: OnceCell<Vec<Report>>,
}

impl Document {
    pub fn new(uri: String, content: String, setup: Setup, client: Client) -> Document {
        Document {
            uri,
            text: DocumentText::new(content),
            setup,
            client,
            reports: OnceCell::new(),
        }
    }

    pub fn location(&self, range: Range) -> Value {
        json!({ "uri": self.uri, "range": range })
    }

    pub fn apply(&mut self, change: TextDocumentContentChangeEvent) {
        let content = match change.range {
            None => change.text,
            Some(range) => {
                let start = self.text.offset(range.start);
                let end = self.text.offset(range.end);
                [
                    &self.text.as_str()[..start],
                    &change.text,
                    &self.text.as_str()[end.max(start)..],
                ]
                .concat()
            }
        };
        self.text = DocumentText::new(content);
        self.reports.take();
    }

    /// The reports, computed on first use and cached. They keep no steps, to save memory in large
    /// files.
    pub fn reports(&self) -> &[Report] {
        self.reports.get_or_init(|| {
            let records = records_in(self.text.as_str().as_bytes(), &self.uri);
            records
                .into_iter()
                .map(|record| Report::new(record, self.setup.options(Steps::None)))
                .collect()
        })
    }

    /// The record that a line, counted from 0, is part of.
    pub fn record_at(&self, line: u32) -> Option<&Record> {
        let mut records = self.reports().iter().map(|report| &report.record);
        records.rfind(|record| record.source.origin.location.line <= u64::from(line) + 1)
    }

    /// Judges a record again, keeping the state after every statement.
    pub fn replay(&self, record: &Record) -> Judgement {
        judge(record, self.setup.options(Steps::All))
    }
}
