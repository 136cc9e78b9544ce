//! Exit statuses, and the errors that stop a command.

use std::path::PathBuf;
use std::{fmt, io};

use super::terminal::tell;
use crate::record::Language;
use crate::report::say;
use crate::report::text::safe;

/// The exit status, ordered from best to worst so that `max` combines two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Fine,
    Wrong,
    Trouble,
}

/// Why a command could not do its work.
pub(super) enum Failure {
    /// A usage error, with its message.
    Call(String),
    Read(String, io::Error),
    Write(String, io::Error),
}

impl Failure {
    /// One line for standard error.
    pub fn line(&self, l: Language) -> String {
        let message = match self {
            Failure::Call(message) => message.clone(),
            Failure::Read(file, error) => {
                say!(
                    l,
                    "cannot read {file}: {}",
                    "tidak bisa membaca {file}: {}",
                    cause(error, l)
                )
            }
            Failure::Write(file, error) => {
                say!(
                    l,
                    "cannot write {file}: {}",
                    "tidak bisa menulis {file}: {}",
                    cause(error, l)
                )
            }
        };
        format!("wasit: {}\n", safe(&message))
    }

    pub fn report(&self, language: Language) -> Status {
        tell(&self.line(language));
        Status::Trouble
    }
}

/// wasit's own reasons for failing to write a file, carried inside an `io::Error`.
#[derive(Debug)]
pub(super) enum Hindrance {
    SavedMeanwhile,
    HalfWritten { copy: PathBuf, cause: io::Error },
}

impl Hindrance {
    fn words(&self, l: Language) -> String {
        match self {
            Hindrance::SavedMeanwhile => say!(
                l,
                "it changed while wasit was working on it, and that change is kept; run the command again",
                "berkas berubah saat sedang dikerjakan, dan perubahan itu dipertahankan; jalankan perintahnya lagi"
            ),
            Hindrance::HalfWritten { copy, cause: error } => {
                say!(
                    l,
                    "{}; the whole text is in {}",
                    "{}; teks lengkapnya ada di {}",
                    cause(error, l),
                    copy.display()
                )
            }
        }
    }
}

impl fmt::Display for Hindrance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Language::English))
    }
}

impl std::error::Error for Hindrance {}

impl From<Hindrance> for io::Error {
    fn from(hindrance: Hindrance) -> io::Error {
        io::Error::other(hindrance)
    }
}

fn cause(error: &io::Error, l: Language) -> String {
    if let Some(hindrance) = error
        .get_ref()
        .and_then(|cause| cause.downcast_ref::<Hindrance>())
    {
        return hindrance.words(l);
    }
    match error.kind() {
        io::ErrorKind::NotFound => say!(
            l,
            "no such file or folder",
            "berkas atau folder itu tidak ada"
        ),
        io::ErrorKind::PermissionDenied => say!(l, "permission denied", "tidak ada izin"),
        io::ErrorKind::StorageFull => {
            say!(l, "no space left on the disk", "ruang penyimpanan penuh")
        }
        io::ErrorKind::UnexpectedEof => say!(l, "the gzip data is cut off", "data gzip terpotong"),
        _ => error.to_string(),
    }
}
