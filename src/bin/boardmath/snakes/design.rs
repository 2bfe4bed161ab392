//! `snakes design`

use std::io::Write;

use boardmath::snakes::{DesignOptions, Rules, design};
use clap::Args;

use super::RuleArgs;
use crate::options::Seed;
use crate::terminal::batch::within_budget;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes design --mean 25 | boardmath snakes draw -o board.svg
  boardmath snakes design --mean 12 --squares 30 --ladders 3 --snakes 2 --overshoot win";

/// A board whose games last as long as you ask, in the stored format
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Design {
    /// The mean length of a game, to be met within 0.5%
    #[arg(long, value_name = "TURNS", allow_negative_numbers = true)]
    mean: f64,
    /// [default: one for each 12 squares]
    #[arg(long, value_name = "L", allow_negative_numbers = true)]
    ladders: Option<u32>,
    /// [default: one for each 12 squares]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    snakes: Option<u32>,
    /// The squares in a row [default: about as many as there are rows]
    #[arg(long, value_name = "N")]
    columns: Option<u32>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    rules: RuleArgs,
}

impl Design {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let mut options = DesignOptions::new(self.mean);
        options.ladders = self.ladders;
        options.snakes = self.snakes;
        options.columns = self.columns;
        options.squares = self.rules.squares.unwrap_or(options.squares);
        options.rules = self.rules.overrides().apply(Rules::default());
        let seed = self.seed.get();
        let found = within_budget(&console.options, Some(&console.bar), |budget| {
            Ok(design(&options, seed, budget)?)
        })?;
        self.seed.report(seed, |note| console.note(note));
        let Err(miss) = found.check_target() else {
            console.note(format_args!("the mean is {:.4} turns", found.mean));
            return Ok(console.output().write_all(&Answer::json(&found.game).text)?);
        };
        // The nearest board is worth having, but must not replace a file as if it were the one asked for.
        if console.options.output.is_none() {
            console.output().write_all(&Answer::json(&found.game).text)?;
            console.flush()?;
        }
        Err(miss.into())
    }
}
