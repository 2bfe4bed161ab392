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
mod solve;
mod stats;
mod validate;

use std::ffi::OsString;

use boardmath::snakes::{
    self, BoardFormat, Die, Game, Jump, Overshoot, ReadOptions, RuleOverrides,
};
use clap::{Args, Subcommand};

use crate::keyword::Keyword;
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, Fault};
use crate::terminal::format::Format;
use crate::terminal::input::Input;

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Judge(judge::Judge),
    Cases(cases::Cases),
    Validate(validate::Validate),
    Stats(stats::Stats),
    Design(design::Design),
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
        options.rules = self.rules.overrides();
        let mut input = Input::open(self.board.as_deref(), "board")?;
        match input.try_stream(console, |file| snakes::scan_matrix(file, &options))? {
            Some(game) => Ok(vec![game]),
            None => input.read_whole(console, |bytes| snakes::read(bytes, &options)),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
struct RuleArgs {
    /// The starting square [default: 1 for a matrix or a judge's input, else 0, off the board]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    start: Option<u32>,
    /// The last square [default: 100 for a list of jumps]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    squares: Option<u64>,
    /// Faces (6), summed dice (2d6), or the weights of faces 1, 2, ... (1:1:1:1:1:3) [default: 6]
    #[arg(long, allow_hyphen_values = true)]
    die: Option<Die>,
    /// What a roll past the end does [default: stay]
    #[arg(long, value_name = "RULE", value_parser = Keyword(Overshoot::ALL))]
    overshoot: Option<Overshoot>,
    /// Follow jumps until a plain square
    #[arg(long, overrides_with = "no_chain")]
    chain: bool,
    /// Take one jump a roll, whatever a stored board says
    #[arg(long)]
    no_chain: bool,
    /// The highest roll earns another within the same turn
    #[arg(long, overrides_with = "no_roll_again")]
    roll_again: bool,
    /// Roll once a turn, whatever a stored board says
    #[arg(long)]
    no_roll_again: bool,
    /// A token off the board waits for this roll, which lands it on square 1
    #[arg(long, value_name = "N", overrides_with = "no_enter_on", allow_negative_numbers = true)]
    enter_on: Option<u32>,
    /// Enter on any roll, whatever a stored board says
    #[arg(long)]
    no_enter_on: bool,
}

impl RuleArgs {
    fn overrides(&self) -> RuleOverrides {
        let switch = |on: bool, off: bool| (on || off).then_some(on);
        let mut rules = RuleOverrides::default();
        rules.start = self.start;
        rules.die.clone_from(&self.die);
        rules.overshoot = self.overshoot;
        rules.chain = switch(self.chain, self.no_chain);
        rules.roll_again = switch(self.roll_again, self.no_roll_again);
        rules.enter_on = (self.enter_on.is_some() || self.no_enter_on).then_some(self.enter_on);
        rules
    }
}
