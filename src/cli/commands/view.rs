use clap::Args;
use same_file::Handle;

use crate::archive::{Entries, Entry, Filter};
use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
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
        let each = |session: &Session, report: &Report, results: &mut Results<Vec<Entry>>| {
            results.gathered.extend(Entry::new(
                report,
                &Filter::default(),
                None,
                session.language,
            ));
            results.remark_on(report, session);
            Frame::JSON_ARRAY.push_text(&game_json(report), &mut results.out);
        };
        let mut entries = Entries::with_history();
        let page = PageFrame::new(session.asked_language.unwrap_or_default());
        let tally = Job::new(session, Steps::All, each).run_while(inputs, |results, _| {
            results.gathered.into_iter().for_each(|it| entries.add(it));
            let games = &results.out;
            match games.strip_prefix(Frame::JSON_ARRAY.separator.as_bytes()) {
                Some(first) if !output.has_results => {
                    output.write(page.before.as_bytes())?;
                    output.write(first)?;
                }
                _ => output.write(games)?,
            }
            Ok(true)
        })?;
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
