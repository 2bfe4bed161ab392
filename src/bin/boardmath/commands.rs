//! The list of commands.

use std::ffi::OsStr;

use clap::builder::Styles;
use clap::error::{ContextKind, ErrorKind};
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
    /// What it prints without `--json`.
    pub(crate) fn format(&self) -> Format {
        match self {
            Self::Snakes(command) => command.format(),
            Self::Mines(command) => command.format(),
            Self::Completions { .. } => Format::Text,
        }
    }
}

impl Cli {
    /// An inline input may start with a hyphen, as `-1 -1` does. If that is refused as an unknown
    /// flag, it is moved behind `--`. Letting it start with one outright would take every
    /// misspelt flag for an input.
    pub(crate) fn from_arguments() -> Result<Self, clap::Error> {
        let mut arguments: Vec<_> = std::env::args_os().collect();
        let refusal = match Self::try_parse_from(&arguments) {
            Err(error) if error.kind() == ErrorKind::UnknownArgument => error,
            outcome => return outcome,
        };
        // The error names only its start, which a flag's negative value may share.
        let start = refusal.get(ContextKind::InvalidArg).map_or(String::new(), ToString::to_string);
        let longest = (1..arguments.len())
            .filter(|&index| is_hyphenated_data(&arguments[index]))
            .filter(|&index| arguments[index].to_string_lossy().starts_with(&start))
            .max_by_key(|&index| arguments[index].len());
        let input = arguments.remove(longest.ok_or(refusal)?);
        arguments.extend(["--".into(), input]);
        Self::try_parse_from(arguments)
    }
}

/// Whether `argument` starts with a hyphen, but cannot be a flag, `-` or `--`.
fn is_hyphenated_data(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    let Some(name) = text.strip_prefix("--").or(text.strip_prefix('-')) else { return false };
    if name.is_empty() || text.starts_with("-o") || text.starts_with("-qo") {
        return false;
    }
    let name = name.split('=').next().unwrap_or(name);
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphabetic() || c == '-' || c == '_');
    !is_word
}
