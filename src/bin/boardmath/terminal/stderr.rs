//! Standard error.

use std::fmt;
use std::io::Write;

/// Prints a line, in colour only where that is wanted. There is nowhere to report a failure to.
pub(crate) fn to_stderr(line: fmt::Arguments) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}
