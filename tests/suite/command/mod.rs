//! The built command, end to end.

mod coaching;
mod conditions;
mod conventions;
mod formats;
mod hint;
mod house_rules;
mod limits;
mod mines;
mod output;
#[cfg(unix)]
mod processes;
mod released;
mod review;
mod screenshot;
mod snakes;
mod streaming;
mod testing;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

#[derive(Debug, PartialEq)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn boardmath(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardmath"));
    command
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run(arguments: &str, input: &str) -> Run {
    run_on_bytes(arguments, input.as_bytes())
}

fn run_on_bytes(arguments: &str, input: &[u8]) -> Run {
    let mut child = boardmath(arguments).spawn().unwrap();
    // The command may refuse its arguments and exit without reading.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    }
}

#[test]
fn the_manuals_examples_print_what_they_show() {
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
