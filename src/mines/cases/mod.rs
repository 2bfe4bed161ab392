//! Test cases for a solution to Codeforces 404D.
//!
//! [`crate::testing`] chooses and judges the cases. This folder gives it the [`fields`] to choose
//! from, a reader for a user's own [`input`], a way to [`shrink`](mod@shrink) a field that fails,
//! the known [`mistakes`] to name, and the [`traits`] that describe a field.

mod fields;
mod input;
mod mistakes;
mod shrink;
mod traits;

use self::input::CODEFORCES_MAX_CELLS;
use crate::budget::Budget;
use crate::limits;
use crate::message::Result;
use crate::number::Modulus;
use crate::testing::{Candidate, Case, CaseOptions, Problem, Sources, Strictness, TestSet};

static PROBLEM: Problem = Problem {
    answer: |field| mistakes::count(field, Some(Modulus::default())).to_string(),
    modulus: Some(1_000_000_007),
    size: str::len,
    shrink: shrink::shrink,
    mistakes: mistakes::all,
    samples: |_, longest| Box::new(fields::samples(longest)),
    traits: traits::of,
    direction: traits::direction,
};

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
    let count = options.count_or(240, 2000)?;
    let longest = options.max_size_or(CODEFORCES_MAX_CELLS, 1..=limits::CASE_CELLS)?;
    let candidate =
        |(kind, input): (&'static str, String)| Candidate { kind, size: input.len(), input };
    let sources = Sources {
        all: &mut fields::all(longest).map(|field| candidate((Candidate::TINY, field))),
        tiny_counts: &[5, 25, 125, 625, 3125, 15_625],
        examples: &mut fields::examples(longest).map(candidate),
        largest: &mut fields::largest(longest, options.seed).map(candidate),
        edge_cases: &mut fields::edges(longest, options.seed).map(candidate),
        random: &mut fields::random(longest, options.seed).map(candidate),
        working_bytes: 4 * longest as u64,
    };
    TestSet::new(&PROBLEM, sources, count, budget)
}

/// A case of your own. Unlike [`validate`], this takes white space around the field, and a field of
/// over 10^6 cells.
pub fn read_case(name: &str, bytes: &[u8]) -> Result<Case> {
    let field = Strictness::Lenient.read(bytes, |text| input::read(text, Strictness::Lenient))?;
    Ok(Case { name: name.into(), ..PROBLEM.case(field) })
}

/// A set of cases from [`read_case`] or [`cases`], in the order given. Fails if one is no field.
pub fn test_set(cases: &[Case]) -> Result<TestSet> {
    let cases = cases.iter().map(|case| read_case(&case.name, case.input.as_bytes()));
    Ok(TestSet::of(&PROBLEM, cases.collect::<Result<_>>()?))
}

/// Checks that `bytes` are exactly one input of Codeforces 404D. The error has the place of the
/// first breach.
///
/// ```
/// let breach = boardmath::mines::validate(b"?03?\n").unwrap_err();
/// assert_eq!(breach.place().map(|place| place.column()), Some(3));
/// ```
pub fn validate(bytes: &[u8]) -> Result<()> {
    Strictness::Exact.read(bytes, |text| input::read(text, Strictness::Exact)).map(drop)
}
