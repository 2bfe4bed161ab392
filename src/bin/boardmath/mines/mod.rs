//! The `mines` commands, and the arguments that they share.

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
mod judge;
mod layout_options;
mod odds;
mod odds_table;

use std::ffi::OsString;

use boardmath::mines::{self, Legend, Position, ReadOptions};
use clap::{Args, Subcommand};

use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::input::Input;

const ANY_TOTAL: &str =
    "with no mine total, layouts with any number of mines are equally likely; give it with --mines";

#[derive(Subcommand)]
pub(crate) enum Command {
    Count(count::Count),
    Judge(judge::Judge),
    Cases(cases::Cases),
    Odds(odds::Odds),
    Fill(fill::Fill),
    Hint(hint::Hint),
    Generate(generate::Generate),
    Check(check::Check),
    Convert(convert::Convert),
    Autoplay(autoplay::Autoplay),
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        match self {
            Self::Count(command) => command.run(console),
            Self::Judge(command) => command.run(console),
            Self::Cases(command) => command.run(console),
            Self::Odds(command) => command.run(console),
            Self::Fill(command) => command.run(console),
            Self::Hint(command) => command.run(console),
            Self::Generate(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::Convert(command) => command.run(console),
            Self::Autoplay(command) => command.run(console),
        }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Position")]
struct PositionArgs {
    /// A file, or the position itself with `/` between rows [default: standard input]
    position: Option<OsString>,
    /// The number of mines in all, known ones included [default: the header's, else any]
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    mines: Option<u64>,
    /// Take each line for a field of its own
    #[arg(long)]
    lines: bool,
    /// Take flags for known mines
    #[arg(long)]
    trust_flags: bool,
    /// Meanings for symbols, such as '.=covered,x=mine': covered, mine, flag, safe or 0 to 8
    #[arg(long, allow_hyphen_values = true)]
    legend: Option<Legend>,
}

impl PositionArgs {
    fn open(&self) -> Result<Input<'_>, Failure> {
        Input::open(self.position.as_deref(), "position")
    }

    /// Notes `without_total` if a grid has no mine total.
    fn read(&self, console: &Console, without_total: &str) -> Result<Vec<Position>, Failure> {
        let positions =
            self.open()?.stream(console, |input| mines::read(input, &self.options()))?;
        if positions.iter().any(|position| position.height() > 1 && position.total().is_none()) {
            console.note(without_total);
        }
        Ok(positions)
    }

    fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.total, options.lines, options.trust_flags) =
            (self.mines, self.lines, self.trust_flags);
        options.legend = self.legend.clone().unwrap_or_default();
        options
    }
}
