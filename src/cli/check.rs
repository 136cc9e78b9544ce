use clap::{Args, ValueEnum};

use super::failure::{Failure, Status};
use super::fix::fix_inputs;
use super::output::{Frame, Output};
use super::paths::Paths;
use super::pipeline::{Job, Results};
use super::session::Session;
use super::terminal::tell;
use crate::report::human::{write_diagnostics, write_short};
use crate::report::{CheckJson, Report};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Human,
    Short,
    Json,
    Jsonl,
}

#[derive(Args)]
pub(super) struct Check {
    #[command(flatten)]
    paths: Paths,
    /// How to write the diagnostics
    #[arg(long, default_value = "human")]
    format: Format,
    /// Apply the repairs that are certain, then check
    #[arg(long)]
    fix: bool,
    /// Show the repairs that are certain, and change nothing
    #[arg(long, conflicts_with = "format")]
    diff: bool,
}

impl Check {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let mut inputs = self.paths.inputs(session)?;
        let fixed = if self.fix || self.diff {
            fix_inputs(&mut inputs.files, self.diff, session)?
        } else {
            Status::Fine
        };
        let (format, is_quiet) = (self.format, self.diff);
        let frame = if format == Format::Json {
            Frame::JSON_ARRAY
        } else {
            Frame::LINES
        };
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            let mut text = String::new();
            match format {
                Format::Json | Format::Jsonl => {
                    frame.push_json(&CheckJson::new(report), &mut results.out)
                }
                _ if is_quiet || report.judgement.findings.is_empty() => {}
                Format::Short => write_short(report, session.language, &mut text),
                Format::Human => write_diagnostics(report, session.out_style, &mut text),
            }
            results.out.extend_from_slice(text.as_bytes());
        };
        let mut output = Output::standard(frame);
        let job = Job::new(session, false, each).answering_lines(format == Format::Jsonl);
        let mut tally = job.run_to_verdict(inputs.files, &mut output, |tally| {
            tally.status(session) != Status::Fine
        })?;
        tally.passed_over = inputs.passed_over;
        if output.finish()? {
            tell(&tally.summary(session));
        }
        Ok(tally
            .status(session)
            .max(fixed)
            .max(tally.status_if(tally.records() == 0)))
    }
}
