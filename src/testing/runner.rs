//! Running the program under test within the bounds of each stage of judging.

use std::ops::ControlFlow;
use std::time::Duration;

use super::case::Case;
use super::program::{FreshStart, Program};
use super::run::{Run, Verdict};
use crate::budget::Meter;
use crate::message::Result;

/// A stage of judging: the most runs and time that it may take, and what it has taken.
pub(super) struct Stage {
    name: &'static str,
    most_runs: usize,
    most_time: Duration,
    short_limit: Option<Duration>,
    runs: usize,
    time: Duration,
}

impl Stage {
    /// A stage whose runs all have the full time limit.
    pub(super) fn testing(cases: usize) -> Self {
        Self {
            short_limit: None,
            ..Self::searching("testing", cases, Duration::MAX, Duration::MAX)
        }
    }

    pub(super) fn searching(
        name: &'static str,
        most_runs: usize,
        most_time: Duration,
        short_limit: Duration,
    ) -> Self {
        let short_limit = Some(short_limit);
        Self { name, most_runs, most_time, short_limit, runs: 0, time: Duration::ZERO }
    }

    pub(super) fn is_over(&self) -> bool {
        self.done() >= self.most_runs
    }

    /// Its progress, in runs.
    fn done(&self) -> usize {
        let time_used = self.time.div_duration_f64(self.most_time);
        self.runs.max((time_used * self.most_runs as f64) as usize)
    }

    /// Tells the watcher, which may cancel. A run can take any time, so this comes before each.
    fn report(&self, meter: &mut Meter) -> Result<()> {
        meter.set_progress(self.name, self.done().min(self.most_runs), self.most_runs);
        meter.spend(Meter::STEPS_PER_REPORT)
    }
}

pub(super) struct Runner<'a, P> {
    program: &'a mut P,
    meter: Meter<'a>,
}

impl<'a, P: Program> Runner<'a, P> {
    pub(super) fn new(program: &'a mut P, meter: Meter<'a>) -> Self {
        Self { program, meter }
    }

    pub(super) fn fresh_start(&self) -> FreshStart {
        self.program.fresh_start()
    }

    /// Runs `cases` as one batch, and gives each run to `goes_on`. The batch ends early when that
    /// says so, when the stage is over, or after a run that ended the program.
    pub(super) fn run_batch(
        &mut self,
        stage: &mut Stage,
        cases: &[&Case],
        mut goes_on: impl FnMut(&Case, Run) -> bool,
    ) -> Result<(), P::Error> {
        stage.report(&mut self.meter)?;
        let inputs: Vec<&str> = cases.iter().map(|case| case.input.as_str()).collect();
        let mut waiting = cases.iter();
        let mut watched = Ok(());
        self.program.run(&inputs, stage.short_limit, &mut |run| {
            let Some(case) = waiting.next() else { return ControlFlow::Break(()) };
            stage.runs += 1;
            stage.time = stage.time.saturating_add(run.time);
            if !goes_on(case, judged(run, case)) || stage.is_over() || waiting.len() == 0 {
                return ControlFlow::Break(());
            }
            watched = stage.report(&mut self.meter);
            if watched.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(watched?)
    }

    /// The run of `case` in a batch that starts with `earlier`, under the full time limit. `None`
    /// if the program ended before it came to the case.
    pub(super) fn run_after(
        &mut self,
        earlier: &[&Case],
        case: &Case,
    ) -> Result<Option<Run>, P::Error> {
        let cases = [earlier, &[case]].concat();
        let mut stage = Stage { name: "confirming", ..Stage::testing(cases.len()) };
        let mut runs = Vec::new();
        self.run_batch(&mut stage, &cases, |_, run| {
            runs.push(run);
            true
        })?;
        Ok(runs.into_iter().nth(earlier.len()))
    }

    /// The run of `case` in a batch of its own, under the full time limit.
    pub(super) fn run_alone(&mut self, case: &Case) -> Result<Run, P::Error> {
        Ok(self.run_after(&[], case)?.expect("a program runs the first input of a batch"))
    }

    /// Asks the watcher again, without new progress.
    pub(super) fn is_cancelled(&mut self) -> bool {
        self.meter.spend(Meter::STEPS_PER_REPORT).is_err()
    }
}

/// `run` with its output trimmed, only the end of what it printed, and its verdict settled.
fn judged(mut run: Run, case: &Case) -> Run {
    const KEPT_BYTES: usize = 2000;
    let excess = run.printed.len().saturating_sub(KEPT_BYTES);
    let start = (excess..).find(|&index| run.printed.is_char_boundary(index)).unwrap_or(0);
    run.printed.drain(..start);
    run.output = run.output.trim().to_owned();
    if run.verdict.is_none() && run.output != case.answer {
        run.verdict = Some(Verdict::Wrong);
    }
    run
}
