//! One run's dealings with the user: results, notes, errors and the exit status.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::time::Instant;

use boardmath::{Budget, Note, Parsed, Progress};

use super::answer::Answer;
use super::failure::Failure;
use super::limits::Limits;
use super::output::{Output, standard_has_colour};
use super::progress::Bar;
use super::stderr::{print_error, print_line, print_warning};
use super::watchdog::{BRIEF, Stage, Watchdog};
use crate::options::Common;

pub(crate) struct Console {
    pub(crate) options: Common,
    pub(crate) bar: Arc<Bar>,
    pub(super) watchdog: Watchdog,
    output: Output,
    /// The highest exit status among the boards or positions that failed.
    status: u8,
    has_answer: bool,
    is_terminal: bool,
}

/// Which of several items a message is about, as in `position 3`.
#[derive(Clone, Copy)]
pub(crate) struct Label {
    noun: &'static str,
    index: u64,
}

impl Label {
    /// For the item at `index`, from 0, among `count`. A lone item has no label.
    pub(crate) fn of(noun: &'static str, index: u64, count: u64) -> Option<Self> {
        (count > 1).then_some(Self { noun, index })
    }
}

impl Console {
    pub(crate) fn new(options: Common) -> Self {
        let bar = Arc::new(Bar::new(!options.quiet && io::stderr().is_terminal()));
        let is_terminal = options.output.is_none() && io::stdout().is_terminal();
        let watchdog = Watchdog::new(options.timeout, {
            let options = options.clone();
            let bar = Arc::clone(&bar);
            move |stage| bar.while_hidden(|| Self::new(options.clone()).time_out(stage))
        });
        Self {
            is_terminal,
            options,
            bar,
            watchdog,
            output: Output::standard(),
            status: 0,
            has_answer: false,
        }
    }

    /// Ends a run whose main thread is late, and gives its exit status. That thread has the run's
    /// own console, so the watchdog calls this on a new one.
    fn time_out(mut self, stage: Stage) -> u8 {
        let failure = Failure::timed_out(self.options.timeout);
        let outcome = match stage {
            Stage::Reading => Err(failure),
            Stage::Answering => self.open_output().and_then(|()| self.print(Err(failure), None)),
        };
        self.finish(outcome)
    }

    /// Runs `work` on this thread under `--memory` and `--timeout`, and shows its progress.
    pub(crate) fn within_budget<T>(
        &self,
        work: impl FnOnce(&Budget) -> boardmath::Result<T>,
    ) -> Result<T, Failure> {
        let bar = &self.bar;
        let on_progress = |progress: Progress| bar.show(progress.stage, progress.fraction);
        Limits::of(&self.options).apply(Instant::now(), on_progress, |budget| Ok(work(budget)?))
    }

    /// Works on the input's only item, on this thread. Its time includes its reading.
    pub(super) fn answer_alone(
        &self,
        work: impl FnOnce(&Budget) -> Result<Answer, Failure>,
    ) -> Result<Answer, Failure> {
        let Self { bar, watchdog, .. } = self;
        let started = watchdog.started();
        let on_progress = |progress: Progress| {
            if started.elapsed() > BRIEF {
                watchdog.wake();
            }
            bar.show(progress.stage, progress.fraction);
        };
        let limits = Limits::of(&self.options);
        watchdog.watch(Stage::Answering, || limits.apply(started, on_progress, work))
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
    pub(crate) fn print_notes<T>(&self, parsed: Parsed<T>) -> T {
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
        label: Option<Label>,
    ) -> Result<(), Failure> {
        let prefix = || match label {
            Some(Label { noun, index }) => format!("{noun} {}: ", index + 1),
            None => String::new(),
        };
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
                    self.bar.clear();
                    print_error(prefix() + &failure.to_text());
                }
            }
        }
        Ok(())
    }

    /// Reports the failure of one input, where the output is an answer about them all.
    pub(crate) fn report_aside(&mut self, failure: &Failure) {
        self.bar.clear();
        report(failure, self.options.json);
        self.status = self.status.max(failure.status());
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        if self.is_terminal {
            return self.bar.while_hidden(|| self.output.flush());
        }
        self.output.flush()
    }

    /// Ends the run, and gives its exit status. A file is replaced only if the run got to its end
    /// with some answer.
    pub(crate) fn finish(&mut self, mut outcome: Result<(), Failure>) -> u8 {
        self.bar.clear();
        let output = std::mem::replace(&mut self.output, Output::standard());
        if outcome.is_ok() && self.has_answer {
            outcome = output.commit().map_err(Failure::from);
        } else {
            // Results that are still buffered go out before the error.
            drop(output);
        }
        let Err(failure) = outcome else { return self.status };
        report(&failure, self.options.json);
        self.status.max(failure.status())
    }
}

/// Prints a failure that ends the run.
fn report(failure: &Failure, json: bool) {
    match failure {
        Failure::ClosedPipe => {}
        _ if json => print_line(failure.to_json()),
        _ => print_error(failure.to_text()),
    }
}
