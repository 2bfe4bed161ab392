//! The `snakes` commands, and the arguments that they share.
//!
//! Each command has a file of its name, with its flags and a `run` that calls the library. Those
//! that take a board read it through [`BoardArgs`], and [`RuleArgs`] holds the flags for the rules.
//! [`calling`] finds how a solution under `judge` takes its board.

mod calling;
mod cases;
mod design;
mod draw;
mod judge;
mod rules;
mod solve;
mod stats;
mod validate;

use std::ffi::OsString;

use boardmath::snakes::{self, BoardFormat, Game, Jump, ReadOptions};
use clap::{Args, Subcommand};

use self::rules::RuleArgs;
use crate::hyphens::InlineInput;
use crate::keyword::Keyword;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::format::Format;
use crate::terminal::input::Input;

// Only the command that is run has its flags built, which is much of a small job's time.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// The fewest rolls that reach the last square, or -1
    Solve(solve::Solve),
    /// Test your solution to LeetCode 909, and show a small board that it fails on
    Judge(judge::Judge),
    /// Test cases for LeetCode 909, with their answers
    Cases(cases::Cases),
    /// Check inputs strictly against the format and the constraints of LeetCode 909
    Validate(validate::Validate),
    /// How many turns a game lasts: computed, never simulated
    Stats(stats::Stats),
    /// A board whose games last as long as you ask, in the stored format
    Design(design::Design),
    /// A board to print and play on, as SVG
    Draw(draw::Draw),
}

impl Command {
    pub(crate) fn format(&self) -> Format {
        match self {
            Self::Solve(command) if command.prints_bare_numbers() => Format::Numbers,
            Self::Stats(command) if command.prints_csv() => Format::Csv,
            Self::Design(_) => Format::Json,
            Self::Draw(_) => Format::Svg,
            _ => Format::Text,
        }
    }

    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        match self {
            Self::Solve(command) => command.run(console),
            Self::Judge(command) => command.run(console),
            Self::Cases(command) => command.run(console),
            Self::Validate(command) => command.run(console),
            Self::Stats(command) => command.run(console),
            Self::Design(command) => command.run(console),
            Self::Draw(command) => command.run(console),
        }
    }
}

fn jump_name(jump: Jump) -> &'static str {
    if jump.is_ladder() { "ladder" } else { "snake" }
}

/// Refuses several boards for an `output` that holds one.
fn check_one_board(games: &[Game], output: &str) -> Result<(), Failure> {
    let count = games.len();
    if count == 1 {
        return Ok(());
    }
    let message = format!(
        "{output} shows one board, and the input has {count}; give one at a time, or use --json"
    );
    Err(Failure::new(Fault::SeveralItems, message))
}

#[derive(Args)]
#[command(inline_input = "board")]
struct BoardArgs {
    /// A file, `classic`, `classic-48` or the board itself [default: standard input]
    board: Option<OsString>,
    /// The form that the board is written in [default: told from the content]
    #[arg(long, value_parser = Keyword(BoardFormat::ALL))]
    format: Option<BoardFormat>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl BoardArgs {
    fn read(&self, console: &Console) -> Result<Vec<Game>, Failure> {
        let mut options = ReadOptions::default();
        options.format = self.format;
        options.squares = self.rules.squares;
        options.rules = self.rules.overrides()?;
        let mut input = Input::open(self.board.as_deref(), "board")?;
        match input.try_stream(console, |file| snakes::scan_matrix(file, &options))? {
            Some(game) => Ok(vec![game]),
            None => input.read_whole(console, |bytes| snakes::read(bytes, &options)),
        }
    }
}
