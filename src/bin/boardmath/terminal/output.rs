//! Where results go: standard output, or a file that is replaced only once the run has succeeded.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use tempfile::NamedTempFile;

use super::destination::{Destination, append_to};
use super::failure::{Failure, Fault};
use super::interrupt;

const BUFFER_BYTES: usize = 1 << 16;

pub(crate) struct Output(Target);

enum Target {
    /// Standard output, or a descriptor, device or pipe, which cannot be replaced.
    Direct(BufWriter<Box<dyn Write>>),
    /// The draft has no name, so a run that is interrupted leaves nothing behind.
    Replacing { path: PathBuf, draft: BufWriter<File> },
}

impl Output {
    /// Nothing is stripped, since results may be binary or hold the user's own text. Colour is
    /// written only where it is wanted, and anstream then makes it work on any console.
    pub(crate) fn standard() -> Self {
        let stream = if standard_has_colour() {
            AutoStream::always(io::stdout())
        } else {
            AutoStream::always_ansi(io::stdout())
        };
        Self(Target::direct(stream))
    }

    /// Fails now, rather than after the work, if `path` cannot be written.
    pub(crate) fn file(path: &Path) -> Result<Self, Failure> {
        if path == Path::new("-") {
            return Ok(Self::standard());
        }
        Target::open(path).map(Self).map_err(|error| {
            let why = match error.kind() {
                io::ErrorKind::NotFound => "no such folder".into(),
                io::ErrorKind::Other => error.to_string(),
                kind => kind.to_string(),
            };
            Failure::new(Fault::WriteFailed, format!("cannot write {}: {why}", path.display()))
        })
    }

    pub(crate) fn is_replacing(&self) -> bool {
        matches!(self.0, Target::Replacing { .. })
    }

    /// Puts what was written in place. Dropping the output instead leaves an old file as it was.
    pub(crate) fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        let Target::Replacing { path, mut draft } = self.0 else { return Ok(()) };
        let draft = draft.get_mut();
        draft.rewind()?;
        // The copy has a name, which an interrupt must not leave behind.
        interrupt::deferred(|| {
            let mut temporary = temporary_beside(&path)?;
            io::copy(draft, temporary.as_file_mut())?;
            temporary.as_file().sync_all()?;
            temporary.persist(path)?;
            Ok(())
        })
    }

    fn writer(&mut self) -> &mut dyn Write {
        match &mut self.0 {
            Target::Direct(writer) => writer,
            Target::Replacing { draft, .. } => draft,
        }
    }
}

impl Target {
    fn direct(stream: impl Write + 'static) -> Self {
        Self::Direct(BufWriter::with_capacity(BUFFER_BYTES, Box::new(stream)))
    }

    fn open(path: &Path) -> io::Result<Self> {
        match Destination::of(path)? {
            Destination::Descriptor(path) => append_to(&path).map(Self::direct),
            Destination::Device(path) => File::options().write(true).open(path).map(Self::direct),
            Destination::File(path) => {
                check_writable(&path)?;
                let draft = tempfile::tempfile_in(folder_of(&path))?;
                Ok(Self::Replacing { path, draft: BufWriter::with_capacity(BUFFER_BYTES, draft) })
            }
        }
    }
}

/// Whether the environment and the terminal, if there is one, call for colour on standard output.
pub(super) fn standard_has_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Whether two outputs have one destination, by whatever names.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second
        || matches!((Destination::of(first), Destination::of(second)), (Ok(a), Ok(b)) if a == b)
}

/// A rename needs only the folder's permission, so the file's own is checked here.
fn check_writable(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => File::options().write(true).open(path).map(drop),
        Err(_) => Ok(()),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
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
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
