//! `mines autoplay`

use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use boardmath::mines::{self, Effort, Opening, Size, WinRate};
use boardmath::percent;
use clap::Args;
use rayon::prelude::*;

use crate::keyword::Keyword;
use crate::options::Seed;
use crate::terminal::batch::{thread_pool, within_budget};
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::{Failure, Fault};

const EXAMPLES: &str = "\
Examples:
  boardmath mines autoplay expert --games 10000 --seed 1
  boardmath mines autoplay 16x16x40 --opening modern --effort high --first-game 5001";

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
    #[arg(long, value_name = "N", default_value = "1000", value_parser = crate::options::positive::<NonZero<u64>>)]
    games: NonZero<u64>,
    /// The number of the first, so that runs can be added up
    #[arg(long, value_name = "K", default_value = "1", value_parser = crate::options::positive::<NonZero<u64>>)]
    first_game: NonZero<u64>,
    /// How hard to think about a guess
    #[arg(long, value_name = "LEVEL", default_value = "normal", value_parser = Keyword(Effort::ALL))]
    effort: Effort,
    #[command(flatten)]
    seed: Seed,
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(flatten)]
    rate: WinRate,
    games_per_second: f64,
}

impl Autoplay {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (seed, first, games) = (self.seed.get(), self.first_game.get(), self.games.get());
        let last = first.checked_add(games - 1).ok_or_else(|| {
            Failure::new(
                Fault::BadValue,
                "the last game's number is too large; give a lower --first-game",
            )
        })?;
        let series = mines::Autoplay::new(self.size, self.opening, seed)?;
        self.seed.report(seed, |note| console.note(note));
        if self.opening == Opening::Modern && self.size.width().min(self.size.height()) < 4 {
            console
                .note(format_args!("the board has no [4,4], so games start at {}", series.start()));
        }

        let (options, bar, played, started) =
            (&console.options, &console.bar, AtomicU64::new(0), Instant::now());
        let play = |game: u64| -> Result<u64, Failure> {
            let is_won = within_budget(options, None, |budget| {
                Ok(series.play(game, self.effort, budget)?)
            })?;
            bar.show("playing", (played.fetch_add(1, Ordering::Relaxed) + 1) as f64 / games as f64);
            Ok(is_won.into())
        };
        let wins = match thread_pool(options) {
            Some(pool) => {
                pool.install(|| (first..=last).into_par_iter().map(play).sum::<Result<u64, _>>())
            }
            None => (first..=last).map(play).sum(),
        }?;
        let report = Report {
            rate: WinRate::new(games, wins),
            games_per_second: games as f64 / started.elapsed().as_secs_f64(),
        };
        let [rate, low, high] =
            [report.rate.rate, report.rate.interval[0], report.rate.interval[1]]
                .map(|rate| percent(rate, 2));
        let text = format!(
            "Won {wins} of {games}: {rate} (95% interval {low} to {high}), at {:.0} games a second.",
            report.games_per_second
        );
        console.print(
            Ok(if console.options.json { Answer::json(&report) } else { Answer::line(text) }),
            None::<&str>,
        )
    }
}
