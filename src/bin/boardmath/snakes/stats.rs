//! `snakes stats`

use boardmath::snakes::StatsOptions;
use clap::Args;

use super::{BoardArgs, stats_text};
use crate::terminal::batch::answer_each;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes stats classic --players 4
  boardmath snakes stats classic --overshoot bounce --roll-again --exact
  boardmath snakes stats board.json --detail --json";

/// How many turns a game lasts: computed, never simulated
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Stats {
    /// Each seat's chance of winning a race of N
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<u32>,
    /// The mean as a fraction
    #[arg(long)]
    exact: bool,
    /// The chance of ending on each turn
    #[arg(long)]
    distribution: bool,
    /// What each square and each jump contributes
    #[arg(long)]
    detail: bool,
    /// The most work to start on the distribution, as squares x rolls x turns
    #[arg(long, value_name = "N", default_value = "1e9", value_parser = work)]
    work: u64,
    #[command(flatten)]
    board: BoardArgs,
}

fn work(text: &str) -> Result<u64, &'static str> {
    let number = text.replace("10^", "1e").parse::<f64>().ok().filter(|&number| number >= 0.0);
    number.map(|number| number as u64).ok_or("give a number such as 5000000 or 1e10")
}

impl Stats {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (games, json) = (self.board.read(console)?, console.options.json);
        let mut options = StatsOptions::default();
        (options.players, options.exact, options.detail, options.work) =
            (self.players, self.exact, self.detail, self.work);
        // The histogram is drawn from the distribution.
        options.distribution = self.distribution || !json;
        let gap = if games.len() > 1 { "\n" } else { "" };
        answer_each(console, "board", &games, |game, budget| {
            let stats = game.stats(&options, budget)?;
            let answer = if json {
                Answer::json(&stats)
            } else {
                Answer::line(stats_text::render(game, &stats, self.distribution) + gap)
            };
            Ok(answer.with_notes(&stats.notes))
        })
    }
}
