use clap::{Args, ValueEnum};

use super::failure::{Failure, Status};
use super::output::{Frame, Output};
use super::paths::Paths;
use super::pipeline::{Job, Results};
use super::session::Session;
use super::spreadsheet::{Dialect, as_text};
use crate::report::score_json::ScoreJson;
use crate::report::sheet::Sheet;
use crate::report::summary::summary;
use crate::report::text::parted;
use crate::report::{Report, say};

const COLUMNS: [&str; 9] = [
    "file", "line", "game", "round", "player", "points", "total", "lost", "items",
];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Human,
    Summary,
    Json,
    Jsonl,
    Csv,
}

#[derive(Args)]
pub(super) struct Score {
    #[command(flatten)]
    paths: Paths,
    /// How to write the scores; `summary` fits a group chat, and `csv` has a row for each round and player [default: human]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    dialect: Dialect,
}

impl Score {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let dialect = self.dialect;
        let format = self.format.unwrap_or(if dialect.is_asked_for() {
            Format::Csv
        } else {
            Format::Human
        });
        if dialect.is_asked_for() && format != Format::Csv {
            return Err(Failure::Call(say!(
                session.language,
                "--excel and --delimiter are for --format csv",
                "--excel dan --delimiter hanya untuk --format csv"
            )));
        }
        let frame = match format {
            Format::Human | Format::Summary => Frame::PARAGRAPHS,
            Format::Json => Frame::JSON_ARRAY,
            Format::Jsonl | Format::Csv => Frame::LINES,
        };
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            match format {
                Format::Human | Format::Summary if report.record.game.is_none() => {}
                Format::Summary => {
                    frame.push_text(&summary(report, session.language), &mut results.out)
                }
                Format::Human => frame.push_text(
                    &Sheet::new(report, session.language).to_string(),
                    &mut results.out,
                ),
                Format::Json | Format::Jsonl => {
                    frame.push_json(&ScoreJson::new(report), &mut results.out)
                }
                Format::Csv => write_csv(report, dialect, &mut results.out),
            }
        };
        let (inputs, mut output) = (self.paths.files(session)?, Output::standard(frame));
        if format == Format::Csv {
            output.write(&dialect.heading(&COLUMNS))?;
        }
        let job =
            Job::new(session, format != Format::Csv, each).answering_lines(format == Format::Jsonl);
        let tally = job.run(inputs, &mut output)?;
        output.finish().map(|_| tally.status(session))
    }
}

fn write_csv(report: &Report, dialect: Dialect, out: &mut Vec<u8>) {
    let mut csv = dialect.writer(out);
    let (file, game) = (
        as_text(&report.record.source.origin.file),
        report.record.game.map(|game| game.name()),
    );
    for (round, result) in report.finished_rounds() {
        for (seat, name) in report.players().iter().enumerate() {
            let lost = result
                .knockouts
                .iter()
                .find(|knockout| knockout.seat == seat)
                .map(|knockout| knockout.lost);
            let items = result
                .items
                .iter()
                .filter(|item| item.seat == seat)
                .map(|item| format!("{} {}", item.reason.name(), item.points));
            // Writing to memory cannot fail.
            let _ = csv.serialize((
                &file,
                report.line(),
                game,
                round + 1,
                as_text(name),
                result.points[seat],
                result.totals[seat],
                lost,
                parted(items, ", "),
            ));
        }
    }
}
