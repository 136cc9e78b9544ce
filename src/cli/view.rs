use std::path::PathBuf;

use clap::Args;

use super::output::{Frame, Output};
use super::pipeline::{Job, Paths, Results};
use super::session::{Failure, Session, Status};
use crate::report::view::{game_json, page};
use crate::report::{Report, say};

#[derive(Args)]
pub(super) struct View {
    #[command(flatten)]
    paths: Paths,
    /// Write to this file, whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl View {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let l = session.language;
        let inputs = self.paths.inputs(session)?;
        let real = |path: &Option<PathBuf>| path.as_ref().and_then(|path| path.canonicalize().ok());
        if real(&self.output).is_some_and(|target| inputs.iter().any(|it| real(&it.path).as_ref() == Some(&target))) {
            return Err(Failure::Call(say!(
                l,
                "the page would replace a record that it is made from; give -o another name",
                "halaman ini akan menimpa catatan sumbernya; beri -o nama lain"
            )));
        }
        let mut output = Output::new(self.output.as_deref(), Frame::LINES)?;
        let each = |session: &Session, report: &Report, results: &mut Results| {
            results.remark_on(report, session);
            Frame::JSON_ARRAY.push_text(&game_json(report), &mut results.out);
        };
        let mut games = String::new();
        let tally = Job::new(session, true, each).run_with(inputs, |block| {
            games.push_str(&String::from_utf8_lossy(block));
            Ok(())
        })?;
        let Some(games) = games.strip_prefix(Frame::JSON_ARRAY.separator) else {
            return Err(Failure::Call(say!(l, "there is no record to show", "tidak ada catatan untuk ditampilkan")));
        };
        output.write(page(games, session.asked_language.unwrap_or_default()).as_bytes())?;
        output.finish().map(|()| tally.status(session))
    }
}
