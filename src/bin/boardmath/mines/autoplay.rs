//! `mines autoplay`

use std::fmt;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use boardmath::mines::{self, Cell, Effort, Opening, Size, WinRate};
use boardmath::percent;
use clap::Args;
use rayon::prelude::*;

use crate::keyword::Keyword;
use crate::options::{Common, Seed, positive};
use crate::terminal::batch::{for_each_in_order, thread_pool, within_budget};
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::json;
use crate::terminal::progress::Bar;

const EXAMPLES: &str = "\
Examples:
  boardmath mines autoplay expert --games 10000 --seed 1
  boardmath mines autoplay 16x16x40 --opening modern --effort high --first-game 5001
  boardmath mines autoplay beginner --seed 1 --positions -o positions.jsonl";

/// The win rate of the hints, over seeded games
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Autoplay {
    /// beginner, intermediate, expert or WxHxM
    size: Size,
    /// The first click: a safe corner if classic, and a 0 at [4,4] if modern
    #[arg(long, default_value = "classic", value_parser = Keyword(Opening::ALL))]
    opening: Opening,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000", value_parser = positive::<NonZero<u64>>)]
    games: NonZero<u64>,
    /// The number of the first, so that runs can be added up
    #[arg(long, value_name = "K", default_value = "1", value_parser = positive::<NonZero<u64>>)]
    first_game: NonZero<u64>,
    /// How hard to think about a guess
    #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = Keyword(Effort::ALL))]
    effort: Effort,
    /// Print each game's layout and result as a line of JSON, in place of the summary
    #[arg(long, conflicts_with = "positions")]
    each: bool,
    /// Print each position that needed a guess as a line of JSON, with its odds and the guess
    #[arg(long)]
    positions: bool,
    #[command(flatten)]
    seed: Seed,
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(flatten)]
    rate: WinRate,
    games_per_second: f64,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let WinRate { games, wins, rate, interval, .. } = self.rate;
        let [low, high] = interval.map(|end| percent(end, 2));
        write!(f, "Won {wins} of {games}: {} ", percent(rate, 2))?;
        write!(f, "(95% interval {low} to {high}), at {:.0} games a second.", self.games_per_second)
    }
}

impl Autoplay {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let numbers = self.game_numbers()?;
        let seed = self.seed.get();
        let series = mines::Autoplay::new(self.size, self.opening, seed)?;
        self.seed.report(seed, |note| console.note(note));
        let start = series.start();
        if self.opening == Opening::Modern && start != Cell::new(3, 3) {
            console.note(format_args!("the board has no [4,4], so games start at {start}"));
        }

        if self.each || self.positions {
            return self.print_games(&series, console);
        }
        let started = Instant::now();
        let wins = self.count_wins(&series, numbers, &console.options, &console.bar)?;
        let games = self.games.get();
        let report = Report {
            rate: WinRate::new(games, wins),
            games_per_second: games as f64 / started.elapsed().as_secs_f64(),
        };
        let answer =
            if console.options.json { Answer::json(&report) } else { Answer::line(report) };
        console.print(Ok(answer), None::<&str>)
    }

    fn print_games(&self, series: &mines::Autoplay, console: &mut Console) -> Result<(), Failure> {
        console.options.json = true;
        for_each_in_order(console, self.games.get(), "game", |index, budget| {
            let number = self.first_game.get() + index;
            if self.each {
                return Ok(Answer::json(&series.played_game(number, self.effort, budget)?));
            }
            let guesses = series.guesses(number, self.effort, budget)?;
            Answer::written(budget, 0, |text| {
                guesses.iter().try_for_each(|guess| json::write_line(text, guess))
            })
        })
    }

    fn game_numbers(&self) -> Result<RangeInclusive<u64>, Failure> {
        let first = self.first_game.get();
        let Some(last) = first.checked_add(self.games.get() - 1) else {
            let message = "the last game's number is too large; give a lower --first-game";
            return Err(Failure::new(Fault::BadValue, message));
        };
        Ok(first..=last)
    }

    fn count_wins(
        &self,
        series: &mines::Autoplay,
        numbers: RangeInclusive<u64>,
        options: &Common,
        bar: &Bar,
    ) -> Result<u64, Failure> {
        let played = AtomicU64::new(0);
        let play = |number: u64| -> Result<u64, Failure> {
            let is_won = within_budget(options, None, |budget| {
                Ok(series.play(number, self.effort, budget)?)
            })?;
            let done = played.fetch_add(1, Ordering::Relaxed) + 1;
            bar.show("playing", done as f64 / self.games.get() as f64);
            Ok(is_won.into())
        };
        match thread_pool(options) {
            Some(pool) => pool.install(|| numbers.into_par_iter().map(play).sum()),
            None => numbers.map(play).sum(),
        }
    }
}
