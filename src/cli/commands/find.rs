use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::convert::{self, write_record};
use super::filters::Filters;
use crate::archive::{Miss, Omissions, Place, SeenNames, Uncounted, Warnings, hit_lines};
use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::running::tally::Tally;
use crate::cli::session::Session;
use crate::cli::terminal::{safe_lines, tell_lines};
use crate::cli::writing::output::{Frame, Output};
use crate::notation::is_game_line;
use crate::record::Layout;
use crate::referee::{Steps, Verdict};
use crate::report::{Report, say};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Human,
    Kartu,
    Json,
    #[value(alias = "ndjson")]
    Jsonl,
}

impl Format {
    /// The format in which to write the records. Returns `None` for `Human`, which only lists
    /// matches.
    fn of_records(self) -> Option<convert::Format> {
        match self {
            Format::Human => None,
            Format::Kartu => Some(convert::Format::Kartu),
            Format::Json => Some(convert::Format::Json),
            Format::Jsonl => Some(convert::Format::Jsonl),
        }
    }
}

#[derive(Args)]
pub(crate) struct Find {
    #[command(flatten)]
    paths: Paths,
    /// `human` says where and what matched; the others write the records
    #[arg(long, default_value = "human")]
    format: Format,
    #[command(flatten)]
    filters: Filters,
}

#[derive(Default)]
struct Gathered {
    omitted: Vec<(Uncounted, Place)>,
    names: SeenNames,
    /// `warnings` and `matches` cover only the records that match.
    warnings: Warnings,
    matches: Tally,
}

impl Find {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let filter = Arc::new(self.filters.read(session)?);
        let format = self.format.of_records();
        let inputs = self.paths.files(session)?;
        let mut output = Output::standard(format.map_or(Frame::LINES, convert::Format::frame));
        let shared = Arc::clone(&filter);
        let is_for_terminal = output.is_terminal();
        let each = move |session: &Session, report: &Report, results: &mut Results<Gathered>| {
            let Results { out, gathered, .. } = results;
            gathered.names.see(report, &shared);
            let mut omit = |reason| gathered.omitted.push((reason, Place::of(report)));
            let length = out.len();
            match (shared.check(report), format) {
                (Err(Miss::Other | Miss::Result), _) => {}
                (Err(Miss::Undated), _) => omit(Uncounted::Undated),
                (Ok(()), None) => out.extend(hit_lines(&shared, report, session.language).bytes()),
                (Ok(()), Some(format)) if report.verdict() != Verdict::Malformed => {
                    write_record(report, session, format, false, is_for_terminal, out)
                }
                (Ok(()), Some(format)) => match as_typed(report) {
                    Some(text) if format == convert::Format::Kartu => {
                        let text = if is_for_terminal {
                            safe_lines(&text)
                        } else {
                            text
                        };
                        format.frame().push_text(&text, out)
                    }
                    _ => omit(Uncounted::Malformed),
                },
            }
            if out.len() > length {
                gathered.matches.count(report);
                gathered
                    .warnings
                    .add(Warnings::of(report, session.language));
            }
        };
        let steps = format.map_or(filter.steps_to_place_items(), |_| Steps::None);
        let mut omissions = Omissions::default();
        let mut all = Gathered::default();
        let read = Job::new(session, steps, each).run_while(inputs, |results, _| {
            let more = results.gathered;
            for (reason, place) in more.omitted {
                omissions.add(reason, place);
            }
            all.names.add(more.names, &filter);
            all.warnings.add(more.warnings);
            all.matches.add(&more.matches);
            output.write(&results.out).map(|()| !output.is_closed)
        })?;
        let has_no_match = all.matches.records() == 0;
        if output.finish()? {
            let l = session.language;
            tell_lines(all.warnings.remarks(l));
            tell_lines(omissions.remarks(l));
            if has_no_match {
                tell_lines(all.names.remarks(&filter, l));
                tell_lines([say!(l, "no record matches", "tidak ada catatan yang cocok")]);
            }
        }
        Ok(read.status_if(has_no_match || all.matches.is_denied(session)))
    }
}

/// The record's original text from its `game` line on, for a malformed record that cannot be
/// reformatted. Returns `None` unless it is Kartu.
fn as_typed(report: &Report) -> Option<String> {
    let source = &report.record.source;
    let first_line = source.line_around(report.record.start());
    let starts_a_record = is_game_line(source.slice(first_line).trim_end().as_bytes());
    let text = source.text.get(first_line.start as usize..)?;
    (source.layout == Layout::Kartu && starts_a_record).then(|| format!("{}\n", text.trim_end()))
}
