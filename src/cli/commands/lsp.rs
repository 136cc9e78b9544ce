use std::io;

use clap::Args;

use crate::cli::failure::{Failure, Status};
use crate::cli::session::Session;
use crate::lsp::{Setup, exit_with, serve};

#[derive(Args)]
pub(crate) struct Lsp {
    /// Changes nothing, but many editors pass it to every server
    #[arg(long = "stdio", hide = true)]
    _stdio: bool,
    /// The editor's process; the server ends when it does
    #[arg(long = "clientProcessId", value_name = "PID")]
    client_process: Option<i32>,
}

impl Lsp {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        self.client_process.into_iter().for_each(exit_with);
        let setup = Setup {
            language: session.language,
            is_language_fixed: session.asked_language.is_some(),
            rules: session.rules.clone(),
        };
        match serve(setup) {
            Ok(true) => Ok(Status::Fine),
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Write("<stdout>".to_owned(), error))
            }
            Ok(false) | Err(_) => Ok(Status::Wrong),
        }
    }
}
