//! What `cases` and `judge` do alike for both games.
//!
//! [`SetArgs`] asks the library for a set of cases. `cases` prints it, or writes it to a [`folder`].
//! [`judge`] gives each case to the user's [`program`], and words the outcome as a [`report`].

mod folder;
mod judge;
mod program;
mod report;

use std::io::Write;
use std::path::Path;

use boardmath::Budget;
use boardmath::testing::{CaseOptions, TestSet};
use clap::Args;

pub(crate) use self::judge::JudgeArgs;
use crate::options::Seed;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;

#[derive(Args)]
pub(crate) struct SetArgs {
    /// How many cases, up to 100,000 [default: 150 boards, 240 fields]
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
        cases: impl FnOnce(&CaseOptions, &Budget) -> boardmath::Result<TestSet>,
    ) -> Result<TestSet, Failure> {
        let mut options = CaseOptions::default();
        options.count = self.count;
        options.max_size = self.max_size;
        options.seed = self.seed.get();
        let set = console.within_budget(|budget| cases(&options, budget))?;
        self.seed.report(options.seed, |note| console.note(note));
        let made = set.cases().len();
        if self.count.is_some_and(|count| count > made as u64) {
            console.note(format_args!("there are only {made} inputs within --max-size"));
        }
        Ok(set)
    }
}

/// Prints the cases, or writes them to `folder`.
pub(crate) fn output_cases(
    set: &TestSet,
    folder: Option<&Path>,
    console: &mut Console,
) -> Result<(), Failure> {
    if let Some(folder) = folder {
        folder::write(set.cases(), folder)?;
        let count = set.cases().len();
        console.note(format_args!("wrote {count} pairs of .in and .ans to {}", folder.display()));
        return Ok(());
    }
    for (index, case) in set.cases().iter().enumerate() {
        let answer = if console.options.json {
            Answer::json(case)
        } else {
            let gap = if index > 0 { "\n" } else { "" };
            Answer::line(format_args!(
                "{gap}# {}\n{}\nAnswer: {}",
                case.name, case.input, case.answer
            ))
        };
        console.output().write_all(&answer.text)?;
    }
    Ok(())
}
