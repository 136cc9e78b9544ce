use clap::{Args, ValueEnum};

use super::fix::fix_inputs;
use crate::cli::failure::{Failure, Status};
use crate::cli::formats::statistics::{CodeCounts, Statistics};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::running::tally::Tally;
use crate::cli::session::Session;
use crate::cli::terminal::tell;
use crate::cli::writing::output::{Frame, Output};
use crate::input::Input;
use crate::referee::Steps;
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
pub(crate) struct Check {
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
    /// Count the verdicts and the codes, in place of the diagnostics
    #[arg(long, conflicts_with = "diff")]
    statistics: bool,
}

impl Check {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let mut inputs = self.paths.inputs(session)?;
        let fixed = if self.fix || self.diff {
            fix_inputs(&mut inputs.files, self.diff, session)?
        } else {
            Status::Fine
        };
        let mut output = Output::standard(self.frame());
        let mut tally = match self.statistics {
            true => self.write_statistics(inputs.files, session, &mut output)?,
            false => self.write_reports(inputs.files, session, &mut output)?,
        };
        tally.passed_over = inputs.passed_over;
        if output.finish()? {
            tell(&tally.summary(session));
        }
        Ok(tally
            .status(session)
            .max(fixed)
            .max(tally.status_if(tally.records() == 0)))
    }

    fn frame(&self) -> Frame {
        if self.format == Format::Json && !self.statistics {
            Frame::JSON_ARRAY
        } else {
            Frame::LINES
        }
    }

    fn write_reports(
        &self,
        files: Vec<Input>,
        session: &Session,
        output: &mut Output,
    ) -> Result<Tally, Failure> {
        let format = self.format;
        let frame = self.frame();
        let is_quiet = self.diff;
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
        let job = Job::new(session, Steps::None, each).answering_lines(format == Format::Jsonl);
        job.run_to_verdict(files, output, |tally| tally.status(session) != Status::Fine)
    }

    fn write_statistics(
        &self,
        files: Vec<Input>,
        session: &Session,
        output: &mut Output,
    ) -> Result<Tally, Failure> {
        let each = |_: &Session, report: &Report, results: &mut Results<CodeCounts>| {
            results.gathered.count(report)
        };
        let mut counts = CodeCounts::default();
        let tally = Job::new(session, Steps::None, each).gather(files, |more| counts.add(more))?;
        let statistics = Statistics::new(&tally, &counts);
        let mut out = Vec::new();
        match self.format {
            Format::Json | Format::Jsonl => Frame::LINES.push_json(&statistics, &mut out),
            Format::Human | Format::Short => out = statistics.in_words(session.language).into(),
        }
        output.write(&out).map(|()| tally)
    }
}
