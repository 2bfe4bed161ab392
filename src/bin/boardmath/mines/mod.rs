//! The `mines` commands.
//!
//! Each command has a file or a folder of its name, with its flags and a `run` that calls the
//! library. They read their input through [`position_options`], [`layout_options`] or
//! [`replay_files`].
//! [`explanation_text`], [`hint_text`], [`hint_grid`] and [`odds_table`] set the library's results
//! out for the terminal, and several commands share them.

mod autoplay;
mod cases;
mod check;
mod convert;
mod count;
mod explanation_text;
mod fill;
mod generate;
mod hint;
mod hint_grid;
mod hint_text;
mod judge;
mod layout_options;
mod marked_picture;
mod odds;
mod odds_table;
mod position_options;
mod practice;
mod read;
mod replay_files;
mod review;
mod validate;

use boardmath::mines::LayoutFormat;
use clap::Subcommand;

use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::format::Format;

// Only the command that is run has its flags built, which is much of a small job's time.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// The number of ways to fill the covered cells, modulo 10^9+7
    Count(count::Count),
    /// Test your solution to Codeforces 404D, and show a short field that it fails on
    Judge(judge::Judge),
    /// Test cases for Codeforces 404D, with their answers
    Cases(cases::Cases),
    /// Check inputs strictly against the format and the constraints of Codeforces 404D
    Validate(validate::Validate),
    /// Each covered cell's chance of a mine
    Odds(odds::Odds),
    /// Completed grids: drawn uniformly from the layouts, or all of them
    Fill(fill::Fill),
    /// The next move and why: a safe cell with its proof, or the best guess
    Hint(hint::Hint),
    /// The position in a screenshot, as text
    Read(read::Read),
    /// Where a played game was skill, luck or a needless guess
    Review(review::Review),
    /// Puzzles with a safe cell to find, from real play or from your own mistakes
    Practice(practice::Practice),
    /// Boards that can be finished without a guess
    Generate(generate::Generate),
    /// Whether a layout can be finished without a guess, and if not, where it sticks
    Check(check::Check),
    /// A layout or a position in another program's format
    Convert(convert::Convert),
    /// The win rate of the hints, over seeded games
    Autoplay(autoplay::Autoplay),
}

impl Command {
    pub(crate) fn format(&self) -> Format {
        match self {
            Self::Count(command) if command.prints_bare_numbers() => Format::Numbers,
            Self::Autoplay(command) if command.prints_games() => Format::Json,
            Self::Generate(generate::Generate { to: LayoutFormat::Mbf, .. })
            | Self::Convert(convert::Convert { to: LayoutFormat::Mbf, .. }) => Format::Mbf,
            _ => Format::Text,
        }
    }

    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        match self {
            Self::Count(command) => command.run(console),
            Self::Judge(command) => command.run(console),
            Self::Cases(command) => command.run(console),
            Self::Validate(command) => command.run(console),
            Self::Odds(command) => command.run(console),
            Self::Fill(command) => command.run(console),
            Self::Hint(command) => command.run(console),
            Self::Read(command) => command.run(console),
            Self::Review(command) => command.run(console),
            Self::Practice(command) => command.run(console),
            Self::Generate(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Convert(command) => command.run(console),
            Self::Autoplay(command) => command.run(console),
        }
    }
}
