//! Replacing a file whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::NamedTempFile;

use super::signals::without_interruption;
use crate::cli::failure::Hindrance;

/// A chain of links that is longer than this is a loop.
const LINKS: usize = 40;

/// Enough about a file to notice that it has been saved again.
#[derive(Clone, PartialEq)]
pub(crate) struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// The inode and its time of change, which no editor can set back.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Stamp {
    /// None if there is no such file.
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

/// The new content of a file. Until it is committed it has no name, so a run that is killed leaves
/// nothing behind.
pub(crate) struct Replacement {
    draft: NewFile,
    /// Past any symbolic links.
    path: PathBuf,
    /// The file as it was when it was read.
    read: Option<Stamp>,
}

impl Replacement {
    /// With a stamp, the file is replaced only if it still has that stamp.
    pub fn new(path: &Path, is_gzip: bool, read: Option<Stamp>) -> io::Result<Replacement> {
        // A rename would replace a file that its owner has made read-only.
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

/// The path, and each place that it leads to as a symbolic link.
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
        // As any new file: the umask takes its share.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    builder.prefix(".wasit-").tempfile_in(folder_of(path))
}

/// Gives a new file the old one's owner, access list and mode. False if a rename would still lose
/// something.
#[cfg(unix)]
fn take_on(new: &File, old: &Metadata, old_path: &Path) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    use xattr::FileExt;

    let copy_attribute = |name| match xattr::get(old_path, &name) {
        Ok(Some(value)) => new.set_xattr(&name, &value).is_ok(),
        _ => false,
    };
    // Only root may give a file away, and a second name would go on showing the old content.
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

/// Writes into the old file itself. That can fail halfway, so the whole copy stays until it is
/// done.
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
