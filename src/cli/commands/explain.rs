use clap::Args;

use crate::cli::failure::{Failure, Status};
use crate::cli::session::Session;
use crate::cli::writing::output::print;
use crate::report::explain::{find, index};
use crate::report::say;
use crate::report::text::parted;

#[derive(Args)]
pub(crate) struct Explain {
    /// A code, clause, setting, preset, game or word of the table; without one, all are listed
    topic: Option<String>,
}

impl Explain {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let l = session.language;
        let style = session.out_style;
        let Some(word) = self.topic else {
            return print(index(style));
        };
        match find(&word) {
            Ok(topics) => print(parted(
                topics.iter().map(|topic| topic.explain(style)),
                "\n",
            )),
            Err(Some(near)) => Err(Failure::Call(say!(
                l,
                "there is no topic `{word}`; did you mean `{near}`?",
                "topik `{word}` tidak ada; apakah maksudnya `{near}`?"
            ))),
            Err(None) => Err(Failure::Call(say!(
                l,
                "there is no topic `{word}`; `wasit explain` lists them",
                "topik `{word}` tidak ada; `wasit explain` menampilkan daftarnya"
            ))),
        }
    }
}
