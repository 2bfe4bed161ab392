//! Where results go: standard output, or a file that is replaced only once the run has succeeded.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::failure::{Failure, Fault};

pub(crate) struct Output(BufWriter<Target>);

enum Target {
    /// Standard output, or a device or pipe that cannot be replaced.
    Direct(Box<dyn Write>),
    /// The draft has no name, so a run that is interrupted leaves nothing behind.
    Replacing { path: PathBuf, draft: File },
}

impl Output {
    pub(crate) fn standard() -> Self {
        Self::buffered(Target::Direct(Box::new(io::stdout())))
    }

    /// Fails now, rather than after the work, if `path` cannot be written.
    pub(crate) fn file(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self::standard());
        }
        let target = if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
            File::options().write(true).open(path).map(|file| Target::Direct(Box::new(file)))
        } else {
            // Through a link, it is the file linked to that is replaced.
            let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
            tempfile::tempfile_in(folder_of(&path)).map(|draft| Target::Replacing { path, draft })
        };
        let cannot_write = |error: io::Error| {
            let why = match error.kind() {
                io::ErrorKind::NotFound => "no such folder".into(),
                kind => kind.to_string(),
            };
            Failure::new(Fault::WriteFailed, format!("cannot write {}: {why}", path.display()))
        };
        target.map(Self::buffered).map_err(cannot_write)
    }

    fn buffered(target: Target) -> Self {
        Self(BufWriter::with_capacity(1 << 16, target))
    }

    pub(crate) fn is_replacing(&self) -> bool {
        matches!(self.0.get_ref(), Target::Replacing { .. })
    }

    /// Puts what was written in place. Dropping the output instead leaves an old file as it was.
    pub(crate) fn commit(mut self) -> io::Result<()> {
        self.0.flush()?;
        if let (Target::Replacing { path, mut draft }, _) = self.0.into_parts() {
            let mut temporary = temporary_beside(&path)?;
            draft.rewind()?;
            io::copy(&mut draft, temporary.as_file_mut())?;
            temporary.as_file().sync_all()?;
            temporary.persist(path)?;
        }
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file in the same folder, so that a rename is atomic, with the permissions that `path` has or would get.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let file = tempfile::Builder::new()
        .prefix(".boardmath")
        .make_in(folder_of(path), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(file)
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Direct(writer) => writer.write(bytes),
            Self::Replacing { draft, .. } => draft.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Direct(writer) => writer.flush(),
            Self::Replacing { .. } => Ok(()),
        }
    }
}
