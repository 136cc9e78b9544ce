//! From the paths of a command line to the files to read.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files::{Input, PassedOver};
use crate::kept::Hints;

#[derive(Clone, Default)]
pub(crate) struct Inputs {
    pub files: Vec<Input>,
    /// The files that a folder search skipped, each with the reason. Hidden files are not listed.
    pub passed_over: Vec<(String, PassedOver)>,
}

impl Inputs {
    /// Expands the paths into files, searching folders in name order. An empty list or `-` means
    /// standard input.
    pub fn find(paths: &[PathBuf], hints: Hints) -> Inputs {
        let mut inputs = Inputs::default();
        if paths.is_empty() {
            inputs.files.push(Input::standard());
        }
        for path in paths {
            if path.as_os_str() == "-" {
                inputs.files.push(Input::standard());
            } else if path.is_dir() {
                inputs.search(path, hints);
            } else {
                inputs.files.push(Input::file(path));
            }
        }
        inputs.files.iter_mut().for_each(|it| it.hints = hints);
        inputs
    }

    fn search(&mut self, folder: &Path, hints: Hints) {
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name();
        for entry in entries.into_iter().filter_entry(is_visible) {
            let entry = match entry {
                Ok(entry) if entry.file_type().is_dir() => continue,
                Ok(entry) => entry,
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    self.files
                        .push(Input::in_folder(&path, folder, error.into_io_error()));
                    continue;
                }
            };
            let mut input = Input::in_folder(entry.path(), folder, None);
            input.hints = hints;
            // A link to a file is read, and a broken one reported; a link to a folder or a pipe
            // is not followed.
            let reason = match entry.path().metadata().is_ok_and(|it| !it.is_file()) {
                true => Some(PassedOver::OtherKind),
                false => input.why_a_search_leaves_it(),
            };
            match reason {
                Some(reason) => self.passed_over.push((input.short_name, reason)),
                None => self.files.push(input),
            }
        }
    }
}
