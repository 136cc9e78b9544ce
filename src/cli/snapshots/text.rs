//! The text of a snapshot: facts, and notes for the person who reviews it.

use std::io;

use crate::cli::session::Session;
use crate::input::Input;
use crate::record::{Language, Location};
use crate::referee::Steps;
use crate::report::Report;
use crate::report::human::Style;
use crate::report::text::{parted, safe};
use crate::report::wording::Wording;

const HEADING: &str = "wasit snapshot, version 2";
const NOTE: &str = "#";
const VERSION_1: Style = Style {
    draws_everything: true,
    ..Style::PLAIN
};

/// A file's current results, in snapshot form.
pub(super) struct Present {
    pub text: String,
    /// The results in the version 1 format, if the stored snapshot uses that.
    pub version_1: Option<String>,
    /// Where each record starts.
    pub places: Vec<Location>,
}

impl Present {
    /// `name` is the file's name among the snapshots.
    pub fn of(
        input: &Input,
        name: &str,
        needs_version_1: bool,
        session: &Session,
    ) -> io::Result<Present> {
        let mut input = input.clone();
        input.name = name.to_owned();
        let mut records = Vec::new();
        let mut whole_reports = Vec::new();
        let mut places = Vec::new();
        let mut lines = Vec::new();
        for block in input.blocks()? {
            block?.each_record(&mut |record| {
                let report = Report::new(
                    record,
                    session.options(if needs_version_1 {
                        Steps::All
                    } else {
                        Steps::None
                    }),
                );
                let source = &report.record.source;
                records.push(with_notes(&report));
                whole_reports.extend(needs_version_1.then(|| report.in_full(VERSION_1) + "\n"));
                places.push(source.origin.location);
                lines.push(format!(
                    "{}-{}",
                    report.line(),
                    source.location(source.text.trim_end().len() as u32).line
                ));
            });
        }
        // All line numbers stand on one line, so that a comment added to the records changes little
        // here.
        let text = format!(
            "{HEADING}\n{NOTE} lines {}\n\n{}",
            parted(lines, ", "),
            records.join("\n")
        );
        Ok(Present {
            text,
            version_1: needs_version_1.then(|| whole_reports.join("\n")),
            places,
        })
    }
}

fn with_notes(report: &Report) -> String {
    let note = |text: &str| format!("{NOTE} {}", safe(text));
    let message = |finding: &_| {
        Some(note(
            &Wording {
                report,
                finding,
                language: Language::English,
            }
            .words()
            .message,
        ))
    };
    let lines = report
        .record
        .title()
        .map(note)
        .into_iter()
        .chain(report.facts_with(message));
    lines.map(|line| line + "\n").collect()
}

pub(super) fn has_heading(snapshot: &str) -> bool {
    snapshot.lines().any(|line| line.trim_end() == HEADING)
}

/// The facts of each record.
pub(super) fn facts_in(snapshot: &str) -> Vec<String> {
    let is_fact = |line: &&str| !line.is_empty() && !line.starts_with(NOTE) && *line != HEADING;
    by_record(snapshot.lines().map(str::trim_end).filter(is_fact))
}

/// Groups lines of facts into one string for each record.
pub(super) fn by_record(facts: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut records: Vec<String> = Vec::new();
    for fact in facts {
        let line = format!("{}\n", fact.as_ref());
        match records.last_mut() {
            Some(record) if !line.starts_with("record") => record.push_str(&line),
            _ => records.push(line),
        }
    }
    records
}
