//! The result of judging a program.

use std::time::Duration;

use super::case::Case;
use super::run::{Run, Verdict};

/// How a program did on a set of cases.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Report {
    /// The cases that it passed before any failure.
    pub passed: usize,
    /// The cases in the set.
    pub cases: usize,
    /// The longest time that it took on a case that it passed.
    #[serde(skip)]
    pub slowest: Duration,
    /// Its first failure, shrunk.
    pub failure: Option<Counterexample>,
    /// A case that it got wrong or crashed on once, and then passed in every fresh run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unconfirmed: Option<String>,
}

impl Report {
    pub(super) fn before_any_run(cases: usize) -> Self {
        Self { passed: 0, cases, slowest: Duration::ZERO, failure: None, unconfirmed: None }
    }
}

/// A small input on which a program fails.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Counterexample {
    /// The name of the case that it was shrunk from.
    pub case: String,
    /// The input, which keeps the problem's constraints.
    pub input: String,
    /// Inputs that must be run before it, in the same process, for it to fail. Usually none.
    pub after: Vec<String>,
    /// The right answer.
    pub expected: String,
    /// What the program printed or the function returned, without white space at the ends.
    pub got: String,
    /// The last 2,000 bytes that a function printed, which is never its answer.
    pub printed: String,
    /// How it failed, here and on the case.
    pub verdict: Verdict,
    /// How a run that crashed or timed out ended, such as its exception or its exit status.
    pub detail: Option<String>,
    /// What the program wrote to standard error, if it ran as a process.
    pub stderr: String,
    /// A well-known mistake that gives the program's answers on all the failures seen.
    pub likely_cause: Option<&'static str>,
    /// Sentences that are true of all the runs: where it fails, and how its answers are wrong.
    pub observed: Vec<String>,
    /// How many inputs the cause and the observations rest on.
    #[serde(skip)]
    pub inputs_tried: usize,
    /// Whether a smaller input may fail too, since shrinking was stopped.
    pub shrinking_cut_short: bool,
}

impl Counterexample {
    /// The failed `run` of `case`, with nothing yet found out about it.
    pub(super) fn new(case: &Case, run: Run) -> Self {
        Self {
            case: case.name.clone(),
            input: case.input.clone(),
            after: Vec::new(),
            expected: case.answer.clone(),
            got: run.output,
            printed: run.printed,
            verdict: run.verdict.expect("the run failed"),
            detail: run.detail,
            stderr: run.stderr,
            likely_cause: None,
            observed: Vec::new(),
            inputs_tried: 0,
            shrinking_cut_short: false,
        }
    }
}
