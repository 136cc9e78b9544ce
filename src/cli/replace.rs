//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A chain of links that is longer than this is a loop.
const LINKS: usize = 40;

pub(super) enum Replacement {
    /// Written beside the file that it will replace.
    Beside(NamedTempFile, PathBuf),
    /// A device or a pipe, which can only be written to.
    Direct(File),
}

impl Replacement {
    /// Writes through symbolic links, and keeps the file's mode.
    pub fn new(path: &Path) -> io::Result<Replacement> {
        let existing = match fs::metadata(path) {
            Ok(metadata) if !metadata.is_file() => return File::create(path).map(Replacement::Direct),
            // A rename would replace a file that its owner has made read-only.
            Ok(metadata) => File::options().write(true).open(path).map(|_| Some(metadata))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
        let path = std::iter::successors(Some(path.to_owned()), follow).take(LINKS).last().unwrap_or_default();
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        if existing.is_none() {
            // As any new file: the umask takes its share.
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let file = builder
            .prefix(".wasit-")
            .tempfile_in(path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new(".")))?;
        if let Some(metadata) = existing {
            // Only root may give a file away; for anyone else it is theirs already, or becomes so.
            #[cfg(unix)]
            let _ = {
                use std::os::unix::fs::MetadataExt;
                std::os::unix::fs::fchown(file.as_file(), Some(metadata.uid()), Some(metadata.gid()))
            };
            file.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Replacement::Beside(file, path))
    }

    pub fn commit(self) -> io::Result<()> {
        match self {
            Replacement::Beside(file, path) => {
                file.as_file().sync_all().and_then(|()| file.persist(path).map(drop).map_err(|it| it.error))
            }
            Replacement::Direct(_) => Ok(()),
        }
    }

    fn file(&mut self) -> &mut File {
        match self {
            Replacement::Beside(file, _) => file.as_file_mut(),
            Replacement::Direct(file) => file,
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

/// Replaces a file with what `write` writes, packed again if the old one was gzip.
pub(super) fn rewrite(
    path: &Path,
    is_gzip: bool,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = Replacement::new(path)?;
    if is_gzip {
        let mut packed = flate2::write::GzEncoder::new(&mut file, flate2::Compression::default());
        write(&mut packed)?;
        packed.finish()?;
    } else {
        write(&mut file)?;
    }
    file.commit()
}
