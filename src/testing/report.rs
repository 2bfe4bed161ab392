//! The result of judging a program.

use std::time::Duration;

use super::run::Verdict;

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
    /// The right answer.
    pub expected: String,
    /// What the program printed, without white space at the ends.
    pub got: String,
    /// How it failed, here and on the case.
    pub verdict: Verdict,
    /// How a run that crashed or timed out ended, such as its exception or its exit status.
    pub detail: Option<String>,
    /// What the program wrote to standard error, if it ran as a process.
    pub stderr: String,
    /// A well-known mistake that gives the program's answers on all the failures seen.
    pub likely_cause: Option<&'static str>,
    /// Whether shrinking reached its bound with candidates still to try.
    pub shrinking_cut_short: bool,
}
