use clap::Args;
use same_file::Handle;

use super::failure::{Failure, Status};
use super::output::Frame;
use super::overwrite::Destination;
use super::paths::Paths;
use super::pipeline::{Job, Results};
use super::session::Session;
use crate::page::{game_json, page};
use crate::referee::Steps;
use crate::report::{Report, say};

#[derive(Args)]
pub(super) struct View {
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
        let each = |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            Frame::JSON_ARRAY.push_text(&game_json(report), &mut results.out);
        };
        let mut games = String::new();
        let tally = Job::new(session, Steps::All, each).run_with(inputs, |block| {
            games.push_str(&String::from_utf8_lossy(block));
            Ok(())
        })?;
        let Some(games) = games.strip_prefix(Frame::JSON_ARRAY.separator) else {
            return Err(Failure::Call(say!(
                l,
                "there is no record to show",
                "tidak ada catatan untuk ditampilkan"
            )));
        };
        output.write(page(games, session.asked_language.unwrap_or_default()).as_bytes())?;
        output.finish().map(|_| tally.status(session))
    }
}
