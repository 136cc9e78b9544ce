//! `wasit lsp`: the referee as a language server, on standard input and output.

mod client;
mod completion;
mod diagnostics;
mod document;
mod fixes;
mod formatting;
mod hints;
mod hover;
mod outline;
mod parent;
mod server;
mod text;
mod transport;

use std::io;
use std::sync::mpsc;
use std::thread;

use clap::Args;

use self::server::Server;
use super::failure::{Failure, Status};
use super::session::Session;

#[derive(Args)]
pub(super) struct Lsp {
    /// Changes nothing, but many editors pass it to every server
    #[arg(long = "stdio", hide = true)]
    _stdio: bool,
    /// The editor's process; the server ends when it does
    #[arg(long = "clientProcessId", value_name = "PID")]
    client_process: Option<i32>,
}

impl Lsp {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        self.client_process.into_iter().for_each(parent::exit_with);
        match serve(session) {
            Ok(true) => Ok(Status::Fine),
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                Err(Failure::Write("<stdout>".to_owned(), error))
            }
            Ok(false) | Err(_) => Ok(Status::Wrong),
        }
    }
}

/// Serves until `exit` or the end of the input, and says whether the editor had asked to shut down.
fn serve(session: &Session) -> io::Result<bool> {
    let (sender, frames) = mpsc::channel();
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        std::iter::from_fn(|| transport::read_frame(&mut input)).try_for_each(|frame| sender.send(frame).ok())
    });
    let (mut server, mut out) = (Server::new(session.clone()), io::stdout().lock());
    while !server.has_exited() {
        let frame = match frames.try_recv() {
            Ok(frame) => frame,
            // Judging waits for a pause, so that a burst of keystrokes in a long file is judged once.
            Err(_) => {
                server.due_diagnostics().iter().try_for_each(|message| message.write(&mut out))?;
                let Ok(frame) = frames.recv() else { break };
                frame
            }
        };
        match frame {
            Ok(message) => server.handle(message).map_or(Ok(()), |answer| answer.write(&mut out))?,
            Err(garbled) => garbled.answer(&mut out)?,
        }
    }
    Ok(server.is_shut_down())
}
