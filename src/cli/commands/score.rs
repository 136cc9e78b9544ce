use clap::{Args, ValueEnum};

use crate::cli::failure::{Failure, Status};
use crate::cli::formats::flat_tables::{items_heading, write_items};
use crate::cli::formats::spreadsheet::{Dialect, as_text};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::session::Session;
use crate::cli::writing::output::{Frame, Output};
use crate::referee::Steps;
use crate::report::score_json::ScoreJson;
use crate::report::sheet::Sheet;
use crate::report::summary::summary;
use crate::report::text::{parted, safe};
use crate::report::{Report, say};

const COLUMNS: [&str; 9] = [
    "file", "line", "game", "round", "player", "points", "total", "lost", "items",
];

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Format {
    Human,
    Summary,
    Json,
    Jsonl,
    Csv,
}

impl Format {
    pub fn frame(self) -> Frame {
        match self {
            Format::Human | Format::Summary => Frame::PARAGRAPHS,
            Format::Json => Frame::JSON_ARRAY,
            Format::Jsonl | Format::Csv => Frame::LINES,
        }
    }
}

#[derive(Args)]
pub(crate) struct Score {
    #[command(flatten)]
    paths: Paths,
    /// How to write the scores; `summary` fits a group chat, and `csv` has a row for each round and player [default: human]
    #[arg(long)]
    format: Option<Format>,
    /// Write CSV with a row for each item of the points, with its cards and the record's date
    #[arg(long)]
    items: bool,
    #[command(flatten)]
    dialect: Dialect,
}

impl Score {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let dialect = self.dialect;
        let by_item = self.items;
        let l = session.language;
        let default = if by_item { Format::Csv } else { Format::Human };
        let format = dialect.choose(self.format, [default, Format::Csv], l)?;
        if by_item && format != Format::Csv {
            return Err(Failure::Call(say!(
                l,
                "--items is for --format csv",
                "--items hanya untuk --format csv"
            )));
        }
        let frame = format.frame();
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            match format {
                Format::Human | Format::Summary if report.record.game.is_none() => {}
                Format::Summary => {
                    frame.push_text(&summary(report, session.language), &mut results.out)
                }
                Format::Human => {
                    let reading = report.how_it_was_read(session.language);
                    let reading = reading
                        .map(|it| format!("{}\n", safe(&it)))
                        .unwrap_or_default();
                    let sheet = Sheet::new(report, session.language);
                    frame.push_text(&format!("{reading}{sheet}"), &mut results.out)
                }
                Format::Json | Format::Jsonl => {
                    frame.push_json(&ScoreJson::new(report), &mut results.out)
                }
                Format::Csv if by_item => write_items(report, dialect, &mut results.out),
                Format::Csv => write_csv(report, dialect, &mut results.out),
            }
        };
        let inputs = self.paths.files(session)?;
        let mut output = Output::standard(frame);
        let (heading, steps) = match format {
            Format::Csv if by_item => (items_heading(dialect), Steps::Scoring),
            Format::Csv => (dialect.heading(&COLUMNS), Steps::None),
            _ => (Vec::new(), Steps::All),
        };
        output.write(&heading)?;
        let job = Job::new(session, steps, each).answering_lines(format == Format::Jsonl);
        let tally = job.run(inputs, &mut output)?;
        output.finish().map(|_| tally.status(session))
    }
}

fn write_csv(report: &Report, dialect: Dialect, out: &mut Vec<u8>) {
    let mut csv = dialect.writer(out);
    let file = as_text(&report.record.source.origin.file);
    let game = report.record.game.map(|game| game.name());
    for (round, result) in report.finished_rounds() {
        for (seat, name) in report.record.rounds[round].seated().iter().enumerate() {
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
