//! Test cases for a solution to LeetCode 909.
//!
//! Every input is a `matrix`. `boards` makes the inputs and `input` reads a user's own. `shrink`
//! simplifies one that a program fails on, `mistakes` holds the wrong solutions that a failure is
//! compared with, and `traits` describes a board. This file hands them to [`crate::testing`], which
//! does the judging.

mod boards;
mod input;
mod matrix;
mod mistakes;
mod shrink;
mod traits;

pub use self::matrix::MatrixForm;

use self::input::LEETCODE_MAX_SIDE;
use self::matrix::Matrix;
use crate::budget::Budget;
use crate::limits;
use crate::message::Result;
use crate::testing::{
    Candidate, Case, CaseOptions, Problem, Samples, Sources, Strictness, TestSet,
};

static PROBLEM: Problem = Problem {
    answer: |input| Matrix::read(input).0.fewest_rolls().to_string(),
    modulus: None,
    size: |input| Matrix::read(input).0.side(),
    shrink: shrink::shrink,
    mistakes: mistakes::all,
    samples,
    traits: traits::of,
    direction: traits::direction,
};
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
/// assert_eq!(set.cases()[0].input, "[[-1,-1],[-1,3]]");
/// # Ok::<(), boardmath::Error>(())
/// ```
pub fn cases(options: &CaseOptions, form: MatrixForm, budget: &Budget) -> Result<TestSet> {
    let count = options.count_or(150, 3000)?;
    let widest =
        options.max_size_or(LEETCODE_MAX_SIDE as u64, 2..=limits::SQUARES.isqrt().into())?;
    let candidate = |(kind, matrix): (&'static str, Matrix)| Candidate {
        kind,
        size: matrix.side(),
        input: matrix.write(form),
    };
    let sources = Sources {
        all: &mut boards::all(widest).map(|matrix| candidate((Candidate::TINY, matrix))),
        tiny_counts: &[25],
        examples: &mut boards::examples(widest).map(candidate),
        largest: &mut boards::largest(widest, options.seed).map(candidate),
        edge_cases: &mut boards::edge_cases(widest).map(candidate),
        random: &mut boards::random(widest, options.seed).map(candidate),
        working_bytes: BYTES_A_SQUARE * (widest * widest) as u64,
    };
    TestSet::new(&PROBLEM, sources, count, budget)
}

/// A case of your own, from a board in either form. Unlike [`validate`], this takes any white space
/// and any n from 2 up.
pub fn read_case(name: &str, bytes: &[u8], form: MatrixForm) -> Result<Case> {
    let lenient = Strictness::Lenient;
    let matrix = lenient.read(bytes, |text| input::read(text, None, lenient))?;
    Ok(Case { name: name.into(), ..PROBLEM.case(matrix.write(form)) })
}

/// A set of cases from [`read_case`] or [`cases`], in the order given and with each board written
/// in `form`. Fails if one is no board.
pub fn test_set(cases: &[Case], form: MatrixForm) -> Result<TestSet> {
    let cases = cases.iter().map(|case| read_case(&case.name, case.input.as_bytes(), form));
    Ok(TestSet::of(&PROBLEM, cases.collect::<Result<_>>()?))
}

/// Checks that `bytes` are exactly one input of LeetCode 909, in `form` or else in either. The
/// error has the place of the first breach.
///
/// ```
/// let breach = boardmath::snakes::validate(b"[[-1,-1],[2,-1]]\n", None).unwrap_err();
/// assert_eq!(breach.problem(), "the problem allows no jump on square 1");
/// ```
pub fn validate(bytes: &[u8], form: Option<MatrixForm>) -> Result<()> {
    Strictness::Exact.read(bytes, |text| input::read(text, form, Strictness::Exact)).map(drop)
}

fn samples(like: &str, widest: usize) -> Samples {
    let (_, form) = Matrix::read(like);
    let boards = boards::samples(widest.min(LEETCODE_MAX_SIDE));
    Box::new(boards.map(move |matrix| matrix.write(form)))
}
