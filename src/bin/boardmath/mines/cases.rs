//! `mines cases`

use boardmath::mines;
use clap::Args;

use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::CasesArgs;

const EXAMPLES: &str = "\
Examples:
  boardmath mines cases --dir cases --seed 1
  boardmath mines cases --count 20 --max-size 50 --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Cases {
    #[command(flatten)]
    cases: CasesArgs,
}

impl Cases {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        self.cases.run(console, mines::cases)
    }
}
