//! What the program did on each input so far, from which a failure is explained.

use std::collections::BTreeMap;

use super::case::Case;
use super::run::{Run, Verdict};

pub(super) struct Record {
    pub(super) expected: String,
    pub(super) output: String,
    pub(super) verdict: Option<Verdict>,
    /// Whether the input was made without regard to the program. Those tried in shrinking are much
    /// alike, so they can refute a claim but do not add to its support.
    pub(super) is_sample: bool,
}

/// The latest run on each input.
#[derive(Default)]
pub(super) struct Evidence(BTreeMap<String, Record>);

impl Evidence {
    pub(super) fn add(&mut self, case: &Case, run: &Run, is_sample: bool) -> &Record {
        let record = Record {
            expected: case.answer.clone(),
            output: run.output.clone(),
            verdict: run.verdict,
            is_sample: is_sample || self.get(&case.input).is_some_and(|old| old.is_sample),
        };
        self.0.insert(case.input.clone(), record);
        &self.0[&case.input]
    }

    pub(super) fn get(&self, input: &str) -> Option<&Record> {
        self.0.get(input)
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Record)> {
        self.0.iter().map(|(input, record)| (input.as_str(), record))
    }
}
