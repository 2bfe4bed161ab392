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

#[derive(Subcommand)]
pub(crate) enum Command {
    Count(count::Count),
    Judge(judge::Judge),
    Cases(cases::Cases),
    Validate(validate::Validate),
    Odds(odds::Odds),
    Fill(fill::Fill),
    Hint(hint::Hint),
    Read(read::Read),
    Review(review::Review),
    Practice(practice::Practice),
    Generate(generate::Generate),
    Check(check::Check),
    Convert(convert::Convert),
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
