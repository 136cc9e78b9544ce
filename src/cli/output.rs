//! Where results go, and how the results of many records are joined.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;

use super::replace::Replacement;
use super::session::{Failure, Status};
use crate::report::text::safe;

/// What stands before, between and after the records' results.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub opening: &'static str,
    pub separator: &'static str,
    pub closing: &'static str,
}

impl Frame {
    pub const LINES: Frame = Frame { opening: "", separator: "", closing: "" };
    pub const PARAGRAPHS: Frame = Frame { separator: "\n", ..Frame::LINES };
    pub const JSON_ARRAY: Frame = Frame { opening: "[", separator: ",", closing: "\n]\n" };

    /// Adds one JSON object. Every result starts with the separator, and [`Output`] drops the first.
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

enum Target {
    Standard,
    File(Box<Replacement>),
    Packed(Box<GzEncoder<Replacement>>),
}

pub(super) struct Output {
    target: Target,
    name: String,
    frame: Frame,
    pub has_results: bool,
}

impl Output {
    pub fn standard(frame: Frame) -> Output {
        Output { target: Target::Standard, name: "<stdout>".to_owned(), frame, has_results: false }
    }

    /// A file appears, or is replaced, only by [`Output::finish`].
    pub fn new(path: Option<&Path>, frame: Frame) -> Result<Output, Failure> {
        let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
            return Ok(Output::standard(frame));
        };
        let name = path.display().to_string();
        let file = Replacement::new(path).map_err(|error| Failure::Write(name.clone(), error))?;
        let target = match is_named_gzip(path) {
            true => Target::Packed(Box::new(GzEncoder::new(file, Compression::default()))),
            false => Target::File(Box::new(file)),
        };
        Ok(Output { target, name, frame, has_results: false })
    }

    pub fn is_file(&self) -> bool {
        !matches!(self.target, Target::Standard)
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
            Target::File(file) => file.write_all(bytes),
            Target::Packed(file) => file.write_all(bytes),
            Target::Standard => io::stdout().lock().write_all(bytes).and_then(|()| io::stdout().flush()),
        };
        written.map_err(|error| Failure::Write(self.name.clone(), error))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        let Frame { opening, closing, .. } = self.frame;
        let ending = if self.has_results { closing.to_owned() } else { format!("{opening}{}", closing.trim_start()) };
        self.send(ending.as_bytes())?;
        let committed = match self.target {
            Target::File(file) => file.commit(),
            Target::Packed(file) => file.finish().and_then(Replacement::commit),
            Target::Standard => Ok(()),
        };
        committed.map_err(|error| Failure::Write(self.name, error))
    }
}

pub(super) fn is_named_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gz"))
}

/// Writes a whole result to standard output.
pub(super) fn print(bytes: impl AsRef<[u8]>) -> Result<Status, Failure> {
    Output::standard(Frame::LINES).write(bytes.as_ref()).map(|()| Status::Fine)
}

/// Kartu is data, and goes to a file or a pipe as it is. Only a terminal would obey what is in it.
pub(super) fn kartu_for(goes_to_file: bool) -> impl Fn(String) -> String + Copy + Send + Sync + 'static {
    let is_terminal = !goes_to_file && io::stdout().is_terminal();
    move |text| if is_terminal { text.lines().map(|line| format!("{}\n", safe(line))).collect() } else { text }
}
