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
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;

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
    /// Prints the report, and gives it. `explain` tells why an input has its answer.
    pub(crate) fn judge(
        &self,
        set: &TestSet,
        console: &mut Console,
        explain: impl FnOnce(&str) -> boardmath::Result<String>,
    ) -> Result<Report, Failure> {
        let program = Program::new(&self.command, self.time_limit)?;
        // Every run has its own limit, so the whole has none unless one is given.
        let timeout = console.options.timeout.unwrap_or(Duration::MAX);
        let started = Instant::now();
        let bar = &console.bar;
        let watcher = |progress: Progress| {
            bar.show(progress.stage, progress.fraction);
            if started.elapsed() < timeout {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        let report = set
            .judge(|input| program.run(input), &Budget::default().with_watcher(&watcher))
            .map_err(|failure| failure.timed(timeout))?;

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
        console.print(Ok(Answer { status, ..answer }), None::<&str>)?;
        console.flush()?;
        Ok(report)
    }
}
