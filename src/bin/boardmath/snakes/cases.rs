//! `snakes cases`

use boardmath::snakes::{self, MatrixForm};
use clap::Args;

use crate::keyword::Keyword;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::CasesArgs;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes cases --dir cases --as plain --seed 1
  boardmath snakes cases --count 20 --max-size 6 --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Cases {
    #[command(flatten)]
    cases: CasesArgs,
    /// A board as JSON on one line (leetcode), or as n and then its rows (plain)
    #[arg(long = "as", value_name = "FORM", default_value_t, value_parser = Keyword(MatrixForm::ALL))]
    form: MatrixForm,
}

impl Cases {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        self.cases.run(console, |options, budget| snakes::cases(options, self.form, budget))
    }
}
