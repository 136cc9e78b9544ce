use clap::{Args, ValueEnum};

use super::failure::{Failure, Status};
use super::output::{Frame, Output};
use super::paths::Paths;
use super::pipeline::{Job, Results};
use super::session::Session;
use crate::report::Report;
use crate::report::replay::write_replay;
use crate::report::replay_json::ReplayJson;

/// The formats of a command whose result is for a person or for a program.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Format {
    Human,
    Json,
    Jsonl,
}

impl Format {
    pub fn frame(self) -> Frame {
        [Frame::PARAGRAPHS, Frame::JSON_ARRAY, Frame::LINES][self as usize]
    }
}

#[derive(Args)]
pub(super) struct Replay {
    #[command(flatten)]
    paths: Paths,
    /// How to write the replay
    #[arg(long, default_value = "human")]
    format: Format,
}

impl Replay {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let format = self.format;
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            match format {
                Format::Human if report.record.game.is_none() => {}
                Format::Human => {
                    let mut text = String::new();
                    write_replay(report, session.language, &mut text);
                    format.frame().push_text(&text, &mut results.out);
                }
                _ => format
                    .frame()
                    .push_json(&ReplayJson::new(report), &mut results.out),
            }
        };
        let mut output = Output::standard(format.frame());
        let job = Job::new(session, true, each).answering_lines(format == Format::Jsonl);
        let tally = job.run(self.paths.files(session)?, &mut output)?;
        output.finish().map(|_| tally.status(session))
    }
}
