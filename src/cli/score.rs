use clap::{Args, ValueEnum};

use super::output::{Frame, Output};
use super::pipeline::{Job, Paths, Results};
use super::session::{Failure, Session, Status};
use crate::report::Report;
use crate::report::score_json::ScoreJson;
use crate::report::sheet::Sheet;
use crate::report::text::{parted, safe};

const CSV: Frame = Frame { opening: "file,line,game,round,player,points,total,lost,items\n", ..Frame::LINES };

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Human,
    Json,
    Jsonl,
    Csv,
}

#[derive(Args)]
pub(super) struct Score {
    #[command(flatten)]
    paths: Paths,
    /// How to write the scores; `csv` has a row for each round and player
    #[arg(long, default_value = "human")]
    format: Format,
}

impl Score {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let format = self.format;
        let frame = [Frame::PARAGRAPHS, Frame::JSON_ARRAY, Frame::LINES, CSV][format as usize];
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            match format {
                Format::Human if report.record.game.is_none() => {}
                Format::Human => frame.push_text(&Sheet::new(report, session.language).to_string(), &mut results.out),
                Format::Json | Format::Jsonl => frame.push_json(&ScoreJson::new(report), &mut results.out),
                Format::Csv => write_csv(report, &mut results.out),
            }
        };
        let mut output = Output::standard(frame);
        let tally = Job::new(session, format != Format::Csv, each).run(self.paths.inputs(session)?, &mut output)?;
        output.finish().map(|()| tally.status(session))
    }
}

/// A spreadsheet would run a cell that starts like a formula. The apostrophe makes it text.
fn as_text(text: &str) -> String {
    let text = safe(text);
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{text}")
    } else {
        text.into_owned()
    }
}

fn write_csv(report: &Report, out: &mut Vec<u8>) {
    let mut csv = csv::Writer::from_writer(out);
    let (file, game) = (as_text(&report.record.source.origin.file), report.record.game.map(|game| game.name()));
    for (round, result) in report.finished_rounds() {
        for (seat, name) in report.players().iter().enumerate() {
            let lost = result.knockouts.iter().find(|knockout| knockout.seat == seat).map(|knockout| knockout.lost);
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
