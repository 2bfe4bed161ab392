//! `snakes stats`. Its report for the terminal is a [`summary`], with [`tables`] under it.

mod summary;
mod tables;

use std::io::Write;
use std::path::PathBuf;

use boardmath::Budget;
use boardmath::snakes::{Game, StatsOptions, StatsTable};
use clap::Args;

use super::rules::{Numbers, numbers};
use super::{BoardArgs, check_one_board};
use crate::keyword::Keyword;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::items::answer_each;
use crate::terminal::picture;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes stats classic --players 4 --svg race.svg
  boardmath snakes stats classic --overshoot bounce --roll-again --exact
  boardmath snakes stats classic --bump --miss 7,12 --at 10,15,27
  boardmath snakes stats board.json --detail --json
  boardmath snakes stats classic --csv distribution -o turns.csv";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Stats {
    /// How many rounds a race of N lasts, and each seat's chance of winning [default: the board's]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    players: Option<u32>,
    /// Who is winning: the race from these squares, such as 10,15,27, where the first moves next
    #[arg(long, value_name = "LIST", value_parser = numbers, allow_hyphen_values = true)]
    at: Option<Numbers>,
    /// The time that one player's turn takes, for the minutes of a race [default: the board's]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    seconds_per_turn: Option<f64>,
    /// The mean as a fraction
    #[arg(long)]
    exact: bool,
    /// The chance of ending on each turn
    #[arg(long)]
    distribution: bool,
    /// What each square and each jump contributes
    #[arg(long)]
    detail: bool,
    /// Print one table as CSV, in place of the report
    #[arg(long, value_name = "TABLE", value_parser = Keyword(StatsTable::ALL))]
    csv: Option<StatsTable>,
    /// Also draw a chart of the length in FILE: of the race, with --players
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// The most work to start on the distribution, as squares x rolls x turns
    #[arg(long, value_name = "N", default_value = "1e9", value_parser = work)]
    work: u64,
    #[command(flatten)]
    board: BoardArgs,
}

fn work(text: &str) -> Result<u64, &'static str> {
    match text.replace("10^", "1e").parse::<f64>() {
        Ok(number @ 0.0..) => Ok(number as u64),
        _ => Err("give a number such as 5000000 or 1e10"),
    }
}

impl Stats {
    pub(super) fn prints_csv(&self) -> bool {
        self.csv.is_some()
    }

    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let json = console.options.json;
        if json && self.csv.is_some() {
            let message = "--json and --csv are two formats; give one";
            return Err(Failure::new(Fault::ConflictingFlags, message));
        }
        let games = self.board.read(console)?;
        let mut options = StatsOptions::default();
        options.players = self.players;
        options.at = self.at.unwrap_or_default();
        options.seconds_per_turn = self.seconds_per_turn;
        options.exact = self.exact;
        options.detail = self.detail;
        options.work = self.work;
        // The report's histogram is drawn from the distribution.
        options.distribution = self.distribution || !json;

        if self.csv.is_some() {
            check_one_board(&games, "a table")?;
        }
        if let Some(path) = &self.svg {
            picture::check(path, games.len(), "board", console)?;
        }
        let is_one_of_several = games.len() > 1;
        let report = move |game: &Game, options: &StatsOptions, budget: &Budget| {
            let stats = game.stats(options, budget)?;
            let pmf = stats.pmf.as_deref().unwrap_or_default();
            let pmf_count = 1 + usize::from(stats.race.is_some());
            let stats_bytes = pmf_count * size_of_val(pmf) + size_of_val(&stats.traps[..]);
            let answer = if json {
                Answer::long_json(budget, stats_bytes, &stats)?
            } else {
                Answer::written(budget, stats_bytes, |text| {
                    summary::write(text, game, &stats, self.distribution)?;
                    if is_one_of_several { writeln!(text) } else { Ok(()) }
                })?
            };
            Ok::<_, Failure>(answer.with_notes(&stats.notes))
        };
        answer_each(console, "board", games, move |game, budget| {
            let answer = match self.csv {
                Some(table) => Answer::from(game.to_csv(table, &options, budget)?),
                None => report(game, &options, budget)?,
            };
            if let Some(path) = &self.svg {
                picture::save(path, &game.to_chart_svg(&options, budget)?)?;
            }
            Ok(answer)
        })
    }
}
