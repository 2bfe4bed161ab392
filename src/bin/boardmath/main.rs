//! The `boardmath` command: arguments in, the library's answers out.
//!
//! [`commands`] lists the subcommands, which live in [`snakes`] and [`mines`]; [`testing`] has what
//! `cases` and `judge` do for both. [`options`], [`keyword`] and [`hyphens`] help to parse their
//! arguments, and [`terminal`] reads their input, limits their work and prints their answers.

mod commands;
mod hyphens;
mod keyword;
mod mines;
mod options;
mod snakes;
mod terminal;
mod testing;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::commands::{Cli, Command};
use crate::terminal::console::Console;
use crate::terminal::failure::{Failure, report_usage};
use crate::terminal::format::Format;

fn main() -> ExitCode {
    let mut cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return report_usage(&error),
    };
    cli.common.timeout = cli.common.given_timeout.unwrap_or(cli.command.default_timeout());
    let mut console = Console::new(cli.common);
    let outcome = run(cli.command, &mut console);
    console.finish(outcome).into()
}

fn run(command: Command, console: &mut Console) -> Result<(), Failure> {
    if let Some(path) = &console.options.output {
        let format = if console.options.json { Format::Json } else { command.format() };
        format.check_name(path)?;
    }
    console.open_output()?;
    match command {
        Command::Snakes(command) => command.run(console),
        Command::Mines(command) => command.run(console),
        Command::Completions { shell } => print_completions(shell, console),
    }
}

fn print_completions(shell: clap_complete::Shell, console: &mut Console) -> Result<(), Failure> {
    // The generator panics on a failed write, so it is given memory, not the output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "boardmath", &mut script);
    Ok(console.output().write_all(&script)?)
}
