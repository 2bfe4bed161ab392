//! One run of the program under test.

use std::time::Duration;

/// The way in which a program failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It printed something other than the answer.
    Wrong,
    /// It ended with an error.
    Crashed,
    /// It did not end in time.
    TimedOut,
}

/// What a program did with one input, as told by whoever ran it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// What it printed, or a function returned. White space at the ends is ignored.
    pub output: String,
    /// What a function printed on the way to its answer, which is reported and never judged.
    pub printed: String,
    /// How long it took by the clock. A slower program is run fewer times after a failure.
    pub time: Duration,
    /// The processor time that it took, if that is known.
    pub processor_time: Option<Duration>,
    /// Set this if the run failed, whatever it printed.
    pub verdict: Option<Verdict>,
    /// How such a run ended, such as `it exited with status 1`.
    pub detail: Option<String>,
    /// What it wrote to standard error, which is reported and never judged.
    pub stderr: String,
}

impl Run {
    /// A run that printed `output` and ended well, in no time.
    pub fn printing(output: impl Into<String>) -> Self {
        Self { output: output.into(), ..Self::default() }
    }
}
