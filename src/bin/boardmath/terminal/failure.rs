//! Everything that can go wrong in the command, with its exit status and its two printed forms.

use std::error::Error as _;
use std::io;
use std::process::ExitCode;
use std::time::Duration;

use boardmath::{Error, ErrorKind, Place, Setting};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::stderr::{arguments_need_escapes, escaped, print_line};

/// What the command itself can find wrong: a flag, a file or the clock. The name in snake case is
/// the error's `code`, so a variant is never renamed. Some are the library's codes too.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fault {
    BadUsage,
    BadValue,
    ConflictingFlags,
    SeveralItems,
    NoSuchFile,
    ReadFailed,
    WriteFailed,
    CannotRun,
    DoesNotCompile,
    WrongAnswerFile,
    TooLarge,
    OutOfMemory,
    TimedOut,
}

impl Fault {
    fn kind(self) -> ErrorKind {
        match self {
            Self::BadUsage
            | Self::BadValue
            | Self::ConflictingFlags
            | Self::SeveralItems
            | Self::DoesNotCompile
            | Self::WrongAnswerFile => ErrorKind::Input,
            Self::NoSuchFile | Self::ReadFailed | Self::WriteFailed | Self::CannotRun => {
                ErrorKind::Io
            }
            Self::TooLarge | Self::OutOfMemory | Self::TimedOut => ErrorKind::Limit,
        }
    }
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Failure {
    Library(Error),
    /// It has the keys of the library's errors.
    Command {
        kind: ErrorKind,
        code: Fault,
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        setting: Option<Setting>,
    },
    /// Its line of JSON has `file` beside `error`, as a line with an answer does.
    InFile {
        file: String,
        cause: Box<Failure>,
    },
    /// The judging ended early. Its line of JSON has these counts beside `error`, as a report does.
    PartlyJudged {
        passed: usize,
        cases: usize,
        cause: Box<Failure>,
    },
    /// Whoever reads the output has gone, which is no error.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(fault: Fault, message: impl Into<String>) -> Self {
        let setting = match fault {
            Fault::OutOfMemory => Some(Setting::Memory),
            Fault::TimedOut => Some(Setting::Timeout),
            _ => None,
        };
        Self::Command { kind: fault.kind(), code: fault, message: message.into(), setting }
    }

    pub(crate) fn in_file(self, file: &str) -> Self {
        Self::InFile { file: file.into(), cause: Box::new(self) }
    }

    /// The only watcher is the clock's, so work that was cancelled ran out of time.
    pub(crate) fn cancelled_as_timed_out(self, timeout: Duration) -> Self {
        match &self {
            Self::Library(error) if error.kind() == ErrorKind::Cancelled => {
                Self::timed_out(timeout)
            }
            _ => self,
        }
    }

    pub(crate) fn timed_out(timeout: Duration) -> Self {
        Self::new(Fault::TimedOut, Error::timed_out(timeout).to_string())
    }

    pub(crate) fn no_temporary_file(error: io::Error) -> Self {
        Self::new(Fault::WriteFailed, format!("cannot write a temporary file: {error}"))
    }

    pub(crate) fn partly_judged(passed: usize, cases: usize, timeout: Duration) -> Self {
        let seconds = timeout.as_secs_f64();
        let message = format!(
            "no verdict within the time limit of {seconds} s, with {passed} of {cases} cases passed so far; raise --timeout"
        );
        Self::PartlyJudged { passed, cases, cause: Box::new(Self::new(Fault::TimedOut, message)) }
    }

    pub(crate) fn status(&self) -> u8 {
        let kind = match self {
            Self::Library(error) => error.kind(),
            Self::Command { kind, .. } => *kind,
            Self::InFile { cause, .. } | Self::PartlyJudged { cause, .. } => return cause.status(),
            Self::ClosedPipe => return 0,
        };
        match kind {
            ErrorKind::Input | ErrorKind::Io => 2,
            ErrorKind::Limit | ErrorKind::Cancelled => 3,
            _ => 1,
        }
    }

    pub(crate) fn to_json(&self) -> String {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Line<'a> {
            Bare { error: &'a Failure },
            InFile { file: &'a str, error: &'a Failure },
            PartlyJudged { passed: usize, cases: usize, error: &'a Failure },
        }
        let line = match *self {
            Self::InFile { ref file, ref cause } => Line::InFile { file, error: cause },
            Self::PartlyJudged { passed, cases, ref cause } => {
                Line::PartlyJudged { passed, cases, error: cause }
            }
            _ => Line::Bare { error: self },
        };
        escaped(&serde_json::to_string(&line).unwrap_or_default())
    }

    /// The message, and under it the offending text where there is any.
    pub(crate) fn to_text(&self) -> String {
        match self {
            Self::Library(error) => match error.place().map(Place::excerpt) {
                None | Some(("", "")) => error.to_string(),
                Some((before, after)) => {
                    let indent = " ".repeat(before.width());
                    format!("{error}\n  {before}{after}\n  {indent}^")
                }
            },
            Self::Command { message, .. } => message.clone(),
            Self::InFile { file, cause } => format!("{file}: {}", cause.to_text()),
            Self::PartlyJudged { cause, .. } => cause.to_text(),
            Self::ClosedPipe => String::new(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

/// Reading reports its own failures, so one that is left is a failure to write.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.downcast::<Error>() {
            Ok(error) => Self::Library(error),
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            Err(error) => {
                Self::new(Fault::WriteFailed, format!("cannot write the output: {error}"))
            }
        }
    }
}

/// Prints the help, or what is wrong with the arguments. A value past a limit exits with 3.
pub(crate) fn report_usage(error: &clap::Error) -> ExitCode {
    if !error.use_stderr() {
        let _ = error.print();
        return ExitCode::SUCCESS;
    }
    let cause = error.source().and_then(|source| source.downcast_ref::<Error>());
    let fault = match error.kind() {
        _ if cause.is_some_and(|cause| cause.kind() == ErrorKind::Limit) => Fault::TooLarge,
        clap::error::ErrorKind::ValueValidation | clap::error::ErrorKind::InvalidValue => {
            Fault::BadValue
        }
        clap::error::ErrorKind::ArgumentConflict => Fault::ConflictingFlags,
        _ => Fault::BadUsage,
    };
    let text = if arguments_need_escapes() {
        error.render().ansi().to_string()
    } else {
        error.to_string()
    };
    let first_paragraph = text.split("\n\n").next().unwrap_or_default();
    let failure = match cause {
        // Its remedy and its setting tell a program how to say what it meant.
        Some(cause) if cause.code() == "ambiguous" => Failure::Library(cause.clone()),
        _ => Failure::new(fault, first_paragraph.trim_start_matches("error: ")),
    };
    if std::env::args_os().any(|argument| argument == "--json") {
        print_line(failure.to_json());
    } else if arguments_need_escapes() {
        print_line(text.trim_end());
    } else {
        let _ = error.print();
    }
    ExitCode::from(failure.status())
}
