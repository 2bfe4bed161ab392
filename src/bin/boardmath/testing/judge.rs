//! Judging the user's solution: the flags, and the steps that both games take.

use std::ffi::OsString;
use std::num::NonZero;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use boardmath::testing::{Case, TestSet};
use boardmath::{Budget, Progress};
use clap::{ArgGroup, Args};

use super::own_cases::{self, ReadCase};
use super::report;
use super::rerun::Rerun;
use super::running::{Deadline, Function, Invocation, Program, Solution, raise_stack_limit};
use super::source::{Shape, Source, with_stack_flag};
use crate::options::seconds;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::interrupt;

const TIME_LIMIT: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(group = ArgGroup::new("solution").required(true).args(["file", "command"]))]
pub(crate) struct JudgeArgs {
    /// Your source, as you saved it: Python, C++, C, Java, JavaScript, TypeScript, Rust or Go
    file: Option<PathBuf>,
    /// Run only this input. Repeat it to run several in turn
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["dir", "count", "max_size"])]
    input: Vec<String>,
    /// Run that folder's .in files, and check any .ans or .out beside them
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["count", "max_size"])]
    dir: Option<PathBuf>,
    /// The processor time for one case [default: 2, or more for a field in a slow language]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// In place of a file, a program and its arguments, after `--`. It is run with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// What differs between the two games' judges.
pub(crate) struct Game<'a> {
    /// The command's words, with any flag of its own that a rerun needs.
    pub(crate) words: &'a [&'a str],
    pub(crate) read_case: ReadCase,
    /// Whether inputs are long enough that a slow language needs more time.
    pub(crate) has_long_inputs: bool,
    /// Tells why an input has its answer.
    pub(crate) explain: fn(&str) -> boardmath::Result<String>,
}

/// The user's file or command, before it is known how to run it.
pub(crate) struct Submission<'s> {
    source: Option<Source>,
    command: &'s [OsString],
    deadline: &'s Deadline,
    time_limit: Duration,
    threads: usize,
    /// The cases from `--input` or `--dir`.
    pub(crate) own_cases: Option<Vec<Case>>,
}

impl<'s> Submission<'s> {
    pub(crate) fn file_name(&self) -> Option<&str> {
        self.source.as_ref().map(Source::name)
    }

    /// `None` if it has no function for LeetCode to call.
    pub(crate) fn as_function(&self) -> Option<Result<Solution<'s>, Failure>> {
        let source = self.source.as_ref().filter(|source| source.has_function())?;
        let Self { deadline, time_limit, .. } = *self;
        Some(source.build(Shape::Function, deadline).and_then(|invocation| {
            let function = Function { invocation, deadline, time_limit };
            function.check_loading()?;
            Ok(Solution::Function(function))
        }))
    }

    pub(crate) fn as_program(&self) -> Result<Solution<'s>, Failure> {
        let Self { deadline, time_limit, .. } = *self;
        // A command may keep files of its own, which two runs at once would spoil.
        let (invocation, at_once) = match &self.source {
            Some(source) => (source.build(Shape::Program, deadline)?, self.threads),
            None => {
                let words = with_stack_flag(self.command.to_vec());
                (Invocation { words, folder: None, aliases: Vec::new() }, 1)
            }
        };
        Ok(Solution::Program(Program { invocation, deadline, time_limit, at_once }))
    }
}

impl JudgeArgs {
    /// Judges the solution on the set that `prepare` gives, and prints the report.
    pub(crate) fn run(
        &self,
        console: &mut Console,
        game: &Game,
        prepare: impl for<'s> FnOnce(
            &Submission<'s>,
            &Console,
            &Budget,
        ) -> Result<(Solution<'s>, TestSet), Failure>,
    ) -> Result<(), Failure> {
        let timeout = console.options.timeout;
        let deadline = Deadline { started: Instant::now(), timeout };
        let own_cases = self.own_cases(console, game.read_case)?;
        let share_passed = AtomicU64::new(0f64.to_bits());
        let bar = &console.bar;
        let watcher = |progress: Progress| {
            bar.show(progress.stage, progress.fraction);
            if progress.stage == "testing" {
                share_passed.store(progress.fraction.to_bits(), Ordering::Relaxed);
            }
            if deadline.has_passed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let budget = Budget::default().with_memory(console.options.memory).with_watcher(&watcher);

        raise_stack_limit();
        // A signal waits until the user's processes are ended, and the temporary folder is gone.
        let judged = interrupt::deferred(|| {
            let submission = self.submission(console, game, &deadline, own_cases)?;
            let (mut solution, mut set) = prepare(&submission, console, &budget)?;
            if !self.input.is_empty() {
                set = set.without_other_inputs();
            }
            Ok::<_, Failure>((set.judge_program(&mut solution, &budget), set))
        });
        let (report, set) = judged.map_err(|failure| failure.cancelled_as_timed_out(timeout))?;
        let report = match report.map_err(|failure| failure.cancelled_as_timed_out(timeout)) {
            Err(Failure::Command { code: Fault::TimedOut, .. }) => {
                let cases = set.cases().len();
                let passed = (f64::from_bits(share_passed.load(Ordering::Relaxed)) * cases as f64)
                    .round() as usize;
                return console.print(Err(Failure::partly_judged(passed, cases, timeout)), None);
            }
            report => report?,
        };

        let answer = match &report.failure {
            _ if console.options.json => Answer::json(&report),
            None => Answer::line(report::of_success(&report)),
            Some(failure) => {
                let heading = report::heading(failure, set.cases(), self.dir.is_some());
                // An input that is too large to explain is still reported.
                let explanation = (game.explain)(&failure.input).ok();
                let rerun = self.rerun(game).of(failure);
                Answer::line(report::of_failure(failure, heading, explanation, rerun))
            }
        };
        console.bar.clear();
        console.print(Ok(Answer { status: report.failure.is_some().into(), ..answer }), None)
    }

    fn own_cases(&self, console: &Console, read: ReadCase) -> Result<Option<Vec<Case>>, Failure> {
        match &self.dir {
            Some(folder) => own_cases::in_folder(folder, console.options.memory, read).map(Some),
            None if self.input.is_empty() => Ok(None),
            None => own_cases::typed(&self.input, read).map(Some),
        }
    }

    fn submission<'s>(
        &'s self,
        console: &Console,
        game: &Game,
        deadline: &'s Deadline,
        own_cases: Option<Vec<Case>>,
    ) -> Result<Submission<'s>, Failure> {
        let source = self.file.as_deref().map(Source::read).transpose()?;
        let slowness = source.as_ref().filter(|_| game.has_long_inputs).map_or(1, Source::slowness);
        let threads = console.options.threads.or(std::thread::available_parallelism().ok());
        Ok(Submission {
            source,
            command: &self.command,
            deadline,
            time_limit: self.time_limit.unwrap_or(TIME_LIMIT * slowness),
            threads: threads.map_or(1, NonZero::get),
            own_cases,
        })
    }

    fn rerun(&self, game: &Game) -> Rerun {
        let mut before = Vec::from_iter(game.words.iter().map(OsString::from));
        before.extend(self.file.clone().map(PathBuf::into_os_string));
        if let Some(limit) = self.time_limit {
            before.extend(["--time-limit".into(), limit.as_secs_f64().to_string().into()]);
        }
        Rerun { before, command: self.command.clone() }
    }
}
