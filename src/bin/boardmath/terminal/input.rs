//! What a BOARD or POSITION argument stands for: a file, standard input, or the input itself.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use boardmath::snakes::Board;
use boardmath::{ErrorKind, Parsed};

use super::console::Console;
use super::failure::{Failure, Fault};
use super::stderr::to_stderr;
use super::timed_reader::TimedReader;

/// The library's limit on an input held in memory.
const MOST_HELD_BYTES: u64 = 1 << 30;

pub(crate) struct Input<'a> {
    reader: Box<dyn Read + 'a>,
    /// A file's size, or 0 where it is not known.
    length: u64,
    /// The argument, if it names no file and so is taken for the input.
    inline: Option<&'a OsStr>,
}

impl<'a> Input<'a> {
    /// `noun` is what a person at a terminal is asked to type.
    pub(crate) fn open(argument: Option<&'a OsStr>, noun: &str) -> Result<Self, Failure> {
        let Some(argument) = argument.filter(|&argument| argument != "-") else {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                to_stderr(format_args!(
                    "Type or paste the {noun}, then press {end} on an empty line. For other ways, see --help."
                ));
            }
            return Ok(Self { reader: Box::new(io::stdin().lock()), length: 0, inline: None });
        };
        let path = Path::new(argument);
        let cannot_read = |why: io::ErrorKind| {
            Failure::new(Fault::ReadFailed, format!("cannot read {}: {why}", path.display()))
        };
        match path.metadata() {
            Ok(metadata) if metadata.is_dir() => Err(cannot_read(io::ErrorKind::IsADirectory)),
            Ok(metadata) => {
                let file = File::open(path).map_err(|error| cannot_read(error.kind()))?;
                Ok(Self { reader: Box::new(file), length: metadata.len(), inline: None })
            }
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                Err(cannot_read(error.kind()))
            }
            Err(_) => Ok(Self {
                reader: Box::new(argument.as_encoded_bytes()),
                length: 0,
                inline: Some(argument),
            }),
        }
    }

    /// Hands the input to `read` as a stream, and prints the notes.
    pub(crate) fn stream<T>(
        self,
        console: &Console,
        read: impl FnOnce(&mut dyn Read) -> boardmath::Result<Parsed<T>>,
    ) -> Result<T, Failure> {
        let mut watched =
            TimedReader::new(self.reader, self.length, &console.bar, console.options.timeout);
        match (read(&mut watched), watched.passed_timeout()) {
            (Ok(parsed), _) => Ok(console.noted(parsed)),
            (Err(error), Some(timeout)) if error.kind() == ErrorKind::Io => {
                Err(Failure::out_of_time(timeout))
            }
            (Err(error), _) => Err(blame(error, self.inline)),
        }
    }

    /// Hands the input to `read` whole, and prints the notes.
    pub(crate) fn whole<T>(
        self,
        console: &Console,
        read: impl FnOnce(&[u8]) -> boardmath::Result<Parsed<T>>,
    ) -> Result<T, Failure> {
        let mut bytes = Vec::new();
        if self.length <= MOST_HELD_BYTES {
            bytes.reserve_exact(self.length as usize + 1);
            let outcome = self.reader.take(MOST_HELD_BYTES + 1).read_to_end(&mut bytes);
            outcome.map_err(|error| {
                Failure::new(Fault::ReadFailed, format!("cannot read the input: {error}"))
            })?;
        }
        if self.length.max(bytes.len() as u64) > MOST_HELD_BYTES {
            let message =
                "the input is over the limit of 1 GiB held in memory; split it into smaller files";
            return Err(Failure::new(Fault::TooLarge, message));
        }
        Ok(console.noted(read(&bytes).map_err(|error| blame(error, self.inline))?))
    }
}

/// An argument that is neither a file nor valid input gets the error for whichever it is more like.
fn blame(error: boardmath::Error, inline: Option<&OsStr>) -> Failure {
    match inline.map(OsStr::to_string_lossy) {
        Some(name)
            if error.place().is_some()
                && resembles_file_name(&name)
                && Board::built_in(&name).is_none() =>
        {
            Failure::new(
                Fault::NoSuchFile,
                format!(
                    "no such file: {}; check its name and folder, or see --help for other inputs",
                    name.escape_debug()
                ),
            )
        }
        _ => error.into(),
    }
}

fn resembles_file_name(text: &str) -> bool {
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !"hxfHXF".contains(c)).count();
    let has_extension = text
        .rsplit_once('.')
        .is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic));
    let opens_like_data =
        text.starts_with(|c: char| c.is_ascii_digit() || c == '-') && !text.contains('/');
    !text.contains(['?', '*', '[', '{', '\n', '>', '='])
        && (has_extension || (letters >= 2 && !opens_like_data))
}
