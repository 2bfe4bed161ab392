//! Test cases, and judging a Python function on them.

use std::time::Instant;

use boardmath::testing::{CaseOptions, Run, TestSet, Verdict};
use boardmath::{Budget, Error};
use pyo3::exceptions::PyException;
use pyo3::prelude::*;

use crate::convert::{Object, record, seed_or_random, word};
use crate::failure::{Failure, Result};
use crate::limits::within_limits;

const RESULTS: &str = "boardmath.testing";

pub fn test_set(
    py: Python,
    count: Option<u64>,
    max_size: Option<u64>,
    seed: Option<u64>,
    make: impl FnOnce(&CaseOptions, &Budget) -> std::result::Result<TestSet, Error> + Send,
) -> Result<TestSet> {
    let mut options = CaseOptions::default();
    options.count = count;
    options.max_size = max_size;
    options.seed = seed_or_random(py, seed)?;
    within_limits(py, |budget| make(&options, budget))
}

pub fn cases<'py>(py: Python<'py>, set: &TestSet) -> Result<Vec<Object<'py>>> {
    let converted = set.cases().iter().map(|case| {
        let (name, input, answer) = (&case.name, &case.input, &case.answer);
        Ok(record!(py, RESULTS, "Case", { name: name, input: input, answer: answer }))
    });
    converted.collect()
}

/// Makes a case's input into the argument that a solution takes.
pub type Argument = for<'py> fn(Python<'py>, &str) -> PyResult<Object<'py>>;

pub fn judge<'py>(
    solution: &Object<'py>,
    set: &TestSet,
    argument: Argument,
) -> Result<Object<'py>> {
    let py = solution.py();
    let solution = solution.as_unbound();
    let program = |input: &str| Python::attach(|py| run(solution.bind(py), argument(py, input)?));
    let report = within_limits(py, |budget| set.judge::<Failure>(program, budget))?;
    let failure = match &report.failure {
        None => None,
        Some(failure) => Some(record!(py, RESULTS, "Counterexample", {
            case: &failure.case,
            input: &failure.input,
            expected: &failure.expected,
            got: &failure.got,
            verdict: word(failure.verdict),
            detail: &failure.detail,
            likely_cause: failure.likely_cause,
            shrinking_cut_short: failure.shrinking_cut_short,
        })),
    };
    Ok(
        record!(py, RESULTS, "Report", { passed: report.passed, cases: report.cases, failure: failure }),
    )
}

fn run(solution: &Object, argument: Object) -> Result<Run> {
    let started = Instant::now();
    let mut run = Run::default();
    match solution.call1((argument,)).and_then(|answer| answer.str()) {
        Ok(answer) => run.output = answer.to_string(),
        Err(error) if error.is_instance_of::<PyException>(solution.py()) => {
            run.verdict = Some(Verdict::Crashed);
            run.detail = Some(error.to_string());
        }
        Err(interruption) => return Err(interruption.into()),
    }
    run.time = started.elapsed();
    Ok(run)
}
