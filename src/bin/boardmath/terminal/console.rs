//! One run's dealings with the user: results, notes, errors and the exit status.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::Instant;

use boardmath::{Budget, Note, Parsed};

use super::bounded_text::BoundedText;
use super::failure::Failure;
use super::json;
use super::output::{Output, standard_has_colour};
use super::progress::Bar;
use super::stderr::{print_error, print_line, print_warning};
use crate::options::Common;

pub(crate) struct Console {
    pub(crate) options: Common,
    pub(crate) bar: Arc<Bar>,
    /// When the run began, until a batch takes that or a person has typed the input.
    pub(crate) started: Cell<Option<Instant>>,
    output: Output,
    /// The highest exit status among the boards or positions that failed.
    status: u8,
    has_answer: bool,
    is_terminal: bool,
}

/// What a command has to say about one board or position.
#[derive(Default)]
pub(crate) struct Answer {
    pub(crate) text: Vec<u8>,
    pub(crate) notes: Vec<String>,
    pub(crate) warnings: Vec<String>,
    /// 1 where the answer is that something does not exist.
    pub(crate) status: u8,
}

impl Answer {
    pub(crate) fn line(text: impl Display) -> Self {
        Self::from(format!("{text}\n"))
    }

    pub(crate) fn json(value: &impl serde::Serialize) -> Self {
        let mut text = Vec::with_capacity(4096);
        json::write_line(&mut text, value).expect("results are plain data with string keys");
        Self { text, ..Self::default() }
    }

    /// For an answer that can be long. Its text counts against `budget`, beside the
    /// `result_bytes` that the result takes.
    pub(crate) fn written(
        budget: &Budget,
        result_bytes: usize,
        write: impl FnOnce(&mut BoundedText) -> io::Result<()>,
    ) -> Result<Self, Failure> {
        let mut text = BoundedText::new(budget, result_bytes);
        write(&mut text)?;
        Ok(Self { text: text.into_bytes(), ..Self::default() })
    }

    /// [`Answer::written`] for JSON.
    pub(crate) fn long_json(
        budget: &Budget,
        result_bytes: usize,
        value: &impl serde::Serialize,
    ) -> Result<Self, Failure> {
        Self::written(budget, result_bytes, |text| json::write_line(text, value))
    }

    pub(crate) fn with_notes(mut self, notes: impl IntoIterator<Item = impl Display>) -> Self {
        self.notes.extend(notes.into_iter().map(|note| note.to_string()));
        self
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self { text: text.into_bytes(), ..Self::default() }
    }
}

impl Console {
    pub(crate) fn new(options: Common) -> Self {
        let bar = Arc::new(Bar::new(!options.quiet && io::stderr().is_terminal()));
        let is_terminal = options.output.is_none() && io::stdout().is_terminal();
        Self {
            is_terminal,
            options,
            bar,
            started: Cell::new(Some(Instant::now())),
            output: Output::standard(),
            status: 0,
            has_answer: false,
        }
    }

    pub(crate) fn open_output(&mut self) -> Result<(), Failure> {
        if let Some(path) = &self.options.output {
            self.output = Output::file(path)?;
        }
        Ok(())
    }

    pub(crate) fn output(&mut self) -> &mut Output {
        self.has_answer = true;
        &mut self.output
    }

    /// Whether a person is reading the results as they come.
    pub(crate) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.options.output.as_ref().is_none_or(|path| path.as_os_str() == "-")
            && standard_has_colour()
    }

    /// Prints a reader's notes, and gives what it read.
    pub(crate) fn noted<T>(&self, parsed: Parsed<T>) -> T {
        let (warnings, notes): (Vec<_>, Vec<_>) =
            parsed.notes.into_iter().partition(Note::is_warning);
        for note in notes {
            self.note(note);
        }
        for warning in warnings {
            self.warn(warning);
        }
        parsed.value
    }

    pub(crate) fn warn(&self, warning: impl Display) {
        self.bar.clear();
        print_warning(warning);
    }

    pub(crate) fn note(&self, note: impl Display) {
        if !self.options.quiet {
            self.bar.clear();
            print_line(format_args!("note: {note}"));
        }
    }

    /// Prints the outcome for one board or position. `label` names it if there are several.
    pub(crate) fn print(
        &mut self,
        outcome: Result<Answer, Failure>,
        label: Option<impl Display>,
    ) -> Result<(), Failure> {
        let prefix = || label.as_ref().map_or(String::new(), |label| format!("{label}: "));
        match outcome {
            Ok(answer) => {
                self.output().write_all(&answer.text)?;
                self.status = self.status.max(answer.status);
                for warning in answer.warnings {
                    self.flush()?;
                    self.warn(format_args!("{}{warning}", prefix()));
                }
                for note in answer.notes {
                    self.flush()?;
                    self.note(format_args!("{}{note}", prefix()));
                }
            }
            Err(failure) => {
                self.status = self.status.max(failure.status());
                if self.options.json {
                    writeln!(self.output, "{}", failure.to_json())?;
                } else if label.is_some() {
                    writeln!(self.output, "error")?;
                }
                self.flush()?;
                if !self.options.json || self.output.is_replacing() {
                    print_error(prefix() + &failure.to_text());
                }
            }
        }
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        if self.is_terminal {
            return self.bar.without(|| self.output.flush());
        }
        self.bar.clear();
        self.output.flush()
    }

    /// Ends the run, and gives its exit status. A file is replaced only if the run got to its end
    /// with some answer.
    pub(crate) fn finish(&mut self, mut outcome: Result<(), Failure>) -> u8 {
        self.bar.clear();
        let output = std::mem::replace(&mut self.output, Output::standard());
        if outcome.is_ok() && self.has_answer {
            outcome = output.commit().map_err(Failure::from);
        }
        let Err(failure) = outcome else { return self.status };
        report(&failure, self.options.json);
        self.status.max(failure.status())
    }
}

/// Prints a failure that ends the run.
pub(super) fn report(failure: &Failure, json: bool) {
    match failure {
        Failure::ClosedPipe => {}
        _ if json => print_line(failure.to_json()),
        _ => print_error(failure.to_text()),
    }
}
