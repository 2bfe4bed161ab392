//! The files of `--svg` and `--mark`, which are written beside a command's own output.

use std::io::Write;
use std::path::Path;

use super::console::Console;
use super::failure::{Failure, Fault};
use super::format::Format;
use super::output::{Output, is_same_file};

/// Fails before the work, rather than after it, if a picture cannot go to `path`. The input has
/// `count` items, each of which is a `noun`.
pub(crate) fn check(
    path: &Path,
    count: usize,
    noun: &str,
    console: &Console,
) -> Result<(), Failure> {
    if count > 1 {
        let message =
            format!("--svg draws one {noun}, and the input has {count}; give one at a time");
        return Err(Failure::new(Fault::SeveralItems, message));
    }
    check_path(path, Format::Svg, "--svg", console)
}

/// Fails if `flag` cannot write a file of this `format` at `path`.
pub(crate) fn check_path(
    path: &Path,
    format: Format,
    flag: &str,
    console: &Console,
) -> Result<(), Failure> {
    format.check_name(path)?;
    if console.options.output.as_ref().is_some_and(|output| is_same_file(output, path)) {
        let message = format!("{flag} and -o name the same file; give two");
        return Err(Failure::new(Fault::ConflictingFlags, message));
    }
    Output::file(path).map(drop)
}

pub(crate) fn save(path: &Path, picture: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut file = Output::file(path)?;
    file.write_all(picture.as_ref())?;
    Ok(file.commit()?)
}
