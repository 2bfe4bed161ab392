//! Test cases for a solution to Codeforces 404D.
//!
//! [`crate::testing`] chooses and judges the cases. This folder gives it the [`fields`] to choose
//! from, the known [`mistakes`] to name, and a way to [`shrink`](mod@shrink) a field that fails.

mod fields;
mod mistakes;
mod shrink;

use crate::budget::Budget;
use crate::limits;
use crate::message::Result;
use crate::number::Modulus;
use crate::testing::{Candidate, CaseOptions, Problem, Sources, TestSet};

const PROBLEM: Problem = Problem { answer, shrink: shrink::shrink, mistakes: mistakes::all };
const DEFAULT_COUNT: u64 = 240;
const PROBLEMS_OWN_LIMIT: u64 = 1_000_000;

/// Cases for Codeforces 404D: fields of `*?012`, with their counts modulo 10^9+7.
///
/// Fails if an option is out of range or the budget runs out.
///
/// ```
/// use boardmath::{Budget, mines, testing::CaseOptions};
///
/// let set = mines::cases(&CaseOptions::default(), &Budget::default())?;
/// assert_eq!((set.cases()[0].input.len(), set.cases()[239].input.len()), (1, 1_000_000));
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn cases(options: &CaseOptions, budget: &Budget) -> Result<TestSet> {
    let count = options.count_or(DEFAULT_COUNT)?;
    let longest = options.max_size_or(PROBLEMS_OWN_LIMIT, 1..=limits::CASE_CELLS)?;
    let candidate =
        |(kind, input): (&'static str, String)| Candidate { kind, size: input.len(), input };
    let sources = Sources {
        all: &mut fields::all(longest).map(|field| candidate((Candidate::TINY, field))),
        tiny_counts: &[5, 25, 125, 625, 3125, 15_625],
        largest: &mut fields::largest(longest, options.seed).map(candidate),
        edge_cases: &mut fields::edges(longest, options.seed).map(candidate),
        random: &mut fields::random(longest, options.seed).map(candidate),
        working_bytes: 4 * longest as u64,
    };
    TestSet::new(PROBLEM, sources, count, budget)
}

fn answer(field: &str) -> String {
    mistakes::count(field, Some(Modulus::default())).to_string()
}
