use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::convert::{self, write_record};
use super::failure::{Failure, Status};
use super::filters::Filters;
use super::output::{Frame, Output};
use super::paths::Paths;
use super::pipeline::{Job, Results};
use super::session::Session;
use super::terminal::{safe_lines, tell_lines};
use crate::archive::{Miss, Omissions, Place, SeenNames, Uncounted, hit_lines};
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
    /// None if it says what matched, and does not write the records.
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
pub(super) struct Find {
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
}

impl Find {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let (filter, format) = (
            Arc::new(self.filters.read(session)?),
            self.format.of_records(),
        );
        let inputs = self.paths.files(session)?;
        let mut output = Output::standard(format.map_or(Frame::LINES, convert::Format::frame));
        let (shared, is_for_terminal) = (Arc::clone(&filter), output.is_terminal());
        let each = move |session: &Session, report: &Report, results: &mut Results<Gathered>| {
            let Results { out, gathered, .. } = results;
            gathered.names.see(report, &shared);
            let mut omit = |reason| gathered.omitted.push((reason, Place::of(report)));
            let length = out.len();
            match (shared.check(report), format) {
                (Err(Miss::Other), _) => {}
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
            results.tally.served += usize::from(results.out.len() > length);
        };
        let steps = format.map_or(filter.steps_to_place_items(), |_| Steps::None);
        let (mut omissions, mut names) = (Omissions::default(), SeenNames::default());
        let tally = Job::new(session, steps, each).run_while(inputs, |results, _| {
            let Gathered {
                omitted,
                names: seen,
            } = results.gathered;
            omitted
                .into_iter()
                .for_each(|(reason, place)| omissions.add(reason, place));
            names.add(seen, &filter);
            output.write(&results.out).map(|()| !output.is_closed)
        })?;
        if output.finish()? {
            let l = session.language;
            tell_lines(omissions.remarks(l));
            if tally.served == 0 {
                tell_lines(names.remarks(&filter, l));
                tell_lines([say!(l, "no record matches", "tidak ada catatan yang cocok")]);
            }
        }
        Ok(tally.status_if(tally.served == 0))
    }
}

/// A malformed record has no clean form. Kartu can be handed on as it is, from its `game` line.
fn as_typed(report: &Report) -> Option<String> {
    let source = &report.record.source;
    let first_line = source.line_around(report.record.start());
    let starts_a_record = is_game_line(source.slice(first_line).trim_end().as_bytes());
    let text = source.text.get(first_line.start as usize..)?;
    (source.layout == Layout::Kartu && starts_a_record).then(|| format!("{}\n", text.trim_end()))
}
