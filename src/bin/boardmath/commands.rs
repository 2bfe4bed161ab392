//! The list of commands.

use std::time::Duration;

use clap::builder::Styles;
use clap::{Parser, Subcommand};

use crate::options::Common;
use crate::terminal::format::Format;
use crate::terminal::stderr::arguments_need_escapes;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes solve classic --route    The fewest rolls on the classic board
  boardmath mines count '?01???'            The ways to complete a Minesweeper field

Exit status: 0 answered, 1 does not exist, 2 bad input or usage, 3 a limit was passed.";

/// Exact answers about Snakes and Ladders and Minesweeper.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
#[command(styles = if arguments_need_escapes() { Styles::plain() } else { Styles::styled() })]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Snakes and Ladders
    #[command(subcommand)]
    Snakes(crate::snakes::Command),
    /// Minesweeper
    #[command(subcommand)]
    Mines(crate::mines::Command),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  boardmath completions bash > ~/.local/share/bash-completion/completions/boardmath"
    )]
    Completions { shell: clap_complete::Shell },
}

impl Command {
    /// A judge runs a program hundreds of times, and each run has a limit of its own.
    pub(crate) fn default_timeout(&self) -> Duration {
        let is_judge = matches!(
            self,
            Self::Snakes(crate::snakes::Command::Judge(_))
                | Self::Mines(crate::mines::Command::Judge(_))
        );
        Duration::from_secs(if is_judge { 3600 } else { 60 })
    }

    /// What it prints without `--json`.
    pub(crate) fn format(&self) -> Format {
        match self {
            Self::Snakes(command) => command.format(),
            Self::Mines(command) => command.format(),
            Self::Completions { .. } => Format::Text,
        }
    }
}
