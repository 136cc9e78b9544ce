//! `test --snapshots`: compares each file's facts (verdicts, codes and scores) with its snapshot.

mod folder;
mod text;
mod version_1;

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use serde::Serialize;
use similar::{Algorithm, DiffOp, capture_diff_slices};

use self::folder::Folder;
use self::text::{Present, facts_in};
use super::failure::Failure;
use super::formats::diff::unified;
use super::session::Session;
use super::terminal::safe_lines;
use super::writing::replace::{folder_of, rewrite};
use crate::input::{Input, shown_path};
use crate::record::Location;
use crate::report::text::safe;
use crate::report::{Report, say};

/// The result of comparing a record with its snapshot.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Standing {
    Matches,
    /// Only wording or line numbers differ, somewhere in its file.
    Reworded,
    Written,
    Stale,
    Missing,
}

impl Standing {
    pub fn fails(self) -> bool {
        matches!(self, Standing::Stale | Standing::Missing)
    }
}

/// Each record's `Standing`, by file name and then by location in the file.
#[derive(Default)]
pub(super) struct Standings(HashMap<String, HashMap<Location, Standing>>);

impl Standings {
    pub fn of(&self, report: &Report) -> Option<Standing> {
        let origin = &report.record.source.origin;
        self.0.get(&*origin.file)?.get(&origin.location).copied()
    }
}

#[derive(Default)]
pub(super) struct Comparison {
    pub standings: Standings,
    /// How many snapshots are missing or differ in their facts.
    pub stale: usize,
    /// The messages and diffs for the stale or missing snapshots.
    pub failures: String,
    /// Messages that do not fail the run.
    pub notes: String,
}

/// Compares each input with its snapshot. With `updates`, any snapshot that differs is rewritten
/// instead of being reported as stale.
pub(super) fn compare(
    inputs: &[Input],
    folder: &Path,
    updates: bool,
    session: &Session,
) -> Result<Comparison, Failure> {
    let l = session.language;
    let mut folder = Folder::new(folder);
    let names = folder.names_for(inputs).map_err(|name| {
        Failure::Call(say!(
            l,
            "two files would share the snapshot {name}.snap; name the folder that holds both",
            "dua berkas akan memakai snapshot {name}.snap yang sama; sebutkan folder yang memuat keduanya"
        ))
    })?;
    let mut comparison = Comparison::default();
    for (input, name) in inputs.iter().zip(&names) {
        comparison.add(input, name, &folder.path_of(name), updates, session)?;
    }
    for orphan in folder.orphans(&names) {
        let orphan = shown_path(&orphan);
        comparison.notes += &say!(
            l,
            "{}: an orphan, since its record file was not found; delete it if that file is gone\n",
            "{}: berkas catatannya tidak ditemukan; hapus snapshot ini jika berkas itu memang sudah tidak ada\n",
            safe(&orphan)
        );
    }
    Ok(comparison)
}

impl Comparison {
    fn add(
        &mut self,
        input: &Input,
        name: &str,
        path: &Path,
        updates: bool,
        session: &Session,
    ) -> Result<(), Failure> {
        let l = session.language;
        let shown = safe(&shown_path(path)).into_owned();
        let stored = read_snapshot(path).map_err(|error| Failure::Read(shown.clone(), error))?;
        let is_version_1 = stored.as_deref().is_some_and(version_1::is_such);
        // An unreadable file is reported later, when the tests themselves run.
        let Ok(present) = Present::of(input, name, is_version_1, session) else {
            return Ok(());
        };
        let (now, facts_in) = match &present.version_1 {
            Some(text) => (text, version_1::facts_in as fn(&str) -> Vec<String>),
            None => (&present.text, facts_in as fn(&str) -> Vec<String>),
        };
        let all = |standing| vec![standing; present.places.len()];
        let standings = match stored {
            Some(stored) if stored == *now => all(Standing::Matches),
            _ if updates => {
                let write = || rewrite(path, false, None, present.text.as_bytes());
                let written = fs::create_dir_all(folder_of(path)).and_then(|()| write());
                written.map_err(|error| Failure::Write(shown.clone(), error))?;
                self.notes += &say!(l, "{shown}: written\n", "{shown}: ditulis\n");
                all(Standing::Written)
            }
            None => {
                self.stale += 1;
                self.failures += &say!(
                    l,
                    "{shown}: no snapshot yet; --update writes it\n",
                    "{shown}: snapshot belum ada; --update akan menulisnya\n"
                );
                all(Standing::Missing)
            }
            Some(stored) if facts_in(&stored) == facts_in(now) => {
                self.notes += &say!(
                    l,
                    "{shown}: note: only wording or line numbers differ; --update refreshes them\n",
                    "{shown}: catatan: hanya kata-kata atau nomor baris yang berbeda; --update akan memperbaruinya\n"
                );
                all(Standing::Reworded)
            }
            Some(stored) => {
                let old = facts_in(&stored);
                let new = facts_in(now);
                let [old_text, new_text] =
                    [&old, &new].map(|records| safe_lines(&records.join("\n")).into_bytes());
                let diff = unified(
                    "snapshot",
                    &say!(l, "now", "sekarang"),
                    &old_text,
                    &new_text,
                );
                self.stale += 1;
                self.failures += &say!(
                    l,
                    "{shown}: the report has changed; --update accepts it\n{}",
                    "{shown}: laporannya berubah; --update akan menerimanya\n{}",
                    String::from_utf8_lossy(&diff)
                );
                changed_records(&old, &new)
            }
        };
        self.standings.0.insert(
            input.name.clone(),
            present.places.into_iter().zip(standings).collect(),
        );
        Ok(())
    }
}

/// Reads a snapshot, undoing any CRLF or byte order mark that Git or an editor added. Returns
/// `None` if there is none yet.
fn read_snapshot(path: &Path) -> io::Result<Option<String>> {
    match fs::read_to_string(path) {
        Ok(text) => Ok(Some(
            text.trim_start_matches('\u{feff}').replace("\r\n", "\n"),
        )),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// The standing of each new record. A deleted record marks its neighbour as stale, so that the
/// deletion fails some test.
fn changed_records(old: &[String], new: &[String]) -> Vec<Standing> {
    let mut standings = vec![Standing::Matches; new.len()];
    for step in capture_diff_slices(Algorithm::Myers, old, new) {
        let changed = match step {
            DiffOp::Equal { .. } => continue,
            DiffOp::Delete { new_index, .. } => {
                new_index.saturating_sub(1)..new_index.max(1).min(new.len())
            }
            _ => step.new_range(),
        };
        standings[changed].fill(Standing::Stale);
    }
    standings
}
