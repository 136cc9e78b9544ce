//! One input, a file or a pipe: opening it, and deciding whether it holds records.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::block::Block;
use super::containers::{self, Opened};
use super::cutter::Cutter;
use super::gzip::{Unpacked, is_gzip};
use super::json_cut::Framing;
use super::supply::Pausing;
use crate::kept::{Hints, read_sheets};
use crate::record::{Flaw, FlawKind, Layout, Origin, Record, Source, Span};

type Blocks = Box<dyn Iterator<Item = io::Result<Block>> + Send>;

/// The first column names of wasit's own CSV reports. A folder search skips such files, since their
/// games are recorded elsewhere.
const OWN_REPORTS: [[&str; 3]; 3] = [
    ["file", "line", "game"],
    ["file", "record", "game"],
    ["game", "player", "games"],
];

/// Why a search of a folder leaves a file out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PassedOver {
    /// The file has rounds, but does not say which game they are of.
    GameNotNamed,
    NoGame,
    /// The file is this run's output, or an earlier report by wasit.
    Output,
    OtherKind,
}

#[derive(Clone)]
pub(crate) struct Input {
    /// `None` for standard input, or for a pipe that has been buffered in memory.
    pub path: Option<PathBuf>,
    /// As reports show it: with `/` between folders on every platform.
    pub name: String,
    /// An error from the folder search, to be reported when the input is opened.
    fault: Option<Arc<io::Error>>,
    /// The path relative to the searched folder, or else the file name. It is the same on every
    /// machine.
    pub short_name: String,
    /// The buffered content of a pipe, for a command that reads its input twice.
    kept: Option<Arc<[u8]>>,
    pub hints: Hints,
}

/// What a file's name says that it holds.
#[derive(Clone, Copy, PartialEq)]
enum Extension {
    Kartu,
    Json,
    JsonLines,
    /// An extension such as `.txt` or `.csv`, which may hold a game or anything else.
    Evening,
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
            self.path = None;
            self.kept = Some(bytes.into());
        }
        Ok(())
    }

    /// Opens the input, decompressing it if it is gzip.
    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        self.open_raw().and_then(Input::unpacked)
    }

    /// The text, cut into blocks of whole records.
    pub fn blocks(&self) -> io::Result<Blocks> {
        self.blocks_of(self.open_raw()?, false)
    }

    /// Cuts `raw`, the input's stored bytes, into blocks. `awaits_answers` says that the sender may
    /// wait for a response to each line, so a stream must be read line by line.
    pub fn blocks_of(
        &self,
        raw: impl Read + Send + 'static,
        awaits_answers: bool,
    ) -> io::Result<Blocks> {
        let text = Input::unpacked(raw)?;
        let is_as_stored = !self.is_stream() && self.kept.is_none() && !self.is_gzip()?;
        let origin = Origin::start_of(&self.name);
        let file = if is_as_stored {
            self.path.as_deref()
        } else {
            None
        };
        let records = match containers::open(text, file)? {
            Opened::Text(text) if awaits_answers && self.is_stream() => {
                let cutter =
                    Cutter::new(Pausing::new(text), &self.name, Framing::Lines, self.hints);
                return Ok(Box::new(cutter?));
            }
            Opened::Text(text) => {
                let cutter = Cutter::new(text, &self.name, self.framing(), self.hints);
                return Ok(Box::new(cutter?));
            }
            Opened::Sheets(sheets) => read_sheets(
                sheets.iter().map(|it| (&*it.name, &*it.text)),
                &origin,
                self.hints,
            ),
            Opened::Refused(kind) => {
                let source = Source::new(origin.clone(), "", Layout::Table);
                vec![Record::of_flaw(source, Flaw::new(kind, Span::default()))]
            }
        };
        Ok(Box::new(std::iter::once(Ok(Block::of_records(
            records, origin,
        )))))
    }

    fn framing(&self) -> Framing {
        if self.ending() == Extension::JsonLines {
            Framing::Lines
        } else {
            Framing::Free
        }
    }

    pub fn is_gzip(&self) -> io::Result<bool> {
        Ok(is_gzip(BufReader::new(self.open_raw()?).fill_buf()?))
    }

    /// The size in bytes, or `None` unless this is a regular file.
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

    /// Whether the input is sure to end: it is not a stream, or is standard input redirected from a
    /// file.
    pub fn has_an_end(&self) -> bool {
        let is_redirected = || {
            Handle::stdin()
                .and_then(|it| it.as_file().metadata())
                .is_ok_and(|it| it.is_file())
        };
        !self.is_stream() || (self.path.is_none() && is_redirected())
    }

    /// Whether the input is the same file as `file`, under any name or as standard input.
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
    fn unpacked<'a>(raw: impl Read + Send + 'a) -> io::Result<Box<dyn Read + Send + 'a>> {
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
        let (name, is_text) = name
            .strip_suffix(".txt")
            .map_or((name, false), |it| (it, true));
        match name.rsplit_once('.') {
            Some((_, "kartu")) => Extension::Kartu,
            Some((_, "json")) => Extension::Json,
            Some((_, "jsonl" | "ndjson")) => Extension::JsonLines,
            Some((_, "csv" | "tsv" | "xlsx" | "ods" | "zip")) => Extension::Evening,
            _ if is_text => Extension::Evening,
            _ => Extension::Other,
        }
    }

    /// Why a folder search skips this file, or `None` if it is included. An unreadable file is
    /// included, so that its error is reported.
    pub(super) fn why_a_search_leaves_it(&self) -> Option<PassedOver> {
        match self.ending() {
            Extension::Kartu => None,
            // A folder holds all sorts of JSON, our own reports included.
            Extension::Json | Extension::JsonLines => {
                (!self.has_a_record().unwrap_or(true)).then_some(PassedOver::NoGame)
            }
            Extension::Evening if self.is_a_report().unwrap_or(false) => Some(PassedOver::Output),
            Extension::Evening => {
                // Ignore `--game` here, or any list of words and numbers would pass for a game.
                let mut alone = self.clone();
                alone.hints.game = None;
                let reason = alone.why_it_has_no_game().unwrap_or(None);
                reason.filter(|it| *it != PassedOver::GameNotNamed || self.hints.game.is_none())
            }
            Extension::Other => Some(PassedOver::OtherKind),
        }
    }

    fn is_a_report(&self) -> io::Result<bool> {
        let mut start = Vec::new();
        self.open()?.take(64).read_to_end(&mut start)?;
        let start = String::from_utf8_lossy(&start);
        let words = start
            .split(|it: char| !it.is_ascii_alphabetic())
            .filter(|it| !matches!(*it, "" | "sep"));
        let words: Vec<&str> = words.take(3).collect();
        Ok(OWN_REPORTS.iter().any(|it| it[..] == words[..]))
    }

    fn why_it_has_no_game(&self) -> io::Result<Option<PassedOver>> {
        let mut reason = Some(PassedOver::NoGame);
        for block in self.blocks()? {
            block?.each_record(&mut |record| {
                if record.game.is_some() && !record.rounds.is_empty() {
                    reason = None;
                } else if record.flaws.iter().any(|it| it.kind == FlawKind::NoGame) {
                    reason = reason.and(Some(PassedOver::GameNotNamed));
                }
            });
            if reason.is_none() {
                break;
            }
        }
        Ok(reason)
    }

    /// Whether overwriting this file could lose records. In a `.kartu` file any text counts, since
    /// it may be a game that does not parse yet.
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
