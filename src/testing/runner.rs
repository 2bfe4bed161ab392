//! A program under test, and the record of its runs.

use std::collections::BTreeMap;
use std::time::Duration;

use super::run::{Run, Verdict};
use crate::budget::Meter;
use crate::message::Result;

/// A run, with its output trimmed and its verdict settled.
#[derive(Clone)]
pub(super) struct JudgedRun {
    pub(super) expected: String,
    pub(super) run: Run,
}

/// Runs the program under test, at most once on each input.
pub(super) struct Runner<'a, E> {
    program: &'a mut dyn FnMut(&str) -> Result<Run, E>,
    meter: Meter<'a>,
    records: BTreeMap<String, JudgedRun>,
    /// The time of all runs so far.
    time: Duration,
}

/// The most runs and time that one stage of judging may take, and the totals when it began.
pub(super) struct StageLimit {
    stage: &'static str,
    runs: usize,
    time: Duration,
    runs_before: usize,
    time_before: Duration,
}

impl<'a, E> Runner<'a, E> {
    pub(super) fn new(
        program: &'a mut dyn FnMut(&str) -> Result<Run, E>,
        meter: Meter<'a>,
    ) -> Self {
        Self { program, meter, records: BTreeMap::new(), time: Duration::ZERO }
    }

    pub(super) fn records(&self) -> &BTreeMap<String, JudgedRun> {
        &self.records
    }

    /// Runs the program on `input`, unless that has been done.
    pub(super) fn run(
        &mut self,
        input: &str,
        answer: impl FnOnce() -> String,
    ) -> Result<&JudgedRun, E> {
        if !self.records.contains_key(input) {
            let expected = answer();
            let mut run = (self.program)(input)?;
            run.output = run.output.trim().to_owned();
            if run.verdict.is_none() && run.output != expected {
                run.verdict = Some(Verdict::Wrong);
            }
            self.time = self.time.saturating_add(run.time);
            self.records.insert(input.to_owned(), JudgedRun { expected, run });
        }
        Ok(&self.records[input])
    }

    /// Reports progress to the watcher, which may cancel. A run can take any time, so this comes
    /// before each.
    pub(super) fn report(&mut self, stage: &'static str, done: usize, total: usize) -> Result<()> {
        self.meter.set_progress(stage, done, total);
        self.meter.spend(Meter::STEPS_PER_REPORT)
    }

    /// Asks the watcher again, without new progress.
    pub(super) fn is_cancelled(&mut self) -> bool {
        self.meter.spend(Meter::STEPS_PER_REPORT).is_err()
    }

    /// Starts a stage that may make so many `runs`, until they have taken `time`.
    pub(super) fn begin_stage(
        &self,
        stage: &'static str,
        runs: usize,
        time: Duration,
    ) -> StageLimit {
        StageLimit { stage, runs, time, runs_before: self.records.len(), time_before: self.time }
    }

    /// Whether there may be another run: `limit` is not reached, and the watcher does not cancel.
    pub(super) fn may_run(&mut self, limit: &StageLimit) -> bool {
        let runs = self.records.len() - limit.runs_before;
        let time_used = (self.time - limit.time_before).div_duration_f64(limit.time);
        let done = runs.max((time_used * limit.runs as f64) as usize);
        done < limit.runs && self.report(limit.stage, done, limit.runs).is_ok()
    }
}
