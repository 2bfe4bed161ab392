//! Judging the user's program on a set of cases.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use boardmath::testing::{Report, TestSet};
use boardmath::{Budget, Progress};
use clap::Args;

use super::program::Program;
use super::report;
use crate::options::seconds;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};

#[derive(Args)]
pub(crate) struct JudgeArgs {
    /// The time that the program has for one case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// The program and its arguments, after `--`. It is run with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl JudgeArgs {
    /// Prints the report, and gives it unless the time ran out. `explain` tells why an input has
    /// its answer.
    pub(crate) fn judge(
        &self,
        set: &TestSet,
        console: &mut Console,
        explain: impl FnOnce(&str) -> boardmath::Result<String>,
    ) -> Result<Option<Report>, Failure> {
        let timeout = console.options.timeout;
        let started = Instant::now();
        let is_late = || started.elapsed() >= timeout;
        let program =
            Program { command: &self.command, time_limit: self.time_limit, is_late: &is_late };
        let bar = &console.bar;
        let watcher = |progress: Progress| {
            bar.show(progress.stage, progress.fraction);
            if is_late() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut finished_runs = 0;
        let run = |input: &str| {
            let run = program.run(input)?.ok_or_else(|| Failure::timed_out(timeout))?;
            finished_runs += 1;
            Ok::<_, Failure>(run)
        };
        let outcome = set.judge(run, &Budget::default().with_watcher(&watcher));
        let report = match outcome.map_err(|failure| failure.cancelled_as_timed_out(timeout)) {
            // After a failed run there would be a report, so each finished run is a case passed.
            Err(Failure::Command { code: Fault::TimedOut, .. }) => {
                let failure = Failure::partly_judged(finished_runs, set.cases().len(), timeout);
                console.print(Err(failure), None)?;
                return Ok(None);
            }
            outcome => outcome?,
        };

        let answer = match &report.failure {
            _ if console.options.json => Answer::json(&report),
            None => Answer::line(report::of_success(&report)),
            Some(failure) => {
                // An input that is too large to explain is still reported.
                let explanation = explain(&failure.input).ok();
                Answer::line(report::of_failure(failure, explanation))
            }
        };
        console.bar.clear();
        let status = report.failure.is_some().into();
        console.print(Ok(Answer { status, ..answer }), None)?;
        console.flush()?;
        Ok(Some(report))
    }
}
