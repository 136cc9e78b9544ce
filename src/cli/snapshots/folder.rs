//! The folder of snapshots, which mirrors the folder of records that it was made from.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::cli::writing::replace::folder_of;
use crate::input::{Input, shown_path};

const ENDING: &str = ".snap";

pub(super) struct Folder<'a> {
    path: &'a Path,
    /// The record files that have a snapshot, by their names inside the mirrored folder.
    stored: BTreeSet<String>,
    /// A cache of how many of the `stored` files exist under each candidate folder.
    holdings: HashMap<PathBuf, usize>,
    /// The folders of records that the snapshots were found to mirror in this run.
    mirrored: HashSet<PathBuf>,
}

impl Folder<'_> {
    pub fn new(path: &Path) -> Folder<'_> {
        let files = WalkDir::new(path)
            .into_iter()
            .flatten()
            .filter(|entry| !entry.file_type().is_dir());
        let names = files.filter_map(|file| {
            Some(
                shown_path(file.path().strip_prefix(path).ok()?)
                    .strip_suffix(ENDING)?
                    .to_owned(),
            )
        });
        Folder {
            path,
            stored: names.collect(),
            holdings: HashMap::new(),
            mirrored: HashSet::new(),
        }
    }

    pub fn path_of(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}{ENDING}"))
    }

    /// Returns each input's snapshot name, or as the error a name that two inputs would share.
    pub fn names_for(&mut self, inputs: &[Input]) -> Result<Vec<String>, String> {
        let names: Vec<String> = inputs
            .iter()
            .map(|it| self.longer_name(it).unwrap_or(it.short_name.clone()))
            .collect();
        let mut seen = HashSet::new();
        match names.iter().find(|&name| !seen.insert(name)) {
            Some(twin) => Err(twin.clone()),
            None => Ok(names),
        }
    }

    /// An input's name relative to the mirrored folder, which is the ancestor that holds most of
    /// the snapshotted files. So snapshots made from `rules/` are found when only `rules/casino/`
    /// is tested. Returns `None` if the short name should be used.
    fn longer_name(&mut self, input: &Input) -> Option<String> {
        let depth = Path::new(&input.short_name).components().count();
        let named = folder_of(input.path.as_deref()?.ancestors().nth(depth - 1)?)
            .canonicalize()
            .ok()?;
        // On a tie `max_by_key` returns the last, so put the nearest folder last.
        let from_the_top: Vec<&Path> = named
            .ancestors()
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect();
        let mirrored = from_the_top
            .into_iter()
            .max_by_key(|folder| self.holding(folder))?;
        self.mirrored.insert(mirrored.to_owned());
        let name = shown_path(&named.strip_prefix(mirrored).ok()?.join(&input.short_name));
        let has_one_by_its_short_name =
            self.stored.contains(&input.short_name) && !mirrored.join(&input.short_name).exists();
        (self.stored.contains(&name) || !has_one_by_its_short_name).then_some(name)
    }

    fn holding(&mut self, folder: &Path) -> usize {
        let count = || {
            self.stored
                .iter()
                .filter(|name| folder.join(name).is_file())
                .count()
        };
        *self.holdings.entry(folder.to_owned()).or_insert_with(count)
    }

    /// The snapshots that this run did not use, and whose record files are gone.
    pub fn orphans(&self, used: &[String]) -> Vec<PathBuf> {
        // Standard input says nothing about where the other records are kept.
        if self.mirrored.is_empty() && !used.is_empty() {
            return Vec::new();
        }
        let used: HashSet<&String> = used.iter().collect();
        let is_gone = |name: &&String| {
            !used.contains(name) && !self.mirrored.iter().any(|it| it.join(name).exists())
        };
        self.stored
            .iter()
            .filter(is_gone)
            .map(|name| self.path_of(name))
            .collect()
    }
}
