//! The list of commands.

use clap::{Parser, Subcommand};

use crate::options::Common;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes solve classic --route    The fewest rolls on the classic board
  boardmath mines count '?01???'            The ways to complete a Minesweeper field

Exit status: 0 answered, 1 does not exist, 2 bad input or usage, 3 a limit was passed.";

/// Exact answers about Snakes and Ladders and Minesweeper.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, max_term_width = 100)]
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
