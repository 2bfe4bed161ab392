//! What the name of an output stands for.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

#[derive(PartialEq)]
pub(super) enum Destination {
    /// A file that is already open, such as `/dev/stdout`. What it holds is not ours to replace.
    Descriptor(PathBuf),
    /// A device or a named pipe.
    Device(PathBuf),
    /// A file, which need not exist yet.
    File(PathBuf),
}

impl Destination {
    /// Follows links one at a time, since the last may dangle or stand for a descriptor.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
                return Err(io::ErrorKind::IsADirectory.into());
            };
            if path.to_string_lossy().ends_with(std::path::is_separator) {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            let folder = fs::canonicalize(folder)?;
            path = folder.join(name);
            if folder == Path::new("/dev/fd")
                || folder.starts_with("/proc") && folder.ends_with("fd")
            {
                return Ok(Self::Descriptor(path));
            }
            match fs::symlink_metadata(&path) {
                Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&path)?),
                Ok(found) if !found.is_file() => return Ok(Self::Device(path)),
                Ok(_) => return Ok(Self::File(path)),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {
                    return Ok(Self::File(path));
                }
                Err(error) => return Err(error),
            }
        }
        Err(io::Error::other("its links form a loop"))
    }
}

/// Opens a [`Destination::Descriptor`] to write after what it holds.
pub(super) fn append_to(descriptor: &Path) -> io::Result<File> {
    if fs::symlink_metadata(descriptor).is_err() {
        return Err(io::Error::other("it is not open"));
    }
    let mut file = match duplicate(descriptor) {
        Some(file) => file?,
        None => File::options().append(true).open(descriptor)?,
    };
    // A pipe or a terminal has no end to go to.
    let _ = file.seek(SeekFrom::End(0));
    Ok(file)
}

/// A copy of a descriptor that is this process's own, and open. It shares the original's place in
/// the file. One opened by name would not, and whoever wrote next would write over our text.
#[cfg(unix)]
#[allow(unsafe_code)]
fn duplicate(descriptor: &Path) -> Option<io::Result<File>> {
    if descriptor.parent()? != fs::canonicalize("/dev/fd").ok()? {
        return None;
    }
    let number = descriptor.file_name()?.to_str()?.parse().ok()?;
    // SAFETY: the caller found the descriptor open, and no other thread closes one meanwhile.
    let borrowed = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
    Some(borrowed.try_clone_to_owned().map(File::from))
}

#[cfg(not(unix))]
fn duplicate(_: &Path) -> Option<io::Result<File>> {
    None
}
