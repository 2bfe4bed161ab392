//! `snakes validate`

use boardmath::snakes::{self, MatrixForm};
use clap::Args;

use crate::keyword::Keyword;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::ValidateArgs;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes validate tests
  boardmath snakes validate --as plain 01.in 02.in";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Validate {
    /// Allow only JSON on one line (leetcode), or only n and then the rows (plain)
    #[arg(long = "as", value_name = "FORM", value_parser = Keyword(MatrixForm::ALL))]
    form: Option<MatrixForm>,
    #[command(flatten)]
    inputs: ValidateArgs,
}

impl Validate {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        self.inputs.run(console, |bytes| snakes::validate(bytes, self.form))
    }
}
