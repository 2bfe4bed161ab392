//! Test cases, and judging a JavaScript function on them.

use std::time::Duration;

use boardmath::snakes::MatrixForm;
use boardmath::testing::{self, Run, TestSet, Verdict};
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

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Problem {
    Leetcode,
    Plain,
    Mines,
}

#[derive(Deserialize, Tsify)]
pub struct RunData {
    output: String,
    printed: String,
    exception: Option<String>,
    milliseconds: f64,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ run(input: string): RunData }")]
    pub type Program;
    #[wasm_bindgen(method)]
    fn run(program: &Program, input: &str) -> Ts<RunData>;
}

fn test_set(
    problem: Ts<Problem>,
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
    Ok(match take(problem)? {
        Problem::Leetcode => boardmath::snakes::cases(&options, MatrixForm::Leetcode, &budget()),
        Problem::Plain => boardmath::snakes::cases(&options, MatrixForm::Plain, &budget()),
        Problem::Mines => boardmath::mines::cases(&options, &budget()),
    }?)
}

#[wasm_bindgen]
pub fn cases(problem: Ts<Problem>, options: Ts<CaseOptions>, seed: Ts<Whole>) -> Result<Json> {
    Ok(result(test_set(problem, options, seed, false)?.cases()))
}

#[wasm_bindgen]
pub fn judge(
    problem: Ts<Problem>,
    options: Ts<CaseOptions>,
    seed: Ts<Whole>,
    program: &Program,
) -> Result<Json> {
    let run = |input: &str| {
        let data = take(program.run(input))?;
        let mut run = Run::printing(data.output);
        run.printed = data.printed;
        run.time = Duration::try_from_secs_f64(data.milliseconds / 1000.0).unwrap_or_default();
        run.verdict = data.exception.is_some().then_some(Verdict::Crashed);
        run.detail = data.exception;
        Ok::<_, Failure>(run)
    };
    Ok(result(test_set(problem, options, seed, true)?.judge(run, &budget())?))
}
