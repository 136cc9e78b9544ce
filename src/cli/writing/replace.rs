//! Replaces a file safely: writes a temporary file, then moves it into place by an atomic rename.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::NamedTempFile;

use super::signals::without_interruption;
use crate::cli::failure::Hindrance;

/// The most symbolic links that are followed. A longer chain is assumed to be a loop.
const LINKS: usize = 40;

/// File metadata that is compared to detect a save by another program.
#[derive(Clone, PartialEq)]
pub(crate) struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// The inode number and its ctime, which unlike the mtime an editor cannot set back.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Stamp {
    /// Returns `None` if the file's metadata cannot be read, as when it does not exist.
    pub fn of(path: &Path) -> Option<Stamp> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        let metadata = fs::metadata(path).ok()?;
        Some(Stamp {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
        })
    }
}

enum NewFile {
    Plain(File),
    Packed(Box<GzEncoder<File>>),
}

/// The new content of a file. Until `commit` it is an unnamed temporary file, so a run that is
/// killed leaves nothing behind.
pub(crate) struct Replacement {
    draft: NewFile,
    /// The file to replace, after following any symbolic links.
    path: PathBuf,
    /// The file's stamp at the time that it was read.
    read: Option<Stamp>,
}

impl Replacement {
    /// With a stamp, the file is replaced only if it still has that stamp.
    pub fn new(path: &Path, is_gzip: bool, read: Option<Stamp>) -> io::Result<Replacement> {
        // Check for write permission, since a rename would replace even a read-only file.
        match File::options().write(true).open(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let path = links_from(path).last().unwrap_or_default();
        let file = tempfile::tempfile_in(folder_of(&path))?;
        let draft = match is_gzip {
            true => NewFile::Packed(Box::new(GzEncoder::new(file, Compression::default()))),
            false => NewFile::Plain(file),
        };
        Ok(Replacement { draft, path, read })
    }

    pub fn commit(self) -> io::Result<()> {
        let mut draft = match self.draft {
            NewFile::Plain(file) => file,
            NewFile::Packed(file) => file.finish()?,
        };
        draft.rewind()?;
        without_interruption(|| {
            let old = fs::metadata(&self.path).ok();
            let mut new = file_beside(&self.path, old.is_none())?;
            io::copy(&mut draft, new.as_file_mut())?;
            let can_stand_in = old.is_none_or(|old| take_on(new.as_file(), &old, &self.path));
            new.as_file().sync_all()?;
            if self.read.is_some() && Stamp::of(&self.path) != self.read {
                return Err(Hindrance::SavedMeanwhile.into());
            }
            if can_stand_in {
                new.persist(&self.path).map(drop).map_err(|it| it.error)
            } else {
                copy_over(new, &self.path)
            }
        })
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.draft {
            NewFile::Plain(file) => file,
            NewFile::Packed(file) => file,
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}

/// Yields the path, and then each target along its chain of symbolic links.
pub(crate) fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(LINKS)
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

fn file_beside(path: &Path, is_new: bool) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    if is_new {
        // Use the mode of any new file, 0o666 less the umask, instead of tempfile's 0o600.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    builder.prefix(".wasit-").tempfile_in(folder_of(path))
}

/// Copies the old file's owner, extended attributes (such as ACLs) and mode to the new one. Returns
/// `false` if a rename would still lose something.
#[cfg(unix)]
fn take_on(new: &File, old: &Metadata, old_path: &Path) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    let copy_attribute = |name| match xattr::get(old_path, &name) {
        Ok(Some(value)) => new.set_xattr(&name, &value).is_ok(),
        _ => false,
    };
    // A rename would leave other hard links with the old content, and only root can change owners.
    old.nlink() == 1
        && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
        && xattr::list(old_path)
            .into_iter()
            .flatten()
            .all(copy_attribute)
        && new.set_permissions(old.permissions()).is_ok()
}

#[cfg(not(unix))]
fn take_on(new: &File, old: &Metadata, _: &Path) -> bool {
    new.set_permissions(old.permissions()).is_ok()
}

/// Overwrites the old file in place, when a rename will not do. This is not atomic, so on failure
/// the complete temporary copy is kept.
fn copy_over(mut new: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut old = File::options().write(true).open(path)?;
    new.rewind()?;
    let copied = io::copy(new.as_file_mut(), &mut old).and_then(|length| old.set_len(length));
    copied
        .and_then(|()| old.sync_all())
        .map_err(|cause| match new.keep() {
            Ok((_, copy)) => Hindrance::HalfWritten { copy, cause }.into(),
            Err(_) => cause,
        })
}

/// Replaces a file with these bytes.
pub(crate) fn rewrite(
    path: &Path,
    is_gzip: bool,
    read: Option<Stamp>,
    bytes: &[u8],
) -> io::Result<()> {
    let mut file = Replacement::new(path, is_gzip, read)?;
    file.write_all(bytes)?;
    file.commit()
}
