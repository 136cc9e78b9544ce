use clap::{Args, ValueEnum};

use crate::cli::failure::{Failure, Status};
use crate::cli::formats::flat_tables::{moves_heading, write_moves};
use crate::cli::formats::spreadsheet::Dialect;
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::session::Session;
use crate::cli::writing::output::{Frame, Output};
use crate::referee::Steps;
use crate::report::Report;
use crate::report::replay::write_replay;
use crate::report::replay_json::ReplayJson;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Human,
    Json,
    Jsonl,
    Csv,
}

#[derive(Args)]
pub(crate) struct Replay {
    #[command(flatten)]
    paths: Paths,
    /// How to write the replay; `csv` has a row for each move [default: human]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    dialect: Dialect,
}

impl Replay {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let dialect = self.dialect;
        let format = dialect.choose(self.format, [Format::Human, Format::Csv], session.language)?;
        let frame = match format {
            Format::Human => Frame::PARAGRAPHS,
            Format::Json => Frame::JSON_ARRAY,
            Format::Jsonl | Format::Csv => Frame::LINES,
        };
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            match format {
                Format::Human if report.record.game.is_none() => {}
                Format::Human => {
                    let mut text = String::new();
                    write_replay(report, session.language, &mut text);
                    frame.push_text(&text, &mut results.out);
                }
                Format::Json | Format::Jsonl => {
                    frame.push_json(&ReplayJson::new(report), &mut results.out)
                }
                Format::Csv => write_moves(report, dialect, &mut results.out),
            }
        };
        let inputs = self.paths.files(session)?;
        let mut output = Output::standard(frame);
        if format == Format::Csv {
            output.write(&moves_heading(dialect))?;
        }
        let job = Job::new(session, Steps::All, each).answering_lines(format == Format::Jsonl);
        let tally = job.run(inputs, &mut output)?;
        output.finish().map(|_| tally.status(session))
    }
}
