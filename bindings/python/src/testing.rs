//! Test cases, and judging a Python function on them.

use std::sync::Mutex;
use std::time::Instant;

use boardmath::testing::{CaseOptions, Run, TestSet, Verdict};
use boardmath::{Budget, Error};
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

use crate::convert::{Object, TESTING, seed_or_random};
use crate::failure::{Failure, Result};
use crate::limits::within_limits;

pub(crate) fn test_set(
    py: Python,
    count: Option<u64>,
    max_size: Option<u64>,
    seed: Option<u64>,
    for_function: bool,
    make: impl FnOnce(&CaseOptions, &Budget) -> std::result::Result<TestSet, Error> + Send,
) -> Result<TestSet> {
    let mut options = CaseOptions::default();
    options.count = count;
    options.max_size = max_size;
    options.for_function = for_function;
    options.seed = seed_or_random(py, seed)?;
    within_limits(py, |budget| make(&options, budget))
}

pub(crate) fn cases<'py>(py: Python<'py>, set: &TestSet) -> Result<Vec<Object<'py>>> {
    set.cases().iter().map(|case| TESTING.convert(py, case)).collect()
}

/// Makes a case's input into the argument that a solution takes.
pub(crate) type Argument = for<'py> fn(Python<'py>, &str) -> PyResult<Object<'py>>;

pub(crate) fn judge<'py>(
    solution: &Object<'py>,
    set: &TestSet,
    argument: Argument,
) -> Result<Object<'py>> {
    let py = solution.py();
    let solution = solution.as_unbound();
    let program = |input: &str| Python::attach(|py| run(solution.bind(py), argument(py, input)?));
    TESTING.convert(py, within_limits(py, |budget| set.judge::<Failure>(program, budget))?)
}

fn run(solution: &Object, argument: Object) -> Result<Run> {
    // Threads share `sys.stdout`, so two at once could leave it pointing at a buffer.
    static TURN: Mutex<()> = Mutex::new(());
    let py = solution.py();
    let _turn = TURN.lock_py_attached(py);
    let sys = py.import("sys")?;
    let stdout = sys.getattr("stdout")?;
    let printed = py.import("io")?.call_method0("StringIO")?;
    sys.setattr("stdout", &printed)?;
    let started = Instant::now();
    let outcome = solution.call1((argument,)).and_then(|answer| answer.str());
    let mut run = Run::default();
    run.time = started.elapsed();
    sys.setattr("stdout", stdout)?;
    run.printed = printed.call_method0("getvalue")?.str()?.to_string_lossy().into_owned();
    match outcome {
        Ok(answer) => run.output = answer.to_string(),
        Err(error) if error.is_instance_of::<PyException>(py) => {
            run.verdict = Some(Verdict::Crashed);
            run.detail = Some(error.to_string());
        }
        Err(interruption) => return Err(interruption.into()),
    }
    Ok(run)
}
