//! A test case, and what a caller may ask of a set of them.

use std::ops::RangeInclusive;

use crate::limits;
use crate::message::english::grouped;
use crate::message::{Code, Error, Result, Setting, phrase};

/// An input and its right answer. Neither ends with a line break.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Case {
    /// Its number and what it tests, as in `042-wall-of-six`. Names sort in the order of the set.
    pub name: String,
    /// What a solution reads.
    pub input: String,
    /// What a solution should print.
    pub answer: String,
}

/// How many cases to make, and how large.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct CaseOptions {
    /// From 1 to 100,000; by default 150 boards or 240 fields. A set has fewer only if there are
    /// no more inputs within `max_size`.
    pub count: Option<u64>,
    /// The side of the largest board or the cells of the longest field; by default the problem's
    /// own limit. An input may have up to 10^8 squares or cells.
    pub max_size: Option<u64>,
    /// Whether the cases are for a function, which needs no process for each. The default count is
    /// then 3,000 boards or 2,000 fields.
    pub for_function: bool,
    /// The same seed gives the same cases on every platform.
    pub seed: u64,
}

impl CaseOptions {
    pub(crate) fn count_or(&self, for_program: u64, for_function: u64) -> Result<usize> {
        let default = if self.for_function { for_function } else { for_program };
        within(self.count.unwrap_or(default), 1..=limits::CASES, Setting::Count, "number of cases")
    }

    pub(crate) fn max_size_or(&self, default: u64, allowed: RangeInclusive<u64>) -> Result<usize> {
        within(self.max_size.unwrap_or(default), allowed, Setting::MaxSize, "largest size")
    }
}

fn within(value: u64, allowed: RangeInclusive<u64>, setting: Setting, noun: &str) -> Result<usize> {
    if allowed.contains(&value) {
        return Ok(value as usize);
    }
    let (least, most) = allowed.into_inner();
    let code = if value > most { Code::TooLarge } else { Code::BadValue };
    let problem = format!("the {noun} cannot be {}", grouped(value));
    let range = format!(" a number from {least} to {}", grouped(most));
    Err(Error::new(code, problem, phrase!["give ", setting, range]))
}
