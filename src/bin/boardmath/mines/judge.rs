//! `mines judge`

use boardmath::mines::{self, Position};
use boardmath::{Budget, Modulus};
use clap::Args;

use super::explanation_text::explanation_text;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::{JudgeArgs, SetArgs};

const EXAMPLES: &str = "\
Examples:
  boardmath mines judge -- python3 solution.py
  boardmath mines judge --count 1000 --time-limit 1 -- ./solution

The program reads one field from standard input, and prints its count modulo 10^9+7.";

/// Test your solution to Codeforces 404D, and show a short field that it fails on
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Judge {
    #[command(flatten)]
    set: SetArgs,
    #[command(flatten)]
    program: JudgeArgs,
}

impl Judge {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        self.program.judge(&self.set.make(console, mines::cases)?, console, explain)?;
        Ok(())
    }
}

fn explain(field: &str) -> boardmath::Result<String> {
    let explanation =
        field.parse::<Position>()?.explain(Some(Modulus::default()), &Budget::default())?;
    Ok(explanation_text(&explanation))
}
