//! An outside program that answers each line with one of its own.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::Duration;

/// In bytes. A program that writes on without a line break is cut off there.
const LONGEST_ANSWER: u64 = 4096;

pub(super) struct Program {
    process: Child,
    questions: Sender<String>,
    answers: Receiver<String>,
}

pub(super) enum NoAnswer {
    Silent,
    Ended,
}

impl Program {
    /// `words` are the program and its arguments. No shell is involved.
    pub fn start(words: &[String]) -> io::Result<Program> {
        let (name, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut process = Command::new(name)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        // Each pipe has a thread, so that a program which neither reads nor writes cannot block wasit.
        let (questions, asked) = channel::<String>();
        thread::Builder::new().spawn(move || {
            asked
                .iter()
                .try_for_each(|line| input.write_all(line.as_bytes()))
        })?;
        let (answered, answers) = sync_channel(0);
        thread::Builder::new().spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                let mut line = Vec::new();
                let read = output
                    .by_ref()
                    .take(LONGEST_ANSWER)
                    .read_until(b'\n', &mut line);
                if !matches!(read, Ok(1..))
                    || answered
                        .send(String::from_utf8_lossy(&line).into_owned())
                        .is_err()
                {
                    break;
                }
            }
        })?;
        Ok(Program {
            process,
            questions,
            answers,
        })
    }

    pub fn ask(&mut self, question: &str, patience: Duration) -> Result<String, NoAnswer> {
        // If the program has ended, the wait for its answer says so.
        let _ = self.questions.send(format!("{question}\n"));
        self.answers
            .recv_timeout(patience)
            .map_err(|error| match error {
                RecvTimeoutError::Timeout => NoAnswer::Silent,
                RecvTimeoutError::Disconnected => NoAnswer::Ended,
            })
    }
}

impl Drop for Program {
    /// Closes the program's input, and gives it a moment to finish before it is stopped.
    fn drop(&mut self) {
        self.questions = channel().0;
        let _ = self.answers.recv_timeout(Duration::from_secs(1));
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
