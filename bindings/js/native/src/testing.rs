//! Test cases, and judging a JavaScript function on them.

use std::ops::ControlFlow;
use std::time::Duration;

use boardmath::mines;
use boardmath::snakes::{self, MatrixForm};
use boardmath::testing::{self, TestSet, Verdict};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::convert::{Json, Whole, result, take};
use crate::failure::{Failure, Result};
use crate::host::budget;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct CaseOptions {
    /// By default 150 boards or 240 fields, and for `judge` 3,000 or 2,000.
    count: Option<u64>,
    /// The side of the largest board, or the cells of the longest field.
    max_size: Option<u64>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Problem {
    Leetcode,
    Plain,
    Mines,
}

/// What a program did with one input.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    /// Its answer.
    output: String,
    /// What a function printed, which is not its answer.
    printed: String,
    /// What it threw, if anything.
    exception: Option<String>,
    /// Whether it was stopped for taking too long.
    timed_out: bool,
    /// How long it took.
    milliseconds: f64,
}

/// When a program has nothing left from earlier inputs.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum FreshStart {
    EachInput,
    EachBatch,
    Never,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ start(shortLimitMs?: number): void; run(input: string): Run }"
    )]
    pub type Callbacks;
    #[wasm_bindgen(method)]
    fn start(callbacks: &Callbacks, short_limit_ms: Option<f64>);
    #[wasm_bindgen(method)]
    fn run(callbacks: &Callbacks, input: &str) -> Ts<Run>;
}

struct Program<'c> {
    callbacks: &'c Callbacks,
    fresh_start: FreshStart,
}

impl testing::Program for Program<'_> {
    type Error = Failure;

    fn fresh_start(&self) -> testing::FreshStart {
        match self.fresh_start {
            FreshStart::EachInput => testing::FreshStart::EachInput,
            FreshStart::EachBatch => testing::FreshStart::EachBatch,
            FreshStart::Never => testing::FreshStart::Never,
        }
    }

    fn run(
        &mut self,
        inputs: &[&str],
        short_limit: Option<Duration>,
        give: &mut dyn FnMut(testing::Run) -> ControlFlow<()>,
    ) -> Result<()> {
        self.callbacks.start(short_limit.map(|limit| limit.as_secs_f64() * 1000.0));
        for input in inputs {
            let run = testing::Run::from(take(self.callbacks.run(input))?);
            let has_ended = run.verdict.is_some();
            if give(run).is_break() || has_ended {
                break;
            }
        }
        Ok(())
    }
}

impl From<Run> for testing::Run {
    fn from(given: Run) -> Self {
        let mut run = Self::printing(given.output);
        run.printed = given.printed;
        run.time = Duration::try_from_secs_f64(given.milliseconds / 1000.0).unwrap_or_default();
        run.verdict = match given.timed_out {
            true => Some(Verdict::TimedOut),
            false => given.exception.is_some().then_some(Verdict::Crashed),
        };
        run.detail = given.exception;
        run
    }
}

fn test_set(
    problem: Problem,
    given: Ts<CaseOptions>,
    seed: Ts<Whole>,
    for_function: bool,
) -> Result<TestSet> {
    let given = take(given)?;
    let mut options = testing::CaseOptions::default();
    options.count = given.count;
    options.max_size = given.max_size;
    options.for_function = for_function;
    options.seed = take(seed)?.0;
    Ok(match problem {
        Problem::Leetcode => snakes::cases(&options, MatrixForm::Leetcode, &budget()),
        Problem::Plain => snakes::cases(&options, MatrixForm::Plain, &budget()),
        Problem::Mines => mines::cases(&options, &budget()),
    }?)
}

#[wasm_bindgen]
pub fn cases(problem: Ts<Problem>, options: Ts<CaseOptions>, seed: Ts<Whole>) -> Result<Json> {
    Ok(result(test_set(take(problem)?, options, seed, false)?.cases()))
}

/// `set`, with the inputs `first` before its cases.
fn preceded(set: TestSet, problem: Problem, first: &[String]) -> Result<TestSet> {
    const NAME: &str = "given";
    let form = match problem {
        _ if first.is_empty() => return Ok(set),
        Problem::Leetcode => Some(MatrixForm::Leetcode),
        Problem::Plain => Some(MatrixForm::Plain),
        Problem::Mines => None,
    };
    let read = |input: &String| match form {
        Some(form) => snakes::read_case(NAME, input.as_bytes(), form),
        None => mines::read_case(NAME, input.as_bytes()),
    };
    let mut cases = first.iter().map(read).collect::<boardmath::Result<Vec<_>>>()?;
    cases.extend(set.cases().iter().filter(|case| !first.contains(&case.input)).cloned());
    Ok(match form {
        Some(form) => snakes::test_set(&cases, form),
        None => mines::test_set(&cases),
    }?)
}

#[wasm_bindgen]
pub fn judge(
    problem: Ts<Problem>,
    options: Ts<CaseOptions>,
    seed: Ts<Whole>,
    first: Vec<String>,
    fresh_start: Ts<FreshStart>,
    callbacks: &Callbacks,
) -> Result<Json> {
    let problem = take(problem)?;
    let fresh_start = take(fresh_start)?;
    let for_function = !matches!(fresh_start, FreshStart::EachInput);
    let set = preceded(test_set(problem, options, seed, for_function)?, problem, &first)?;
    Ok(result(set.judge_program(&mut Program { callbacks, fresh_start }, &budget())?))
}
