//! Where results go, and how the results of many records are joined.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use clap::ValueEnum;
use serde::Serialize;

use super::replace::{Replacement, Stamp, folder_of, links_from};
use crate::cli::failure::{Failure, Status};
use crate::cli::terminal::write_out;

/// What stands before, between and after the records' results.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub opening: &'static str,
    pub separator: &'static str,
    pub closing: &'static str,
}

impl Frame {
    pub const LINES: Frame = Frame {
        opening: "",
        separator: "",
        closing: "",
    };
    pub const PARAGRAPHS: Frame = Frame {
        separator: "\n",
        ..Frame::LINES
    };
    pub const JSON_ARRAY: Frame = Frame {
        opening: "[",
        separator: ",",
        closing: "\n]\n",
    };

    /// Adds one JSON object. Every result starts with the separator, and [`Output`] drops the
    /// first.
    pub fn push_json(self, value: &impl Serialize, out: &mut Vec<u8>) {
        let is_array = !self.opening.is_empty();
        out.extend_from_slice(if is_array { b",\n" } else { b"" });
        let _ = crate::json::to_writer(out, value);
        out.extend_from_slice(if is_array { b"" } else { b"\n" });
    }

    pub fn push_text(self, text: &str, out: &mut Vec<u8>) {
        out.extend_from_slice(self.separator.as_bytes());
        out.extend_from_slice(text.as_bytes());
    }
}

/// The formats of a command whose result is for a person or for a program.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Format {
    Human,
    Json,
    Jsonl,
}

impl Format {
    pub fn frame(self) -> Frame {
        [Frame::PARAGRAPHS, Frame::JSON_ARRAY, Frame::LINES][self as usize]
    }
}

enum Target {
    Standard,
    /// A device, a pipe, or a file that the shell has opened. It is appended to, never replaced.
    Stream(File),
    File(Replacement),
}

impl Target {
    fn at(path: &Path, read: Option<Stamp>) -> io::Result<Target> {
        let is_device = path.metadata().is_ok_and(|it| !it.is_file());
        match descriptor_named(path).as_deref() {
            _ if path.as_os_str() == "-" => Ok(Target::Standard),
            Some("1") => Ok(Target::Standard),
            #[cfg(unix)]
            Some("2") => Ok(Target::Stream(
                std::os::fd::AsFd::as_fd(&io::stderr())
                    .try_clone_to_owned()?
                    .into(),
            )),
            None if !is_device => {
                Replacement::new(path, is_named_gzip(path), read).map(Target::File)
            }
            _ => File::options().append(true).open(path).map(Target::Stream),
        }
    }
}

/// The file descriptor number that a path such as `/dev/stdout` or `/dev/fd/3` refers to.
fn descriptor_named(path: &Path) -> Option<String> {
    let is_descriptor = |link: &Path| {
        let folder = folder_of(link).canonicalize();
        folder.is_ok_and(|it| {
            it == Path::new("/dev/fd") || (it.starts_with("/proc") && it.ends_with("fd"))
        })
    };
    Some(
        links_from(path)
            .find(|link| is_descriptor(link))?
            .file_name()?
            .to_string_lossy()
            .into_owned(),
    )
}

pub(crate) struct Output {
    target: Target,
    name: String,
    frame: Frame,
    pub has_results: bool,
    /// The reader has closed the pipe, as `head` does. That is not an error, and later output is
    /// dropped.
    pub is_closed: bool,
}

impl Output {
    pub fn standard(frame: Frame) -> Output {
        Output {
            target: Target::Standard,
            name: "<stdout>".to_owned(),
            frame,
            has_results: false,
            is_closed: false,
        }
    }

    /// A file appears, or is replaced, only by [`Output::finish`], and only if nobody has saved it
    /// meanwhile.
    pub fn new(path: Option<&Path>, frame: Frame) -> Result<Output, Failure> {
        let Some(path) = path else {
            return Ok(Output::standard(frame));
        };
        let name = path.display().to_string();
        let target = Target::at(path, Stamp::of(path))
            .map_err(|error| Failure::Write(name.clone(), error))?;
        Ok(Output {
            target,
            name,
            ..Output::standard(frame)
        })
    }

    pub fn replaces_a_file(&self) -> bool {
        matches!(self.target, Target::File(_))
    }

    pub fn is_terminal(&self) -> bool {
        match &self.target {
            Target::Standard => io::stdout().is_terminal(),
            Target::Stream(stream) => stream.is_terminal(),
            Target::File(_) => false,
        }
    }

    pub fn write(&mut self, results: &[u8]) -> Result<(), Failure> {
        if results.is_empty() {
            return Ok(());
        }
        if std::mem::replace(&mut self.has_results, true) {
            return self.send(results);
        }
        self.send(self.frame.opening.as_bytes())?;
        self.send(&results[self.frame.separator.len()..])
    }

    fn send(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let written = match &mut self.target {
            _ if self.is_closed => Ok(()),
            Target::Standard => write_out(bytes),
            Target::Stream(stream) => stream.write_all(bytes),
            Target::File(file) => file.write_all(bytes),
        };
        self.is_closed |= written
            .as_ref()
            .is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        if self.is_closed {
            Ok(())
        } else {
            written.map_err(|error| Failure::Write(self.name.clone(), error))
        }
    }

    /// Ends the output, and says whether anyone was still reading it.
    pub fn finish(mut self) -> Result<bool, Failure> {
        let Frame {
            opening, closing, ..
        } = self.frame;
        let ending = if self.has_results {
            closing.to_owned()
        } else {
            format!("{opening}{}", closing.trim_start())
        };
        self.send(ending.as_bytes())?;
        if let Target::File(file) = self.target {
            file.commit()
                .map_err(|error| Failure::Write(self.name, error))?;
        }
        Ok(!self.is_closed)
    }
}

pub(crate) fn is_named_gzip(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("gz"))
}

/// Writes a whole result to standard output.
pub(crate) fn print(bytes: impl AsRef<[u8]>) -> Result<Status, Failure> {
    Output::standard(Frame::LINES)
        .write(bytes.as_ref())
        .map(|()| Status::Fine)
}
