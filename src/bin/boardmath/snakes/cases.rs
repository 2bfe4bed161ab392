//! `snakes cases`

use std::path::PathBuf;

use boardmath::snakes::{self, MatrixForm};
use boardmath::testing::TestSet;
use clap::Args;

use crate::keyword::Keyword;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::{SetArgs, output_cases};

const EXAMPLES: &str = "\
Examples:
  boardmath snakes cases --dir cases --as plain --seed 1
  boardmath snakes cases --count 20 --max-size 6 --json";

/// Test cases for LeetCode 909, with their answers
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Cases {
    #[command(flatten)]
    set: BoardSetArgs,
    /// Write NAME.in and NAME.ans there, unless one of them exists
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

impl Cases {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        output_cases(&self.set.make(console)?, self.dir.as_deref(), console)
    }
}

#[derive(Args)]
pub(super) struct BoardSetArgs {
    #[command(flatten)]
    set: SetArgs,
    /// A board as JSON on one line (leetcode), or as n and then its rows (plain)
    #[arg(long = "as", value_name = "FORM", default_value_t, value_parser = Keyword(MatrixForm::ALL))]
    form: MatrixForm,
}

impl BoardSetArgs {
    pub(super) fn make(&self, console: &Console) -> Result<TestSet, Failure> {
        self.set.make(console, |options, budget| snakes::cases(options, self.form, budget))
    }
}
