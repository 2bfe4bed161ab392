//! The `mines` commands, and the arguments that they share.

mod count;

use std::ffi::OsString;

use boardmath::mines::{Legend, ReadOptions};
use clap::{Args, Subcommand};

use crate::console::Console;
use crate::failure::Failure;
use crate::input::Input;

#[derive(Subcommand)]
pub(crate) enum Command {
    Count(count::Count),
}

impl Command {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        match self {
            Self::Count(command) => command.run(console),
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

    fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.total, options.lines, options.trust_flags) =
            (self.mines, self.lines, self.trust_flags);
        options.legend = self.legend.clone().unwrap_or_default();
        options
    }
}
