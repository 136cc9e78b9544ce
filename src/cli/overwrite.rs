//! Whether `-o` may replace a file. One that holds records may be the only copy of them.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clap::Args;
use same_file::Handle;

use super::failure::Failure;
use super::output::{Frame, Output};
use crate::input::Input;
use crate::notation::print_record;
use crate::record::{Language, Layout, Record};
use crate::referee::Options;
use crate::report::{Report, say};

/// So many first lines of play, with their cards or points, are alike only in two states of one
/// game.
const OPENING_LINES: usize = 3;

#[derive(Args)]
pub(super) struct Destination {
    /// Write to this file, whole or not at all [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace that file even if it holds other records
    #[arg(long, requires = "output")]
    force: bool,
}

impl Destination {
    /// The output, and the records that it would replace unless the user has allowed that.
    pub fn open(&self, frame: Frame) -> Result<(Output, Option<OldRecords>), Failure> {
        let output = Output::new(self.output.as_deref(), frame)?;
        let old = if self.force {
            None
        } else {
            self.replaced_file(&output).and_then(OldRecords::at)
        };
        Ok((output, old))
    }

    /// None for an output that is only written to, such as a pipe.
    pub fn replaced_file(&self, output: &Output) -> Option<&Path> {
        if output.replaces_a_file() {
            self.output.as_deref()
        } else {
            None
        }
    }
}

/// The file that `-o` names, if it holds records.
pub(super) struct OldRecords(Input);

impl OldRecords {
    fn at(path: &Path) -> Option<OldRecords> {
        let file = Input::file(path);
        // A file that cannot be read may hold anything.
        let holds_records = path.is_file() && file.may_hold_records().unwrap_or(true);
        // A replay page has its games inside it, but only as a picture of them.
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

    /// Whether it is a chat or a table, of which no conversion keeps everything.
    pub fn has_more_than_records(&self) -> bool {
        let mut is_one = false;
        self.all(|first| {
            is_one = matches!(first.source.layout, Layout::Chat | Layout::Table);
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

    /// False also if the file cannot be read to its end.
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

    /// Whether it is just as `convert` writes a file. What a person has typed or edited hardly ever
    /// is.
    fn is_a_conversion(&self) -> bool {
        self.starts_with(br#"{"version":1,"game":"#)
            || self.starts_with(b"[\n{\"version\":1,\"game\":")
            || self.all(|record| {
                record.flaws.is_empty() && in_english(&record).trim() == record.source.text.trim()
            })
    }

    /// `-o *.kartu` with the output's name forgotten: the shell's first match, with the others
    /// after it.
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

    /// What a conversion of `paths` has to show before it may replace these records.
    pub fn proof_needed(&self, paths: &[PathBuf]) -> Proof {
        let is_a_conversion = self.is_a_conversion();
        if is_a_conversion && !self.is_first_of_a_pattern(paths) {
            return Proof::None;
        }
        let mark = if is_a_conversion {
            opening_mark
        } else {
            whole_mark
        };
        let mut marks = HashSet::new();
        let is_readable = self.all(|record| {
            let mark = mark(&Report::new(record, Options::default()));
            marks.extend(mark);
            mark.is_some()
        });
        match (is_readable, is_a_conversion) {
            (false, _) => Proof::Impossible,
            (true, true) => Proof::SomeOpening(Mutex::new(marks)),
            (true, false) => Proof::EveryGame(Mutex::new(marks)),
        }
    }
}

/// The sets hold marks of the old games, and are emptied as the new ones go by.
pub(super) enum Proof {
    None,
    /// It is made from the same games as the earlier conversion.
    SomeOpening(Mutex<HashSet<u64>>),
    /// It holds every old game, unchanged.
    EveryGame(Mutex<HashSet<u64>>),
    Impossible,
}

impl Proof {
    pub fn see(&self, report: &Report) {
        match self {
            Proof::SomeOpening(unseen) => {
                if let (Some(mark), Ok(mut unseen)) = (opening_mark(report), unseen.lock())
                    && unseen.contains(&mark)
                {
                    unseen.clear();
                }
            }
            Proof::EveryGame(unseen) => {
                if let (Some(mark), Ok(mut unseen)) = (whole_mark(report), unseen.lock()) {
                    unseen.remove(&mark);
                }
            }
            Proof::None | Proof::Impossible => {}
        }
    }

    pub fn is_given(&self) -> bool {
        match self {
            Proof::None => true,
            Proof::SomeOpening(unseen) | Proof::EveryGame(unseen) => {
                unseen.lock().is_ok_and(|it| it.is_empty())
            }
            Proof::Impossible => false,
        }
    }
}

fn in_english(record: &Record) -> String {
    let mut text = String::new();
    print_record(record, Some(Language::English), &mut text);
    text
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// None for a malformed record, which no conversion can hold.
fn whole_mark(report: &Report) -> Option<u64> {
    report.record_json().map(hash_of)
}

/// The header, the names and the comments are left out, since mending those makes no other game.
fn opening_mark(report: &Report) -> Option<u64> {
    let mut record = report.resolved().into_owned();
    if !record.rounds.is_empty() {
        record.header.clear();
        record.players = (0..record.players.len())
            .map(|seat| seat.to_string())
            .collect();
    }
    let text = in_english(&record);
    let lines = text
        .lines()
        .filter_map(|line| line.split('#').next())
        .map(str::trim)
        .filter(|line| !line.is_empty());
    Some(hash_of(lines.take(OPENING_LINES).collect::<Vec<_>>()))
}
