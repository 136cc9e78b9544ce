use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use super::output::{Frame, Output};
use super::pipeline::{Job, Paths, Results};
use super::replay::Format;
use super::session::{Failure, Session, Status, tell};
use super::snapshots::compare_snapshots;
use crate::record::Language;
use crate::referee::{Unmet, unmet_expectations};
use crate::report::human::write_diagnostic;
use crate::report::text::{count, safe};
use crate::report::wording::unmet_words;
use crate::report::{Diagnostic, Heading, Report, say};

#[derive(Args)]
pub(super) struct Test {
    #[command(flatten)]
    paths: Paths,
    /// Also compare each file's whole report with its snapshot in this folder
    #[arg(long, value_name = "DIR")]
    snapshots: Option<PathBuf>,
    /// Accept the reports as the new snapshots
    #[arg(long, requires = "snapshots")]
    update: bool,
    /// How to write the failures
    #[arg(long, default_value = "human")]
    format: Format,
}

#[derive(Serialize)]
struct TestJson<'a> {
    #[serde(flatten)]
    heading: Heading<'a>,
    passed: bool,
    failures: Vec<FailureJson>,
}

#[derive(Serialize)]
struct FailureJson {
    line: u64,
    message: String,
}

impl Test {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let (l, format) = (session.language, self.format);
        let frame = if format == Format::Human { Frame::LINES } else { format.frame() };
        let mut inputs = self.paths.inputs(session)?;
        for input in inputs.iter_mut().filter(|_| self.snapshots.is_some()) {
            input.keep_if_piped().map_err(|error| Failure::Read(input.name.clone(), error))?;
        }
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            let unmet = unmet_expectations(&report.record, &report.judgement);
            results.tally.failed += usize::from(!unmet.is_empty());
            if format == Format::Human {
                return frame.push_text(&failures_in_words(report, &unmet, session), &mut results.out);
            }
            let failures = unmet
                .iter()
                .map(|unmet| unmet_words(report, unmet, Language::English))
                .map(|(line, message)| FailureJson { line, message });
            frame.push_json(
                &TestJson { heading: report.heading(), passed: unmet.is_empty(), failures: failures.collect() },
                &mut results.out,
            );
        };
        let mut output = Output::standard(frame);
        let tally = Job::new(session, false, each).run(inputs.clone(), &mut output)?;
        output.finish()?;
        let stale = match &self.snapshots {
            Some(folder) => compare_snapshots(inputs, folder, self.update, format == Format::Human, session)?,
            None => 0,
        };
        let (passed, failed) = (tally.records() - tally.failed, tally.failed);
        let snapshots = if stale > 0 {
            format!(", {}", count(l, stale, "stale snapshot", "snapshot usang"))
        } else {
            String::new()
        };
        tell(&match tally.records() {
            0 => tally.summary(l),
            _ => {
                say!(l, "{passed} passed, {failed} failed{snapshots}\n", "{passed} lulus, {failed} gagal{snapshots}\n")
            }
        });
        Ok(tally.status_if(failed > 0 || stale > 0 || tally.records() == 0 || tally.is_denied(session)))
    }
}

fn failures_in_words(report: &Report, unmet: &[Unmet], session: &Session) -> String {
    let (l, file) = (session.language, &report.record.source.origin.file);
    let title = report.record.title().map(|title| format!(" ({title})")).unwrap_or_default();
    let mut text = String::new();
    for unmet in unmet {
        let (line, message) = unmet_words(report, unmet, l);
        text.extend([
            &*safe(&say!(l, "{file}:{line}: failed{title}: {message}", "{file}:{line}: gagal{title}: {message}")),
            "\n",
        ]);
        if let Unmet::Unexpected(finding) = unmet {
            write_diagnostic(
                report,
                &Diagnostic::new(report, &report.judgement.findings[*finding], l),
                session.out_style,
                &mut text,
            );
        }
    }
    text
}
