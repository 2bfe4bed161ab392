//! A failure is reported only if it happens again, and with what it depends on.

use std::ops::ControlFlow;
use std::time::Duration;

use boardmath::testing::{FreshStart, Program, Report, Run, Verdict};
use boardmath::{Budget, Error};

use super::cases::fields;
use crate::helpers::oracle::solutions::field_count;

/// A program that is right, but for the verdict that `fault` gives. That is told the inputs of the
/// process so far, and the number of runs in all.
struct Faulty<F> {
    fresh_start: FreshStart,
    fault: F,
    runs: usize,
}

impl<F: Fn(&[&str], usize) -> Option<Verdict>> Program for Faulty<F> {
    type Error = Error;

    fn fresh_start(&self) -> FreshStart {
        self.fresh_start
    }

    fn run(
        &mut self,
        inputs: &[&str],
        _: Option<Duration>,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let _ = (0..inputs.len()).try_for_each(|index| {
            self.runs += 1;
            let first = if self.fresh_start == FreshStart::EachInput { index } else { 0 };
            let mut run = Run::printing(field_count(inputs[index]).to_string());
            run.verdict = (self.fault)(&inputs[first..=index], self.runs);
            take(run)
        });
        Ok(())
    }
}

fn judged(fresh_start: FreshStart, fault: impl Fn(&[&str], usize) -> Option<Verdict>) -> Report {
    let mut program = Faulty { fresh_start, fault, runs: 0 };
    fields(None, Some(100), 0).judge_program(&mut program, &Budget::default()).unwrap()
}

#[test]
fn a_timeout_that_does_not_repeat_is_a_pass() {
    for fresh_start in [FreshStart::EachInput, FreshStart::EachBatch] {
        let report = judged(fresh_start, |_, runs| {
            [7, 100, 200].contains(&runs).then_some(Verdict::TimedOut)
        });
        assert_eq!((report.passed, report.failure, report.unconfirmed), (240, None, None));
    }
}

#[test]
fn one_crash_that_does_not_repeat_is_mentioned_and_a_second_is_a_failure() {
    let once = judged(FreshStart::EachInput, |_, runs| (runs == 7).then_some(Verdict::Crashed));
    assert_eq!((once.passed, once.failure, once.unconfirmed.is_some()), (240, None, true));
    for every in [3, 50] {
        let fault = |_: &[&str], runs| (runs % every == 0).then_some(Verdict::Crashed);
        let failure = judged(FreshStart::EachInput, fault).failure.unwrap();
        assert_eq!(failure.observed, ["it does not always give the same result for this input"]);
    }
}

#[test]
fn a_failure_that_needs_earlier_inputs_comes_with_just_those() {
    let fault = |inputs: &[&str], _| {
        let (last, earlier) = inputs.split_last().unwrap();
        (last.len() > 20 && earlier.contains(&"?01???")).then_some(Verdict::Wrong)
    };
    let failure = judged(FreshStart::EachBatch, fault).failure.unwrap();
    assert_eq!(failure.after, ["?01???"]);
    assert!(failure.likely_cause.unwrap().starts_with("state is left over between calls"));
}

#[test]
fn a_function_in_this_process_that_changes_its_answer_is_said_to_keep_state() {
    let mut total = 0;
    let adds_up = |field: &str| {
        total += field_count(field);
        Ok::<_, Error>(Run::printing(total.to_string()))
    };
    let report = fields(None, Some(100), 0).judge(adds_up, &Budget::default()).unwrap();
    assert!(report.failure.unwrap().observed[0].contains("state is left over between calls"));
}
