//! The `boardmath` command: arguments in, the library's answers out.

mod args;
mod batch;
mod console;
mod failure;
mod input;
mod json;
mod mines;
mod output;
mod progress;
mod snakes;
mod watched;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::args::{Cli, Command};
use crate::console::Console;
use crate::failure::Failure;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => return failure::report_usage(&error),
    };
    let mut console = Console::new(cli.common);
    let outcome = console.open_output().and_then(|()| match cli.command {
        Command::Snakes(command) => command.run(&mut console),
        Command::Mines(command) => command.run(&mut console),
        Command::Completions { shell } => print_completions(shell, &mut console),
    });
    console.finish(outcome)
}

fn print_completions(shell: clap_complete::Shell, console: &mut Console) -> Result<(), Failure> {
    // The generator panics on a failed write, so it is given memory, not the output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "boardmath", &mut script);
    Ok(console.output().write_all(&script)?)
}
