//! What a BOARD or POSITION argument stands for: a file, standard input, or the input itself.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Seek, SeekFrom};
use std::path::Path;

use boardmath::Parsed;
use boardmath::mines::Screenshot;
use boardmath::snakes::Board;

use super::console::Console;
use super::failure::{Failure, Fault};
use super::file_name::{is_path, resembles_file_name};
use super::source::{Source, WatchedReader};
use super::stderr::print_line;
use super::watchdog::Stage;

pub(crate) struct Input<'a> {
    source: Source<'a>,
    /// A file's size, or 0 where it is not known.
    length: u64,
    /// The argument, if it names no file and so is taken for the input.
    inline: Option<&'a OsStr>,
    /// Whether a person types it at a terminal, in which case it is not timed.
    is_typed: bool,
}

impl<'a> Input<'a> {
    /// `noun` is what a person at a terminal is asked to type.
    pub(crate) fn open(argument: Option<&'a OsStr>, noun: &str) -> Result<Self, Failure> {
        let Some(argument) = argument.filter(|&argument| argument != "-") else {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                print_line(format_args!(
                    "Type or paste the {noun}, then press {end} on an empty line. For other ways, see --help."
                ));
            }
            return Ok(Self {
                source: Source::Stdin(io::stdin()),
                length: 0,
                inline: None,
                is_typed,
            });
        };
        let path = Path::new(argument);
        let cannot_read = |why: io::ErrorKind| {
            Failure::new(Fault::ReadFailed, format!("cannot read {}: {why}", path.display()))
        };
        match path.metadata() {
            Ok(metadata) if metadata.is_dir() => Err(cannot_read(io::ErrorKind::IsADirectory)),
            Ok(metadata) => {
                let file = File::open(path).map_err(|error| cannot_read(error.kind()))?;
                Ok(Self {
                    source: Source::File(file),
                    length: metadata.len(),
                    inline: None,
                    is_typed: false,
                })
            }
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                Err(cannot_read(error.kind()))
            }
            Err(_) if is_path(path) => Err(no_such_file(&argument.to_string_lossy())),
            Err(_) => Ok(Self {
                source: Source::Argument(argument.as_encoded_bytes()),
                length: 0,
                inline: Some(argument),
                is_typed: false,
            }),
        }
    }

    /// For an input that nobody can type: a file, or a pipe.
    pub(crate) fn open_binary(argument: Option<&'a OsStr>, noun: &str) -> Result<Self, Failure> {
        if argument.is_none_or(|argument| argument == "-") && io::stdin().is_terminal() {
            return Err(Failure::new(
                Fault::BadUsage,
                format!("name the {noun}'s file, or pipe it in"),
            ));
        }
        let input = Self::open(argument, noun)?;
        match input.inline {
            Some(name) => Err(no_such_file(&name.to_string_lossy())),
            None => Ok(input),
        }
    }

    /// Up to `length` bytes from its start.
    pub(crate) fn read_up_to(self, length: u64) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::with_capacity(self.length.min(length) as usize + 1);
        self.source.take(length).read_to_end(&mut bytes).map_err(read_failed)?;
        Ok(bytes)
    }

    /// Hands text to `read` as a stream, or an image file to `decode` whole, and prints the notes.
    pub(crate) fn read_text_or_image<T>(
        mut self,
        console: &Console,
        read: impl FnOnce(&mut dyn Read) -> boardmath::Result<Parsed<T>>,
        decode: impl FnOnce(&[u8]) -> Result<Parsed<T>, Failure>,
    ) -> Result<T, Failure> {
        const SIGNATURE: u64 = 16;
        let mut rest = WatchedReader::new(&mut self.source, self.length, console);
        let parsed = timed(console, self.is_typed, || {
            let mut start = Vec::new();
            rest.by_ref().take(SIGNATURE).read_to_end(&mut start).map_err(read_failed)?;
            // A terminal tells of the end only once.
            let has_ended = (start.len() as u64) < SIGNATURE;
            let mut whole = start.chain(rest.take(if has_ended { 0 } else { u64::MAX }));
            if self.inline.is_none() && Screenshot::is_image(&start) {
                return decode(&read_all(whole, self.length, console.options.memory)?);
            }
            read(&mut whole).map_err(|error| input_or_file_error(error, self.inline))
        })?;
        Ok(console.print_notes(parsed))
    }

    /// Offers a large file to `scan` as a stream. If that declines, the input is left unread.
    pub(crate) fn try_stream<T>(
        &mut self,
        console: &Console,
        scan: impl FnOnce(&mut dyn Read) -> Option<Parsed<T>>,
    ) -> Result<Option<T>, Failure> {
        const LARGE: u64 = 1 << 16;
        let is_large = (LARGE..=console.options.memory).contains(&self.length);
        let start = match &mut self.source {
            Source::File(file) if is_large => file.stream_position().map_err(read_failed)?,
            _ => return Ok(None),
        };
        let mut reader = WatchedReader::new(&mut self.source, self.length, console);
        let parsed = console.watchdog.watch(Stage::Reading, || scan(&mut reader));
        if let Source::File(file) = &mut self.source {
            file.seek(SeekFrom::Start(start)).map_err(read_failed)?;
        }
        Ok(parsed.map(|parsed| console.print_notes(parsed)))
    }

    /// Hands the input to `read` whole, if it fits in `--memory`, and prints the notes.
    pub(crate) fn read_whole<T>(
        self,
        console: &Console,
        read: impl FnOnce(&[u8]) -> boardmath::Result<Parsed<T>>,
    ) -> Result<T, Failure> {
        let inline = self.inline;
        self.read_whole_or_fail(console, |bytes| {
            read(bytes).map_err(|error| input_or_file_error(error, inline))
        })
    }

    /// All its bytes, if they fit in `--memory`.
    pub(crate) fn read_bytes(mut self, console: &Console) -> Result<Vec<u8>, Failure> {
        let reader = WatchedReader::new(&mut self.source, self.length, console);
        timed(console, self.is_typed, || read_all(reader, self.length, console.options.memory))
    }

    /// As [`Input::read_whole`], for a `read` that has failures of the command's own.
    pub(crate) fn read_whole_or_fail<T>(
        mut self,
        console: &Console,
        read: impl FnOnce(&[u8]) -> Result<Parsed<T>, Failure>,
    ) -> Result<T, Failure> {
        let reader = WatchedReader::new(&mut self.source, self.length, console);
        let parsed = timed(console, self.is_typed, || {
            read(&read_all(reader, self.length, console.options.memory)?)
        })?;
        Ok(console.print_notes(parsed))
    }
}

/// Holds `read` to `--timeout`, unless the input is typed.
fn timed<T>(console: &Console, is_typed: bool, read: impl FnOnce() -> T) -> T {
    if !is_typed {
        return console.watchdog.watch(Stage::Reading, read);
    }
    let outcome = read();
    console.watchdog.restart();
    outcome
}

/// `length` is 0 where it is not known.
fn read_all(reader: impl Read, length: u64, memory: u64) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    if length <= memory {
        // One byte more shows the end of a file without the list growing.
        let outcome = match bytes.try_reserve_exact(length as usize + 1) {
            Ok(()) => reader.take(memory.saturating_add(1)).read_to_end(&mut bytes),
            Err(error) => Err(error.into()),
        };
        outcome.map_err(read_failed)?;
    }
    if length.max(bytes.len() as u64) > memory {
        let message = "the input is larger than the memory limit; split it into smaller files, or raise --memory";
        return Err(Failure::new(Fault::OutOfMemory, message));
    }
    Ok(bytes)
}

/// An argument that is neither a file nor valid input gets the error for whichever it is more like.
fn input_or_file_error(error: boardmath::Error, inline: Option<&OsStr>) -> Failure {
    match inline.map(OsStr::to_string_lossy) {
        Some(name)
            if error.place().is_some()
                && resembles_file_name(&name)
                && Board::built_in(&name).is_none() =>
        {
            no_such_file(&name)
        }
        _ => error.into(),
    }
}

fn read_failed(error: io::Error) -> Failure {
    Failure::new(Fault::ReadFailed, format!("cannot read the input: {error}"))
}

fn no_such_file(name: &str) -> Failure {
    let message =
        format!("no such file: {name}; check its name and folder, or see --help for other inputs");
    Failure::new(Fault::NoSuchFile, message)
}
