//! One file or pipe, plain or gzip.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::block::Block;
use super::cutter::Cutter;
use super::gzip::{Unpacked, is_gzip};
use super::json_cut::Framing;
use crate::kept::Hints;

#[derive(Clone)]
pub(crate) struct Input {
    /// None for standard input.
    pub path: Option<PathBuf>,
    /// As reports show it: with `/` between folders on every platform.
    pub name: String,
    /// Why it cannot be read, if that is known already.
    fault: Option<Arc<io::Error>>,
    /// Its path inside the folder that was named, or else its own name: the same on every machine.
    pub short_name: String,
    /// Standard input, for a command that reads it twice.
    kept: Option<Arc<[u8]>>,
    pub hints: Hints,
}

/// What a file's name says that it holds.
#[derive(Clone, Copy, PartialEq)]
enum Extension {
    Kartu,
    Json,
    JsonLines,
    Other,
}

/// A path with `/` between its folders on every platform.
pub(crate) fn shown_path(path: &Path) -> String {
    path.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

impl Input {
    pub fn file(path: &Path) -> Input {
        Input::in_folder(path, path.parent().unwrap_or(path), None)
    }

    pub(super) fn in_folder(path: &Path, folder: &Path, fault: Option<io::Error>) -> Input {
        Input {
            path: Some(path.to_owned()),
            name: shown_path(path),
            short_name: shown_path(path.strip_prefix(folder).unwrap_or(path)),
            fault: fault.map(Arc::new),
            kept: None,
            hints: Hints::default(),
        }
    }

    pub(super) fn standard() -> Input {
        Input {
            path: None,
            name: "<stdin>".to_owned(),
            short_name: "stdin".to_owned(),
            fault: None,
            kept: None,
            hints: Hints::default(),
        }
    }

    /// Reads standard input or a named pipe into memory, so that it can be opened again. It then
    /// has no path.
    pub fn keep_if_piped(&mut self) -> io::Result<()> {
        if self.is_stream() {
            let mut bytes = Vec::new();
            self.open_raw()?.read_to_end(&mut bytes)?;
            (self.path, self.kept) = (None, Some(bytes.into()));
        }
        Ok(())
    }

    /// The text's bytes, unpacked.
    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        self.open_raw().and_then(Input::unpacked)
    }

    /// The text, cut into blocks of whole records.
    pub fn blocks(&self) -> io::Result<impl Iterator<Item = io::Result<Block>> + use<>> {
        Cutter::new(self.open()?, &self.name, self.framing(), self.hints)
    }

    pub fn framing(&self) -> Framing {
        if self.ending() == Extension::JsonLines {
            Framing::Lines
        } else {
            Framing::Free
        }
    }

    pub fn is_gzip(&self) -> io::Result<bool> {
        Ok(is_gzip(BufReader::new(self.open_raw()?).fill_buf()?))
    }

    /// Its size, if it is a file that has one.
    pub fn size(&self) -> Option<u64> {
        self.path
            .as_ref()?
            .metadata()
            .ok()
            .filter(|it| it.is_file())
            .map(|it| it.len())
    }

    /// Whether it is standard input, a pipe or a device, whose end may be long in coming.
    pub fn is_stream(&self) -> bool {
        match &self.path {
            None => self.kept.is_none(),
            Some(path) => path.metadata().is_ok_and(|it| !it.is_file()),
        }
    }

    /// Whether it is sure to end: it is no stream, or standard input that the shell takes from a
    /// file.
    pub fn has_an_end(&self) -> bool {
        let is_redirected = || {
            Handle::stdin()
                .and_then(|it| it.as_file().metadata())
                .is_ok_and(|it| it.is_file())
        };
        !self.is_stream() || (self.path.is_none() && is_redirected())
    }

    /// Whether it is that very file, under any name or as standard input.
    pub fn is_file(&self, file: &Handle) -> bool {
        let own = match &self.path {
            None => Handle::stdin(),
            // Opening a named pipe would wait for its writer.
            Some(_) if self.size().is_none() => return false,
            Some(path) => Handle::from_path(path),
        };
        own.is_ok_and(|own| own == *file)
    }

    /// The bytes as they are stored.
    pub fn open_raw(&self) -> io::Result<Box<dyn Read + Send>> {
        match (&self.fault, &self.path) {
            (Some(fault), _) => Err(io::Error::new(fault.kind(), fault.to_string())),
            (None, Some(path)) => Ok(Box::new(File::open(path)?)),
            (None, None) => Ok(match &self.kept {
                Some(bytes) => Box::new(io::Cursor::new(Arc::clone(bytes))),
                None => Box::new(io::stdin()),
            }),
        }
    }

    /// Unpacks `raw` if it is gzip.
    pub fn unpacked<'a>(raw: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
        let mut raw = BufReader::with_capacity(32 << 10, raw);
        Ok(if is_gzip(raw.fill_buf()?) {
            Box::new(Unpacked::new(raw))
        } else {
            Box::new(raw)
        })
    }

    fn ending(&self) -> Extension {
        let name = self.name.to_lowercase();
        let name = name.strip_suffix(".gz").unwrap_or(&name);
        // Notepad adds `.txt` to whatever name it is given.
        let name = name.strip_suffix(".txt").unwrap_or(name);
        match name.rsplit_once('.') {
            Some((_, "kartu")) => Extension::Kartu,
            Some((_, "json")) => Extension::Json,
            Some((_, "jsonl" | "ndjson")) => Extension::JsonLines,
            _ => Extension::Other,
        }
    }

    /// Whether a search of its folder takes it. A folder holds all sorts of JSON, our own reports
    /// included.
    pub fn is_named_as_records(&self) -> bool {
        match self.ending() {
            Extension::Kartu => true,
            // One that cannot be read is taken, so that it is reported.
            Extension::Json | Extension::JsonLines => self.has_a_record().unwrap_or(true),
            Extension::Other => false,
        }
    }

    /// Under a Kartu name any text counts: it may be an evening that does not read yet.
    pub fn may_hold_records(&self) -> io::Result<bool> {
        if self.ending() != Extension::Kartu {
            return self.has_a_record();
        }
        let is_blank = |byte: &io::Result<u8>| byte.as_ref().is_ok_and(u8::is_ascii_whitespace);
        Ok(BufReader::new(self.open()?)
            .bytes()
            .find(|byte| !is_blank(byte))
            .transpose()?
            .is_some())
    }

    /// Whether anything in it is meant as a record, malformed or not.
    fn has_a_record(&self) -> io::Result<bool> {
        for block in self.blocks()? {
            if block?.has_a_record() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
