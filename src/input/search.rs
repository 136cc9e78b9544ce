//! From the paths of a command line to the files to read.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Input;

#[derive(Clone, Default)]
pub(crate) struct Inputs {
    pub files: Vec<Input>,
    /// What a folder holds besides records and hidden files.
    pub passed_over: usize,
}

impl Inputs {
    /// The files that these paths name, with each folder's records in name order. No path is
    /// standard input.
    pub fn find(paths: &[PathBuf]) -> Inputs {
        let mut inputs = Inputs::default();
        if paths.is_empty() {
            inputs.files.push(Input::standard());
        }
        for path in paths {
            if path.as_os_str() == "-" {
                inputs.files.push(Input::standard());
            } else if path.is_dir() {
                inputs.search(path);
            } else {
                inputs.files.push(Input::file(path));
            }
        }
        inputs
    }

    fn search(&mut self, folder: &Path) {
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_visible)
        {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                // A link to a file is read, and a broken one reported; a link to a folder or a pipe
                // is not followed.
                Ok(entry) if entry.path().metadata().is_ok_and(|it| !it.is_file()) => {
                    self.passed_over += 1
                }
                Ok(entry) => match Input::in_folder(entry.path(), folder, None) {
                    input if input.is_named_as_records() => self.files.push(input),
                    _ => self.passed_over += 1,
                },
                Err(error) => {
                    let path = error.path().unwrap_or(folder).to_owned();
                    self.files
                        .push(Input::in_folder(&path, folder, error.into_io_error()));
                }
            }
        }
    }
}
