//! A set of cases, and the judging of a program on it.

use std::time::Duration;

use super::case::Case;
use super::confirm::{Finding, confirm};
use super::evidence::Evidence;
use super::investigation::Investigation;
use super::problem::Problem;
use super::program::{FreshStart, Function, Program};
use super::report::{Counterexample, Report};
use super::run::{Run, Verdict};
use super::runner::{Runner, Stage};
use super::selection::{Candidate, Sources, select};
use crate::budget::Budget;
use crate::message::{Error, Result};

const LEFTOVER_STATE: &str = "state is left over between calls; it passes this input alone, \
    so reset every global or static variable, and any default argument, at the start of a call";
const VARIES: &str = "it does not always give the same result for this input";
const VARIES_IN_PROCESS: &str = "it passed this input in one call and failed it in another, \
    so state is left over between calls, or it uses chance";

/// Cases for one problem, with their answers.
#[derive(Clone, Debug)]
pub struct TestSet {
    problem: &'static Problem,
    cases: Vec<Case>,
    /// Whether other inputs may be run, to shrink a failure and to explain it.
    investigates: bool,
}

impl TestSet {
    pub(crate) fn new(
        problem: &'static Problem,
        sources: Sources,
        count: usize,
        budget: &Budget,
    ) -> Result<Self> {
        const STEPS_A_BYTE: usize = 10;
        let mut meter = budget.meter();
        let candidates = select(sources, count, &mut meter)?;
        let total = candidates.len();
        let digits = total.to_string().len().max(3);
        let mut cases = Vec::with_capacity(total);
        for (number, Candidate { kind, input, .. }) in (1..).zip(candidates) {
            meter.set_progress("answering cases", number, total);
            meter.spend(input.len().saturating_mul(STEPS_A_BYTE))?;
            cases.push(Case { name: format!("{number:0digits$}-{kind}"), ..problem.case(input) });
        }
        Ok(Self::of(problem, cases))
    }

    pub(crate) fn of(problem: &'static Problem, cases: Vec<Case>) -> Self {
        Self { problem, cases, investigates: true }
    }

    /// The same set, on which judging runs no other input: a failure is neither shrunk nor
    /// compared with the well-known mistakes.
    pub fn without_other_inputs(self) -> Self {
        Self { investigates: false, ..self }
    }

    /// The cases. Those that were generated come smallest first, and no two have the same input.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// [`judge_program`](Self::judge_program) for a function in this process.
    pub fn judge<E: From<Error>>(
        &self,
        function: impl FnMut(&str) -> Result<Run, E>,
        budget: &Budget,
    ) -> Result<Report, E> {
        self.judge_program(&mut Function(function), budget)
    }

    /// Gives `program` each case's input until it fails, and confirms the failure by running that
    /// input again. Then shrinks the input, and runs more small ones to explain the failure.
    ///
    /// Shrinking keeps the verdict, and stops after 1,000 runs or once their times add up to 8 s.
    /// Explaining takes up to 11 s more.
    ///
    /// The budget's watcher is called before each run. If it cancels after a failure was confirmed,
    /// the failure is reported as it stands. An error from `program` ends the judging, and is
    /// returned unless the watcher then cancels and there is a failure to report. So `program` may
    /// give up a run with an error once the time is over.
    pub fn judge_program<P: Program>(
        &self,
        program: &mut P,
        budget: &Budget,
    ) -> Result<Report, P::Error> {
        // The tiny cases are many and alike, and shrinking leads to them, so they go last.
        let mut cases = Vec::from_iter(&self.cases);
        cases.sort_by_key(|case| case.name.ends_with(Candidate::TINY));
        let mut runner = Runner::new(program, budget.meter());
        let mut stage = Stage::testing(cases.len());
        let mut evidence = Evidence::default();
        let mut report = Report::before_any_run(cases.len());
        let mut slowest_pass: Option<Duration> = None;
        while report.passed < cases.len() && report.failure.is_none() {
            let first = report.passed;
            let mut failed = None;
            runner.run_batch(&mut stage, &cases[first..], |case, run| {
                if run.verdict.is_some() {
                    failed = Some(run);
                    return false;
                }
                evidence.add(case, &run, true);
                report.passed += 1;
                slowest_pass = slowest_pass.max(Some(run.processor_time.unwrap_or(run.time)));
                true
            })?;
            let Some(run) = failed else { continue };

            let case = cases[report.passed];
            let failure = match confirm(&mut runner, &cases[first..report.passed], case, &run)? {
                Finding::Repeats(run) if self.investigates => {
                    let size = |case: &Case| (self.problem.size)(&case.input);
                    let investigation = Investigation {
                        problem: self.problem,
                        runner: &mut runner,
                        evidence: std::mem::take(&mut evidence),
                        largest: self.cases.iter().map(size).max().unwrap_or(0),
                        slowest_pass,
                    };
                    investigation.of(case, run)?
                }
                Finding::Repeats(run) => Counterexample::new(case, run),
                Finding::AfterOthers(earlier, run) => Counterexample {
                    after: earlier.iter().map(|case| case.input.clone()).collect(),
                    likely_cause: Some(LEFTOVER_STATE),
                    ..Counterexample::new(case, run)
                },
                Finding::Varies(case, run) => varying(&runner, case, run),
                Finding::Unconfirmed if run.verdict == Some(Verdict::TimedOut) => {
                    report.passed += 1;
                    continue;
                }
                // The machine may spoil one run, but a second that fails is the program's doing.
                Finding::Unconfirmed if report.unconfirmed.is_some() => varying(&runner, case, run),
                Finding::Unconfirmed => {
                    report.unconfirmed = Some(case.name.clone());
                    report.passed += 1;
                    continue;
                }
            };
            report.failure = Some(failure);
        }
        report.slowest = slowest_pass.unwrap_or_default();
        Ok(report)
    }
}

fn varying<P: Program>(runner: &Runner<P>, case: &Case, run: Run) -> Counterexample {
    let is_in_process = runner.fresh_start() == FreshStart::Never;
    let sentence = if is_in_process { VARIES_IN_PROCESS } else { VARIES };
    Counterexample { observed: vec![sentence.into()], ..Counterexample::new(case, run) }
}
