//! Detects pauses in a pipe. A program that waits for a response sends nothing more until it has
//! one.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;
use std::{fmt, thread};

/// The silence that counts as a pause: longer than the gaps while a program is still writing, but
/// too short for a person to notice.
const PAUSE: Duration = Duration::from_millis(100);
const CHUNK_BYTES: usize = 64 << 10;
const CHUNKS_AHEAD: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Supply {
    Flowing,
    Paused,
    Ended,
}

/// The error by which [`Pausing`] says that nothing has come for a while. Reading can go on after
/// it.
#[derive(Debug)]
struct Pause;

impl fmt::Display for Pause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the input has paused")
    }
}

impl std::error::Error for Pause {}

pub(super) fn is_pause(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<Pause>())
}

/// Wraps a pipe, and returns a [`Pause`] error once each time that it goes silent.
pub(crate) struct Pausing {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    has_paused: bool,
}

impl Pausing {
    /// `Read` has no timeout, so a background thread reads and sends the chunks over a channel.
    pub fn new(mut pipe: impl Read + Send + 'static) -> Pausing {
        let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
        thread::spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            loop {
                let chunk = match pipe.read(&mut buffer) {
                    Ok(0) => return,
                    read => read.map(|count| buffer[..count].to_vec()),
                };
                if sender.send(chunk).is_err() {
                    return;
                }
            }
        });
        Pausing {
            chunks,
            chunk: Cursor::default(),
            has_paused: false,
        }
    }
}

impl Read for Pausing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let patience = if self.has_paused {
                Duration::MAX
            } else {
                PAUSE
            };
            let received = self.chunks.recv_timeout(patience);
            self.has_paused = received.is_err();
            match received {
                Ok(chunk) => self.chunk = Cursor::new(chunk?),
                Err(RecvTimeoutError::Timeout) => return Err(io::Error::other(Pause)),
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
            }
        }
        self.chunk.read(buffer)
    }
}
