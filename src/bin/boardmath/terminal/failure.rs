//! Everything that can go wrong in the command, with its exit status and its two printed forms.

use std::error::Error as _;
use std::io;
use std::process::ExitCode;
use std::time::Duration;

use boardmath::{Error, ErrorKind};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Failure {
    Library(Error),
    /// A fault outside the library's view: a file, a flag or the clock.
    Command {
        kind: ErrorKind,
        message: String,
    },
    /// Whoever reads the output has gone, which is no error.
    ClosedPipe,
}

impl Failure {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self::Command { kind, message: message.into() }
    }

    /// The only watcher is the clock's, so work that was cancelled ran out of time.
    pub(crate) fn timed(self, timeout: Duration) -> Self {
        match &self {
            Self::Library(error) if error.kind() == ErrorKind::Cancelled => {
                Self::out_of_time(timeout)
            }
            _ => self,
        }
    }

    pub(crate) fn out_of_time(timeout: Duration) -> Self {
        let seconds = timeout.as_secs_f64();
        Self::new(
            ErrorKind::Limit,
            format!("no answer within the time limit of {seconds} s; raise --timeout"),
        )
    }

    pub(crate) fn status(&self) -> u8 {
        match self {
            Self::Library(error) => status_of(error.kind()),
            Self::Command { kind, .. } => status_of(*kind),
            Self::ClosedPipe => 0,
        }
    }

    pub(crate) fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            error: &'a Failure,
        }
        serde_json::to_string(&Line { error: self }).unwrap_or_default()
    }

    /// The message, and under it the offending text where there is any.
    pub(crate) fn to_text(&self) -> String {
        match self {
            Self::Library(error) => match error.place().map(boardmath::Place::excerpt) {
                None | Some(("", "")) => error.to_string(),
                Some((before, after)) => {
                    format!("{error}\n  {before}{after}\n  {:1$}^", "", before.chars().count())
                }
            },
            Self::Command { message, .. } => message.clone(),
            Self::ClosedPipe => String::new(),
        }
    }
}

fn status_of(kind: ErrorKind) -> u8 {
    match kind {
        ErrorKind::Input | ErrorKind::Io => 2,
        ErrorKind::Limit | ErrorKind::Cancelled => 3,
        _ => 1,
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
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(ErrorKind::Io, format!("cannot write the output: {error}")),
        }
    }
}

/// Prints the help, or what is wrong with the arguments. A value past a limit exits with 3.
pub(crate) fn report_usage(error: &clap::Error) -> ExitCode {
    let kind = error
        .source()
        .and_then(|source| source.downcast_ref::<Error>())
        .map_or(ErrorKind::Input, Error::kind);
    if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
        let text = error.to_string();
        let message = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        super::stderr::to_stderr(format_args!("{}", Failure::new(kind, message).to_json()));
    } else {
        let _ = error.print();
    }
    ExitCode::from(if error.use_stderr() { status_of(kind) } else { 0 })
}
