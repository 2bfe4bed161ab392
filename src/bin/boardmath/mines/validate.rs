//! `mines validate`

use boardmath::mines;
use clap::Args;

use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::ValidateArgs;

const EXAMPLES: &str = "\
Examples:
  boardmath mines validate tests
  boardmath mines validate 01.in 02.in --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Validate {
    #[command(flatten)]
    inputs: ValidateArgs,
}

impl Validate {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        self.inputs.run(console, mines::validate)
    }
}
