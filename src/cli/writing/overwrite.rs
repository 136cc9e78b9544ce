//! Whether `-o` may replace a file. One that holds records may be the only copy of them.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clap::Args;
use same_file::Handle;

use super::output::{Frame, Output};
use crate::archive::{Fingerprint, GameIndex};
use crate::cli::failure::Failure;
use crate::input::Input;
use crate::record::{Language, Record};
use crate::referee::{Options, Verdict};
use crate::report::{Report, say};

#[derive(Args)]
pub(crate) struct Destination {
    /// Write to this file, whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace that file even if it holds other records
    #[arg(long, requires = "output")]
    force: bool,
}

impl Destination {
    /// Opens the output. Without `--force`, also returns any records that it would overwrite.
    pub fn open(&self, frame: Frame) -> Result<(Output, Option<OldRecords>), Failure> {
        let output = Output::new(self.output.as_deref(), frame)?;
        let old = if self.force {
            None
        } else {
            self.replaced_file(&output).and_then(OldRecords::at)
        };
        Ok((output, old))
    }

    /// The file that the output replaces, or `None` if it goes to a stream such as a pipe.
    pub fn replaced_file(&self, output: &Output) -> Option<&Path> {
        if output.replaces_a_file() {
            self.output.as_deref()
        } else {
            None
        }
    }
}

/// The file that `-o` names, if it holds records.
pub(crate) struct OldRecords(Input);

impl OldRecords {
    fn at(path: &Path) -> Option<OldRecords> {
        let file = Input::file(path);
        // A file that cannot be read may hold anything.
        let holds_records = path.is_file() && file.may_hold_records().unwrap_or(true);
        // An HTML page from `view` embeds games, but is only a rendering, so it may be replaced.
        Some(OldRecords(file)).filter(|old| holds_records && !old.starts_with(b"<!doctype html>"))
    }

    fn starts_with(&self, start: &[u8]) -> bool {
        let mut bytes = vec![0; start.len()];
        self.0
            .open()
            .and_then(|mut text| text.read_exact(&mut bytes))
            .is_ok()
            && bytes.eq_ignore_ascii_case(start)
    }

    pub fn refusal(&self, l: Language) -> Failure {
        Failure::Call(say!(
            l,
            "{} holds records that would be lost, so it was not written; give -o another name, or add --force",
            "{} memuat catatan yang akan hilang, jadi tidak ditulis; beri -o nama lain, atau tambahkan --force",
            self.0.name
        ))
    }

    /// Whether the file is notes, a chat or a sheet, which hold text that no conversion keeps.
    pub fn has_more_than_records(&self) -> bool {
        let mut is_one = false;
        self.all(|first| {
            is_one = first.source.layout.is_an_evening();
            false
        });
        is_one
    }

    pub fn is_among(&self, inputs: &[Input]) -> bool {
        let file = self
            .0
            .path
            .as_ref()
            .and_then(|path| Handle::from_path(path).ok());
        file.is_some_and(|file| inputs.iter().any(|input| input.is_file(&file)))
    }

    /// Whether every record passes `test`. Returns `false` if the file cannot be read to its end.
    pub fn all(&self, mut test: impl FnMut(Record) -> bool) -> bool {
        let mut holds = true;
        let read = self.0.blocks().and_then(|mut blocks| {
            while let (true, Some(block)) = (holds, blocks.next()) {
                block?.each_record(&mut |record| holds &= test(record));
            }
            Ok(())
        });
        holds && read.is_ok()
    }

    /// Whether it is JSON just as `convert` writes it. Kartu may be somebody's only copy, however
    /// clean, since `fmt` makes typed records look the same.
    fn is_a_conversion(&self) -> bool {
        self.starts_with(br#"{"version":1,"game":"#)
            || self.starts_with(b"[\n{\"version\":1,\"game\":")
    }

    /// Detects `-o *.json` with the output's name forgotten. The shell then makes the first match
    /// the output, and the other matches inputs.
    fn is_first_of_a_pattern(&self, paths: &[PathBuf]) -> bool {
        let Some(own) = &self.0.path else {
            return false;
        };
        let mut later = wild::args_os()
            .map(PathBuf::from)
            .skip_while(|word| word != own)
            .skip(1);
        later.any(|word| word.extension() == own.extension() && paths.contains(&word))
    }

    /// What must be true of the conversion of `paths` before it may overwrite these records.
    pub fn proof_needed(&self, paths: &[PathBuf]) -> Proof {
        let is_a_conversion = self.is_a_conversion();
        if is_a_conversion && !self.is_first_of_a_pattern(paths) {
            return Proof::None;
        }
        let mut old = Vec::new();
        let is_readable = self.all(|record| {
            let report = Report::new(record, Options::default());
            old.push(Fingerprint::of(&report));
            report.verdict() != Verdict::Malformed
        });
        if !is_readable {
            return Proof::Impossible;
        }
        Proof::Games {
            old,
            new: Mutex::default(),
            needs_all: !is_a_conversion,
        }
    }
}

pub(crate) enum Proof {
    None,
    /// With `needs_all`, the new output must hold every old game. Otherwise the old file is an
    /// earlier conversion, and one game in common is enough.
    Games {
        old: Vec<Fingerprint>,
        new: Mutex<Vec<Fingerprint>>,
        needs_all: bool,
    },
    Impossible,
}

impl Proof {
    /// Notes a record of the new output.
    pub fn see(&self, report: &Report) {
        if let Proof::Games { new, .. } = self {
            let game = Fingerprint::of(report);
            if let Ok(mut new) = new.lock() {
                new.push(game);
            }
        }
    }

    pub fn is_given(&self) -> bool {
        let Proof::Games {
            old,
            new,
            needs_all,
        } = self
        else {
            return matches!(self, Proof::None);
        };
        let Ok(new) = new.lock() else {
            return false;
        };
        let mut index = GameIndex::to_seek(old.iter());
        new.iter().for_each(|game| index.add(game));
        let is_held = |game| index.candidates(game).any(|it| it.holds_all_of(game));
        let is_shared = |game| index.candidates(game).any(|it| it.is_same_game(game));
        if *needs_all {
            old.iter().all(is_held)
        } else {
            old.iter().any(is_shared)
        }
    }
}
