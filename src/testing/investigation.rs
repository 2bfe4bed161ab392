//! From a confirmed failure to a small input, a likely cause, and what is observed.

use std::time::Duration;

use super::case::Case;
use super::cause::{LONGEST_INPUT, Suspects};
use super::evidence::Evidence;
use super::observed::observed;
use super::problem::{Problem, Samples};
use super::program::Program;
use super::report::Counterexample;
use super::run::Run;
use super::runner::{Runner, Stage};

const SHRINKING_RUNS: usize = 1000;
const SHRINKING_TIME: Duration = Duration::from_secs(8);
/// The runs and the time for further inputs: first as many as any claim needs, even from a program
/// that is slow to start, and then as many more as come cheaply.
const SAMPLING: [(usize, Duration); 2] =
    [(200, Duration::from_secs(8)), (2000, Duration::from_secs(1))];
/// How many inputs are chosen at a time, by the suspects that are left.
const BATCH: usize = 400;
/// How many further inputs are searched for a few on which a rare mistake shows.
const RARE_SEARCH: usize = 10_000;
const RARE_RUNS: usize = 6;
const RARE_TIME: Duration = Duration::from_secs(2);

pub(super) struct Investigation<'a, 'r, P> {
    pub(super) problem: &'a Problem,
    pub(super) runner: &'a mut Runner<'r, P>,
    pub(super) evidence: Evidence,
    /// The size of the largest case. No larger input is tried.
    pub(super) largest: usize,
    /// The longest time that the program took on a case that it passed.
    pub(super) slowest_pass: Option<Duration>,
}

impl<P: Program> Investigation<'_, '_, P> {
    /// Looks into the failed `run` of `case`. If the watcher cancels, gives what is known by then.
    pub(super) fn of(mut self, case: &Case, run: Run) -> Result<Counterexample, P::Error> {
        self.evidence.add(case, &run, true);
        let mut failure = Counterexample::new(case, run);
        failure.shrinking_cut_short = true;
        let outcome = self.shrink(&mut failure).and_then(|()| self.explain(&mut failure));
        match outcome {
            Err(error) if !self.runner.is_cancelled() => Err(error),
            _ => Ok(failure),
        }
    }

    /// A hang need not take the whole time limit to show: it is far slower than any pass.
    fn short_limit(&self) -> Duration {
        let with_margin = |slowest: Duration| slowest.saturating_mul(10);
        let least = self.slowest_pass.map_or(Duration::from_millis(400), with_margin);
        least.saturating_add(Duration::from_millis(100))
    }

    /// Moves `failure` to the simplest input found that gets its verdict.
    fn shrink(&mut self, failure: &mut Counterexample) -> Result<(), P::Error> {
        let mut stage =
            Stage::searching("shrinking", SHRINKING_RUNS, SHRINKING_TIME, self.short_limit());
        let shrink = self.problem.shrink;
        let mut simplest = None;
        let mut outcome = Ok(());
        let is_complete = shrink(&failure.input, &mut |candidate| {
            if self.evidence.get(candidate).is_none() {
                if stage.is_over() {
                    return None;
                }
                let case = self.problem.case(candidate.to_owned());
                outcome = self.runner.run_batch(&mut stage, &[&case], |case, run| {
                    self.evidence.add(case, &run, false);
                    true
                });
                outcome.as_ref().ok()?;
            }
            let fails_alike = self.evidence.get(candidate)?.verdict == Some(failure.verdict);
            if fails_alike {
                simplest = Some(candidate.to_owned());
            }
            Some(fails_alike)
        })
        .is_some();
        outcome?;

        if let Some(input) = simplest {
            let case = Case { name: failure.case.clone(), ..self.problem.case(input) };
            let run = self.runner.run_alone(&case)?;
            self.evidence.add(&case, &run, false);
            if run.verdict != Some(failure.verdict) {
                return Ok(());
            }
            *failure = Counterexample::new(&case, run);
        }
        failure.shrinking_cut_short = !is_complete;
        Ok(())
    }

    /// Runs further inputs, and then says what the runs have in common.
    fn explain(&mut self, failure: &mut Counterexample) -> Result<(), P::Error> {
        let mut suspects = Suspects::new((self.problem.mistakes)());
        for (input, record) in self.evidence.iter() {
            suspects.weigh(input, record);
        }
        // Short inputs tell nothing of a failure that needs a long one.
        if failure.input.len() <= LONGEST_INPUT {
            let mut samples = (self.problem.samples)(&failure.input, self.largest);
            for (runs, time) in SAMPLING {
                let stage = Stage::searching("seeking a cause", runs, time, self.short_limit());
                self.run_samples(stage, &mut samples.by_ref().take(2 * runs), &mut suspects)?;
            }
            self.try_rare_mistakes(samples, &mut suspects)?;
        }
        failure.likely_cause = suspects.likely_cause();
        failure.observed = observed(self.problem, &self.evidence);
        failure.inputs_tried = self.evidence.iter().len();
        Ok(())
    }

    /// A mistake that fits every run, but has seldom shown, is tried on inputs that it gets wrong.
    fn try_rare_mistakes(
        &mut self,
        samples: Samples,
        suspects: &mut Suspects,
    ) -> Result<(), P::Error> {
        if suspects.likely_cause().is_some() || suspects.unproven().next().is_none() {
            return Ok(());
        }
        let is_telling = |case: &Case| {
            suspects.unproven().any(|mistake| {
                let outputs = (mistake.outputs)(&case.input);
                !outputs.is_empty() && !outputs.contains(&case.answer)
            })
        };
        let inputs = samples.take(RARE_SEARCH).filter(|input| self.evidence.get(input).is_none());
        let cases = inputs.map(|input| self.problem.case(input));
        let cases = Vec::from_iter(cases.filter(is_telling).take(RARE_RUNS));
        let mut stage =
            Stage::searching("seeking a cause", RARE_RUNS, RARE_TIME, self.short_limit());
        self.runner.run_batch(&mut stage, &Vec::from_iter(&cases), |case, run| {
            suspects.weigh(&case.input, self.evidence.add(case, &run, false));
            true
        })
    }

    fn run_samples(
        &mut self,
        mut stage: Stage,
        samples: &mut dyn Iterator<Item = String>,
        suspects: &mut Suspects,
    ) -> Result<(), P::Error> {
        let mut waiting: Vec<Case> = Vec::new();
        while !stage.is_over() {
            if waiting.is_empty() {
                let mut inputs: Vec<String> = Vec::new();
                for input in &mut *samples {
                    let is_new = self.evidence.get(&input).is_none() && !inputs.contains(&input);
                    if is_new && input.len() <= LONGEST_INPUT && !suspects.may_hang_on(&input) {
                        inputs.push(input);
                    }
                    if inputs.len() == BATCH {
                        break;
                    }
                }
                if inputs.is_empty() {
                    break;
                }
                waiting = inputs.into_iter().map(|input| self.problem.case(input)).collect();
            }
            let mut done = 0;
            self.runner.run_batch(&mut stage, &Vec::from_iter(&waiting), |case, run| {
                suspects.weigh(&case.input, self.evidence.add(case, &run, true));
                done += 1;
                true
            })?;
            waiting.drain(..done);
        }
        Ok(())
    }
}
