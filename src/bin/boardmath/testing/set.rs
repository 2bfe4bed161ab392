//! The flags that choose a set of cases.

use boardmath::testing::{CaseOptions, TestSet};
use clap::Args;

use crate::options::Seed;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;

#[derive(Args)]
pub(crate) struct SetArgs {
    /// How many cases, up to 100,000 [default: 150 boards, or 3,000 for a function; 240 fields]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    count: Option<u64>,
    /// The largest board's side, or the longest field's cells [default: the problem's, 20 or 10^6]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_size: Option<u64>,
    #[command(flatten)]
    seed: Seed,
}

impl SetArgs {
    /// Asks `cases`, which is one game's, for the set that the flags describe.
    pub(crate) fn make(
        &self,
        console: &Console,
        cases: impl FnOnce(CaseOptions) -> Result<TestSet, Failure>,
    ) -> Result<TestSet, Failure> {
        let seed = self.seed.get();
        let mut options = CaseOptions::default();
        options.count = self.count;
        options.max_size = self.max_size;
        options.seed = seed;
        let set = cases(options)?;
        self.seed.report(seed, |note| console.note(note));
        let made = set.cases().len();
        if self.count.is_some_and(|count| count > made as u64) {
            console.note(format_args!("there are only {made} inputs within --max-size"));
        }
        Ok(set)
    }
}
