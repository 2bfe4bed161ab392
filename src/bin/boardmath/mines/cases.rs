//! `mines cases`

use std::path::PathBuf;

use boardmath::mines;
use clap::Args;

use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::{SetArgs, output_cases};

const EXAMPLES: &str = "\
Examples:
  boardmath mines cases --dir cases --seed 1
  boardmath mines cases --count 20 --max-size 50 --json";

/// Test cases for Codeforces 404D, with their answers
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Cases {
    #[command(flatten)]
    set: SetArgs,
    /// Write NAME.in and NAME.ans there, unless one of them exists
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

impl Cases {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        output_cases(&self.set.make(console, mines::cases)?, self.dir.as_deref(), console)
    }
}
