//! A set of cases, and the judging of a program on it.

use std::time::Duration;

use super::case::Case;
use super::cause::likely_cause;
use super::problem::Problem;
use super::report::{Counterexample, Report};
use super::run::{Run, Verdict};
use super::runner::{JudgedRun, Runner};
use super::selection::{Candidate, Sources, select};
use crate::budget::Budget;
use crate::message::{Error, Result};

const SHRINKING_RUNS: usize = 1000;
const SHRINKING_TIME: Duration = Duration::from_secs(8);

/// Cases for one problem, with their answers.
#[derive(Clone, Debug)]
pub struct TestSet {
    problem: Problem,
    cases: Vec<Case>,
}

impl TestSet {
    pub(crate) fn new(
        problem: Problem,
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
            let answer = (problem.answer)(&input);
            cases.push(Case { name: format!("{number:0digits$}-{kind}"), input, answer });
        }
        Ok(Self { problem, cases })
    }

    /// The cases, smallest first. No two have the same input.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// Gives `program` each case's input until it fails, shrinks that input, and seeks a likely
    /// cause. No input is given twice.
    ///
    /// Shrinking keeps the verdict, and stops after 1,000 runs or once their times add up to 8 s.
    /// The search for a cause runs more of the cases, for up to 8 s more.
    ///
    /// The budget's watcher is called before each run. If it cancels after a failure was found,
    /// the failure is reported as it stands. An error from `program` ends the judging, and is
    /// returned unless the watcher then cancels and there is a failure to report. So `program` may
    /// give up a run with an error once the time is over.
    pub fn judge<E: From<Error>>(
        &self,
        mut program: impl FnMut(&str) -> Result<Run, E>,
        budget: &Budget,
    ) -> Result<Report, E> {
        let mut runner = Runner::new(&mut program, budget.meter());
        let mut report =
            Report { passed: 0, cases: self.cases.len(), slowest: Duration::ZERO, failure: None };
        // The tiny cases are many and alike, and shrinking leads to them, so they go last.
        let (tiny, others): (Vec<&Case>, Vec<&Case>) =
            self.cases.iter().partition(|case| case.name.ends_with(Candidate::TINY));
        for case in others.into_iter().chain(tiny) {
            runner.report("testing", report.passed, report.cases)?;
            let run = &runner.run(&case.input, || case.answer.clone())?.run;
            if let Some(verdict) = run.verdict {
                report.failure = Some(self.counterexample(&mut runner, case, verdict)?);
                break;
            }
            report.passed += 1;
            report.slowest = report.slowest.max(run.time);
        }
        Ok(report)
    }

    fn counterexample<E>(
        &self,
        runner: &mut Runner<E>,
        case: &Case,
        verdict: Verdict,
    ) -> Result<Counterexample, E> {
        let (input, shrinking_cut_short) = self.shrink(runner, &case.input, verdict)?;
        let likely_cause =
            match likely_cause(runner, &input, &self.cases, (self.problem.mistakes)()) {
                Err(_) if runner.is_cancelled() => None,
                cause => cause?,
            };
        let JudgedRun { expected, run } = runner.records()[&input].clone();
        Ok(Counterexample {
            case: case.name.clone(),
            input,
            expected,
            got: run.output,
            verdict,
            detail: run.detail,
            stderr: run.stderr,
            likely_cause,
            shrinking_cut_short,
        })
    }

    /// The simplest input found that gets `verdict`, and whether the search was cut short.
    fn shrink<E>(
        &self,
        runner: &mut Runner<E>,
        input: &str,
        verdict: Verdict,
    ) -> Result<(String, bool), E> {
        let limit = runner.begin_stage("shrinking", SHRINKING_RUNS, SHRINKING_TIME);
        let mut simplest = input.to_owned();
        let mut error = None;
        let mut probe = |candidate: &str| {
            if !runner.may_run(&limit) {
                return None;
            }
            let outcome = runner.run(candidate, || (self.problem.answer)(candidate));
            let record = outcome.map_err(|failed| error = Some(failed)).ok()?;
            let fails_alike = record.run.verdict == Some(verdict);
            if fails_alike {
                candidate.clone_into(&mut simplest);
            }
            Some(fails_alike)
        };
        let is_cut_short = (self.problem.shrink)(input, &mut probe).is_none();
        error.filter(|_| !runner.is_cancelled()).map_or(Ok((simplest, is_cut_short)), Err)
    }
}
