//! `snakes design`

use std::io::Write;

use boardmath::snakes::{DesignOptions, Rules, design};
use clap::{ArgGroup, Args};

use super::rules::RuleArgs;
use crate::options::Seed;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes design --minutes 10 --players 4 | boardmath snakes draw -o board.svg
  boardmath snakes design --mean 12 --squares 30 --ladders 3 --snakes 2 --overshoot win";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("length").args(["mean", "minutes"]).required(true))]
pub(crate) struct Design {
    /// The mean length of one player's game, to be met within 0.5%
    #[arg(long, value_name = "TURNS", allow_negative_numbers = true)]
    mean: Option<f64>,
    /// In place of --mean, the mean time until one of the --players wins
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    minutes: Option<f64>,
    /// With --minutes, how many play
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<u32>,
    /// With --minutes, the time that one player's turn takes [default: 10]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    seconds_per_turn: Option<f64>,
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
        let mut options = DesignOptions::default();
        options.mean = self.mean;
        options.minutes = self.minutes;
        options.players = self.players;
        options.seconds_per_turn = self.seconds_per_turn;
        options.ladders = self.ladders;
        options.snakes = self.snakes;
        options.columns = self.columns;
        options.squares = self.rules.squares.unwrap_or(options.squares);
        options.rules = self.rules.overrides()?.apply(Rules::default());
        let seed = self.seed.get();
        let found = console.within_budget(|budget| design(&options, seed, budget))?;
        self.seed.report(seed, |note| console.note(note));
        let Err(miss) = found.check_target() else {
            console.note(match found.minutes.zip(found.mean_moves) {
                Some((minutes, moves)) => {
                    format!("the mean is {minutes:.2} minutes, or {moves:.4} turns in all")
                }
                None => format!("the mean is {:.4} turns for one player", found.mean),
            });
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
