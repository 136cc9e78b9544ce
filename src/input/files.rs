//! Files, folders and standard input, plain or gzip.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flate2::bufread::MultiGzDecoder;
use walkdir::WalkDir;

/// How much of a JSON file in a folder is searched for signs of a record.
const JSON_SNIFFED: u64 = 16 << 10;

fn is_gzip(start: &[u8]) -> bool {
    // No text starts with the first byte, so a pipe that has only sent that much is told right too.
    matches!(start, [0x1f] | [0x1f, 0x8b, ..])
}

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
}

impl Input {
    fn at(path: &Path, folder: &Path, fault: Option<io::Error>) -> Input {
        let shown = |path: &Path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let short_name = shown(path.strip_prefix(folder).unwrap_or(path));
        Input { path: Some(path.to_owned()), name: shown(path), short_name, fault: fault.map(Arc::new), kept: None }
    }

    fn standard() -> Input {
        Input { path: None, name: "<stdin>".to_owned(), short_name: "stdin".to_owned(), fault: None, kept: None }
    }

    /// Reads standard input or a named pipe into memory, so that it can be opened again. It then has no path.
    pub fn keep_if_piped(&mut self) -> io::Result<()> {
        if self.size().is_none() && self.kept.is_none() {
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

    pub fn is_gzip(&self) -> io::Result<bool> {
        Ok(is_gzip(BufReader::new(self.open_raw()?).fill_buf()?))
    }

    /// Its size, if it is a file that has one.
    pub fn size(&self) -> Option<u64> {
        self.path.as_ref()?.metadata().ok().filter(|it| it.is_file()).map(|it| it.len())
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
        Ok(if is_gzip(raw.fill_buf()?) { Box::new(MultiGzDecoder::new(raw)) } else { Box::new(raw) })
    }

    /// A folder holds all sorts of JSON, our own schemas and reports included. One that cannot be read is kept, so that it is reported.
    fn may_hold_records(&self) -> bool {
        let name = self.name.to_lowercase();
        let name = name.strip_suffix(".gz").unwrap_or(&name);
        if name.ends_with(".json") || name.ends_with(".jsonl") {
            let mut start = Vec::new();
            let read = self.open().and_then(|it| it.take(JSON_SNIFFED).read_to_end(&mut start));
            start.retain(|&byte| byte != 0);
            let has = |key: &[u8]| memchr::memmem::find(&start, key).is_some();
            return read.is_err()
                || (has(b"\"game\"") && has(b"\"players\"") && !has(b"\"$schema\"") && !has(b"\"file\":"));
        }
        name.ends_with(".kartu")
    }
}

/// The files that these paths name, with each folder's records in name order. No path is standard input.
pub(crate) fn find_inputs(paths: &[PathBuf]) -> Vec<Input> {
    if paths.is_empty() {
        return vec![Input::standard()];
    }
    let mut inputs = Vec::new();
    for path in paths {
        if path.as_os_str() == "-" {
            inputs.push(Input::standard());
        } else if path.is_dir() {
            search_folder(path, &mut inputs);
        } else {
            inputs.push(Input::at(path, path.parent().unwrap_or(path), None));
        }
    }
    inputs
}

fn search_folder(folder: &Path, inputs: &mut Vec<Input>) {
    let is_visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible) {
        match entry {
            // A link to a file is read, and a broken one reported; a link to a folder or a pipe is not followed.
            Ok(entry) if entry.path().metadata().is_ok_and(|it| !it.is_file()) => {}
            Ok(entry) => inputs.extend(Some(Input::at(entry.path(), folder, None)).filter(Input::may_hold_records)),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                inputs.push(Input::at(&path, folder, error.into_io_error()));
            }
        }
    }
}
