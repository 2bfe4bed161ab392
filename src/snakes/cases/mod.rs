//! Test cases for a solution to LeetCode 909.
//!
//! Every input is a `matrix`. `boards` makes the inputs, `shrink` simplifies one that a program
//! fails on, and `mistakes` holds the wrong solutions that a failure is compared with. This file
//! hands all three to [`crate::testing`], which does the judging.

mod boards;
mod matrix;
mod mistakes;
mod shrink;

pub use self::matrix::MatrixForm;

use self::matrix::Matrix;
use crate::budget::Budget;
use crate::limits;
use crate::message::Result;
use crate::testing::{Candidate, CaseOptions, Problem, Sources, TestSet};

const PROBLEM: Problem = Problem { answer, shrink: shrink::shrink, mistakes: mistakes::all };
const DEFAULT_COUNT: u64 = 150;
const LEETCODE_MAX_SIDE: u64 = 20;
/// The memory that a square takes: in the jumps, the growing text and the board that is read back.
const BYTES_A_SQUARE: u64 = 40;

/// Cases for LeetCode 909: square matrices with no jump on the first or last square, and their
/// fewest rolls or -1.
///
/// Fails if an option is out of range or the budget runs out.
///
/// ```
/// use boardmath::snakes::{self, MatrixForm};
/// use boardmath::{Budget, testing::CaseOptions};
///
/// let set = snakes::cases(&CaseOptions::default(), MatrixForm::Leetcode, &Budget::default())?;
/// assert_eq!(set.cases()[0].input, "[[-1,-1],[-1,-1]]");
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn cases(options: &CaseOptions, form: MatrixForm, budget: &Budget) -> Result<TestSet> {
    let count = options.count_or(DEFAULT_COUNT)?;
    let widest = options.max_size_or(LEETCODE_MAX_SIDE, 2..=limits::SQUARES.isqrt().into())?;
    let candidate = |(kind, matrix): (&'static str, Matrix)| Candidate {
        kind,
        size: matrix.side(),
        input: matrix.write(form),
    };
    let sources = Sources {
        all: &mut boards::all(widest).map(|matrix| candidate((Candidate::TINY, matrix))),
        tiny_counts: &[25],
        largest: &mut boards::largest(widest, options.seed).map(candidate),
        edge_cases: &mut boards::edge_cases(widest).map(candidate),
        random: &mut boards::random(widest, options.seed).map(candidate),
        working_bytes: BYTES_A_SQUARE * (widest * widest) as u64,
    };
    TestSet::new(PROBLEM, sources, count, budget)
}

fn answer(input: &str) -> String {
    Matrix::read(input).0.fewest_rolls().to_string()
}
