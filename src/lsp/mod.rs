//! The referee as a language server, on standard input and output.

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
mod setup;
mod text;
mod transport;

use std::io;
use std::sync::mpsc;
use std::thread;

pub(crate) use self::parent::exit_with;
use self::server::Server;
pub(crate) use self::setup::Setup;

/// Serves until `exit` or the end of the input, and says whether the editor had asked to shut down.
pub(crate) fn serve(setup: Setup) -> io::Result<bool> {
    let (sender, frames) = mpsc::channel();
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        std::iter::from_fn(|| transport::read_frame(&mut input))
            .try_for_each(|frame| sender.send(frame).ok())
    });
    let mut server = Server::new(setup);
    let mut out = io::stdout().lock();
    while !server.has_exited() {
        let frame = match frames.try_recv() {
            Ok(frame) => frame,
            // Debounce: publish diagnostics only when no message is waiting, so that a burst of
            // keystrokes in a long file is judged once.
            Err(_) => {
                server
                    .due_diagnostics()
                    .iter()
                    .try_for_each(|message| message.write(&mut out))?;
                let Ok(frame) = frames.recv() else { break };
                frame
            }
        };
        match frame {
            Ok(message) => server
                .handle(message)
                .map_or(Ok(()), |answer| answer.write(&mut out))?,
            Err(garbled) => garbled.answer(&mut out)?,
        }
    }
    Ok(server.is_shut_down())
}
