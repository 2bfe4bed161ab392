//! `mines autoplay`

use std::fmt;
use std::num::NonZero;
use std::time::Instant;

use boardmath::mines::{self, Cell, Effort, Opening, Size, WeightedRate, WinRate};
use boardmath::{Budget, percent};
use clap::Args;

use crate::keyword::Keyword;
use crate::options::{Seed, positive};
use crate::terminal::answer::Answer;
use crate::terminal::batch::Batch;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::items::answer_each_index;
use crate::terminal::json;

const EXAMPLES: &str = "\
Examples:
  boardmath mines autoplay expert --games 10000 --seed 1
  boardmath mines autoplay expert --games 10000 --weighted
  boardmath mines autoplay 16x16x40 --opening modern --effort high --first-game 5001
  boardmath mines autoplay beginner --seed 1 --positions -o positions.jsonl";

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
    /// Weigh each game by its guesses' chances, which measures the same rate in fewer games
    #[arg(long, conflicts_with = "positions")]
    weighted: bool,
    /// Print each game's layout and result, or its weight, as a line of JSON, in place of the summary
    #[arg(long, conflicts_with = "positions")]
    each: bool,
    /// Print each position that needed a guess as a line of JSON, with its odds and the guess
    #[arg(long)]
    positions: bool,
    #[command(flatten)]
    seed: Seed,
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Rate {
    Plain(WinRate),
    Weighted(WeightedRate),
}

#[derive(serde::Serialize)]
struct Report {
    #[serde(flatten)]
    rate: Rate,
    games_per_second: f64,
    /// The first click, which a small board moves from where the opening has it.
    start: Cell,
}

#[derive(serde::Serialize)]
struct PlayedGame {
    game: u64,
    won: bool,
    start: Cell,
    rows: Vec<String>,
}

#[derive(serde::Serialize)]
struct WeightedGame {
    game: u64,
    weight: f64,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (opening, rate, interval) = match self.rate {
            Rate::Plain(WinRate { games, wins, rate, interval, .. }) => {
                (format!("Won {wins} of {games}"), rate, interval)
            }
            Rate::Weighted(WeightedRate { games, rate, interval, .. }) => {
                (format!("Win rate by the weights of {games}"), rate, interval)
            }
        };
        let [low, high] = interval.map(|end| percent(end, 2));
        write!(f, "{opening} games from {}: {} ", self.start, percent(rate, 2))?;
        write!(f, "(95% interval {low} to {high}), at {:.0} games a second.", self.games_per_second)
    }
}

impl Autoplay {
    pub(super) fn prints_games(&self) -> bool {
        self.each || self.positions
    }

    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        self.check_game_numbers()?;
        let seed = self.seed.get();
        let series = mines::Autoplay::new(self.size, self.opening, seed)?;
        self.seed.report(seed, |note| console.note(note));

        if self.prints_games() {
            return self.print_games(series, console);
        }
        let start = series.start();
        let started = Instant::now();
        let rate = self.rate(series, console)?;
        let games_per_second = self.games.get() as f64 / started.elapsed().as_secs_f64();
        let report = Report { rate, games_per_second, start };
        let answer =
            if console.options.json { Answer::json(&report) } else { Answer::line(report) };
        console.print(Ok(answer), None)
    }

    fn print_games(self, series: mines::Autoplay, console: &mut Console) -> Result<(), Failure> {
        console.options.json = true;
        answer_each_index(console, "game", self.games.get(), move |index, budget| {
            let number = self.first_game.get() + index;
            if self.weighted {
                let weight = series.weight(number, self.effort, budget)?;
                return Ok(Answer::json(&WeightedGame { game: number, weight }));
            }
            if self.each {
                let won = series.play(number, self.effort, budget)?;
                let rows = series.layout(number).plain_rows();
                let played = PlayedGame { game: number, won, start: series.start(), rows };
                return Ok(Answer::json(&played));
            }
            let guesses = series.guesses(number, self.effort, budget)?;
            Answer::written(budget, 0, |text| {
                guesses.iter().try_for_each(|guess| json::write_line(text, guess))
            })
        })
    }

    fn check_game_numbers(&self) -> Result<(), Failure> {
        if self.first_game.checked_add(self.games.get() - 1).is_none() {
            let message = "the last game's number is too large; give a lower --first-game";
            return Err(Failure::new(Fault::BadValue, message));
        }
        Ok(())
    }

    fn rate(&self, series: mines::Autoplay, console: &Console) -> Result<Rate, Failure> {
        let effort = self.effort;
        if self.weighted {
            let weights =
                self.each_game(console, move |game, budget| series.weight(game, effort, budget));
            return Ok(Rate::Weighted(weights.collect::<Result<_, _>>()?));
        }
        let outcomes =
            self.each_game(console, move |game, budget| series.play(game, effort, budget));
        let wins = outcomes.map(|is_won| is_won.map(u64::from)).sum::<Result<_, _>>()?;
        Ok(Rate::Plain(WinRate::new(self.games.get(), wins)))
    }

    /// What `play` gives for each game. They come in order, so no sum depends on the threads.
    fn each_game<T: Send + 'static>(
        &self,
        console: &Console,
        play: impl Fn(u64, &Budget) -> boardmath::Result<T> + Send + Sync + 'static,
    ) -> Batch<T> {
        let first_game = self.first_game.get();
        let play = move |index, budget: &Budget| Ok(play(first_game + index, budget)?);
        Batch::start(console, "playing", self.games.get(), play).with_small_outcomes()
    }
}
