//! The file of `--svg`, which is written beside a command's own output.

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
    Format::Svg.check_name(path)?;
    if count > 1 {
        let message =
            format!("--svg draws one {noun}, and the input has {count}; give one at a time");
        return Err(Failure::new(Fault::SeveralItems, message));
    }
    if console.options.output.as_ref().is_some_and(|output| is_same_file(output, path)) {
        let message = "--svg and -o name the same file; give two";
        return Err(Failure::new(Fault::ConflictingFlags, message));
    }
    Output::file(path).map(drop)
}

pub(crate) fn save(path: &Path, svg: &str) -> Result<(), Failure> {
    let mut file = Output::file(path)?;
    file.write_all(svg.as_bytes())?;
    Ok(file.commit()?)
}
