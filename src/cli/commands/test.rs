use std::path::PathBuf;

use clap::Args;
use serde::Serialize;

use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::running::tally::Tally;
use crate::cli::session::Session;
use crate::cli::snapshots::{self, Comparison, Standing};
use crate::cli::terminal::tell;
use crate::cli::writing::output::{Format, Frame, Output};
use crate::record::Language;
use crate::referee::{Steps, Unmet, unmet_expectations};
use crate::report::human::write_diagnostic;
use crate::report::text::{count, safe};
use crate::report::wording::unmet_words;
use crate::report::{ClaimJson, Diagnosis, Heading, Report, say};

#[derive(Args)]
pub(crate) struct Test {
    #[command(flatten)]
    paths: Paths,
    /// Also compare each file's verdicts, codes and scores with its snapshot in this folder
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
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshot: Option<Standing>,
}

#[derive(Serialize)]
struct FailureJson {
    line: u64,
    message: String,
    #[serde(flatten)]
    claim: Option<ClaimJson>,
}

impl Test {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let format = self.format;
        let frame = if format == Format::Human {
            Frame::LINES
        } else {
            format.frame()
        };
        let mut inputs = self.paths.inputs(session)?;
        let Comparison {
            standings,
            stale,
            failures,
            notes,
        } = match &self.snapshots {
            None => Comparison::default(),
            Some(folder) => {
                for input in &mut inputs.files {
                    input
                        .keep_if_piped()
                        .map_err(|error| Failure::Read(input.name.clone(), error))?;
                }
                snapshots::compare(&inputs.files, folder, self.update, session)?
            }
        };
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            let unmet = unmet_expectations(&report.record, &report.judgement);
            let snapshot = standings.of(report);
            results.tally.failed +=
                usize::from(!unmet.is_empty() || snapshot.is_some_and(Standing::fails));
            match format {
                Format::Human => frame.push_text(
                    &failures_in_words(report, &unmet, session),
                    &mut results.out,
                ),
                _ => frame.push_json(&TestJson::new(report, &unmet, snapshot), &mut results.out),
            }
        };
        let status = |tally: &Tally| {
            tally.status_if(tally.failed > 0 || stale > 0 || tally.is_denied(session))
        };
        let mut output = Output::standard(frame);
        let job = Job::new(session, Steps::None, each).answering_lines(format == Format::Jsonl);
        let mut tally = job.run_to_verdict(inputs.files, &mut output, |tally| {
            status(tally) != Status::Fine
        })?;
        tally.passed_over = inputs.passed_over;
        match format {
            Format::Human => output.write(failures.as_bytes())?,
            _ => tell(&failures),
        }
        if output.finish()? {
            tell(&(notes + &summary(&tally, stale, session)));
        }
        Ok(status(&tally).max(tally.status_if(tally.records() == 0)))
    }
}

fn summary(tally: &Tally, stale: usize, session: &Session) -> String {
    if tally.records() == 0 {
        return tally.summary(session);
    }
    let l = session.language;
    let passed = tally.records() - tally.failed;
    let failed = tally.failed;
    let mut found = say!(
        l,
        "{passed} passed, {failed} failed",
        "{passed} lulus, {failed} gagal"
    );
    if stale > 0 {
        found += &format!(", {}", count(l, stale, "stale snapshot", "snapshot usang"));
    }
    let unfinished = tally.denied_unfinished(session);
    if unfinished > 0 {
        let games = count(l, unfinished, "unfinished game", "permainan belum selesai");
        found += &format!("; {games}");
    }
    tally.ending(found, l)
}

impl TestJson<'_> {
    fn new<'a>(report: &'a Report, unmet: &[Unmet], snapshot: Option<Standing>) -> TestJson<'a> {
        let failure = |unmet: &Unmet| {
            let (line, message) = unmet_words(report, unmet, Language::English);
            FailureJson {
                line,
                message,
                claim: ClaimJson::of_unmet(report, unmet),
            }
        };
        let mut failures: Vec<FailureJson> = unmet.iter().map(failure).collect();
        let message = match snapshot {
            Some(Standing::Stale) => Some("its facts differ from its snapshot"),
            Some(Standing::Missing) => Some("it has no snapshot yet"),
            _ => None,
        };
        failures.extend(message.map(|it| FailureJson {
            line: report.line(),
            message: it.to_owned(),
            claim: None,
        }));
        TestJson {
            heading: report.heading(),
            passed: failures.is_empty(),
            failures,
            snapshot,
        }
    }
}

fn failures_in_words(report: &Report, unmet: &[Unmet], session: &Session) -> String {
    let l = session.language;
    let file = &report.record.source.origin.file;
    let title = report
        .record
        .title()
        .map(|title| format!(" ({title})"))
        .unwrap_or_default();
    let mut text = String::new();
    for unmet in unmet {
        let (line, message) = unmet_words(report, unmet, l);
        text.extend([
            &*safe(&say!(
                l,
                "{file}:{line}: failed{title}: {message}",
                "{file}:{line}: gagal{title}: {message}"
            )),
            "\n",
        ]);
        if let Unmet::Unexpected(finding) = unmet {
            write_diagnostic(
                report,
                &Diagnosis::new(report, &report.judgement.findings[*finding], l),
                session.out_style,
                &mut text,
            );
        }
    }
    text
}
