use clap::{Args, ValueEnum};
use same_file::Handle;

use crate::archive::{Entries, Entry, Filter};
use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::running::reviewing::Sampling;
use crate::cli::session::Session;
use crate::cli::writing::output::Frame;
use crate::cli::writing::overwrite::Destination;
use crate::page::file::{PageFrame, game_json};
use crate::referee::Steps;
use crate::report::{Report, say};

#[derive(Args)]
pub(crate) struct View {
    #[command(flatten)]
    paths: Paths,
    #[command(flatten)]
    destination: Destination,
    /// When to mark the moves as `wasit review` does, which takes seconds a game; `auto` is for a page of one game
    #[arg(long, value_name = "WHEN", default_value = "auto", default_missing_value = "always", num_args = 0..=1, require_equals = true)]
    review: Reviewed,
    #[command(flatten)]
    sampling: Sampling,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Reviewed {
    Auto,
    Always,
    Never,
}

#[derive(Default)]
struct Gathered {
    entries: Vec<Entry>,
    /// Those that may have to be reviewed.
    reports: Vec<Report>,
}

impl View {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let l = session.language;
        let inputs = self.paths.files(session)?;
        let (mut output, old) = self.destination.open(Frame::LINES)?;
        let target = self
            .destination
            .output
            .as_ref()
            .filter(|path| path.is_file());
        let target = target.and_then(|path| Handle::from_path(path).ok());
        if target.is_some_and(|target| inputs.iter().any(|input| input.is_file(&target))) {
            return Err(Failure::Call(say!(
                l,
                "the page would replace a record that it is made from; give -o another name",
                "halaman ini akan menimpa catatan sumbernya; beri -o nama lain"
            )));
        }
        if let Some(old) = old {
            return Err(old.refusal(l));
        }
        let review = self.review;
        let each = move |session: &Session, report: &Report, results: &mut Results<Gathered>| {
            let Gathered { entries, reports } = &mut results.gathered;
            entries.extend(Entry::new(
                report,
                &Filter::default(),
                None,
                session.language,
            ));
            if review == Reviewed::Always || (review == Reviewed::Auto && reports.is_empty()) {
                reports.push(report.clone());
            }
            results.remark_on(report, session);
            if review != Reviewed::Always {
                Frame::JSON_ARRAY.push_text(&game_json(report, None), &mut results.out);
            }
        };
        let mut entries = Entries::with_history();
        let page = PageFrame::new(session.asked_language.unwrap_or_default());
        let mut write =
            |games: &[u8]| match games.strip_prefix(Frame::JSON_ARRAY.separator.as_bytes()) {
                Some(first) if !output.has_results => {
                    output.write(page.before.as_bytes())?;
                    output.write(first)
                }
                _ => output.write(games),
            };
        let reviewed = |report: &Report| {
            let review = self.sampling.review(report, Vec::new(), session);
            let mut out = Vec::new();
            Frame::JSON_ARRAY.push_text(&game_json(report, Some(&review)), &mut out);
            out
        };
        // The first game waits until it is known whether it is the only one.
        let mut first: Option<(Report, Vec<u8>)> = None;
        let tally =
            Job::new(session, Steps::All, each).run_while(inputs, |mut results, tally| {
                results
                    .gathered
                    .entries
                    .into_iter()
                    .for_each(|it| entries.add(it));
                let reports = &mut results.gathered.reports;
                match review {
                    Reviewed::Always => reports.iter().try_for_each(|it| write(&reviewed(it)))?,
                    Reviewed::Auto if tally.records() <= 1 => {
                        first = first.take().or(reports.pop().map(|it| (it, results.out)))
                    }
                    _ => {
                        first
                            .take()
                            .map_or(Ok(()), |(_, unreviewed)| write(&unreviewed))?;
                        write(&results.out)?;
                    }
                }
                Ok(true)
            })?;
        first.map_or(Ok(()), |(only, _)| write(&reviewed(&only)))?;
        if !output.has_results {
            return Err(Failure::Call(say!(
                l,
                "there is no record to show",
                "tidak ada catatan untuk ditampilkan"
            )));
        }
        output.write(page.after(&entries.into_season()).as_bytes())?;
        output.finish().map(|_| tally.status(session))
    }
}
