//! `snakes judge`

use boardmath::snakes::{self, BoardFormat, ReadOptions, Solution};
use clap::Args;

use super::cases::BoardSetArgs;
use super::solve::write_route;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::JudgeArgs;

const MOST_JUMPS: usize = 20;
const MOST_ROLLS: usize = 12;
const MAY_NOT_READ: &str = "the program must read the board and print its answer; --as picks the \
    board's form, and docs/testing.md has wrappers for a LeetCode class";
const EXAMPLES: &str = "\
Examples:
  boardmath snakes judge -- python3 solution.py
  boardmath snakes judge --as plain -- ./solution

The program reads one board from standard input, and prints its fewest rolls or -1.";

/// Test your solution to LeetCode 909, and show a small board that it fails on
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Judge {
    #[command(flatten)]
    set: BoardSetArgs,
    #[command(flatten)]
    program: JudgeArgs,
}

impl Judge {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Some(report) = self.program.judge(&self.set.make(console)?, console, explain)? else {
            return Ok(());
        };
        let is_no_number = |got: &str| got.parse::<i64>().is_err();
        if report.passed == 0 && report.failure.is_some_and(|failure| is_no_number(&failure.got)) {
            console.note(MAY_NOT_READ);
        }
        Ok(())
    }
}

/// The board's jumps by their squares, and a quickest route or what blocks the way.
fn explain(input: &str) -> boardmath::Result<String> {
    let mut options = ReadOptions::default();
    options.format = Some(BoardFormat::Matrix);
    let game = &snakes::read(input.as_bytes(), &options)?.value[0];

    let jumps = game.board().jumps().map(|jump| jump.to_string());
    let jumps = match first_few(jumps, MOST_JUMPS) {
        jumps if jumps.is_empty() => "no jumps".into(),
        jumps => format!("the jumps {}", jumps.join(", ")),
    };
    let board = format!("The board has {} squares and {jumps}.", game.board().squares());
    let route = match game.solve() {
        Solution::Route(route) => route,
        Solution::Blocked(blockage) => {
            return Ok(format!("{board} There is no route:\n  {blockage}"));
        }
    };
    let mut text = Vec::new();
    write_route(&mut text, game, &route).expect("memory takes any text");
    let text = String::from_utf8_lossy(&text);
    let rolls = first_few(text.lines().skip(1).map(str::to_owned), MOST_ROLLS);
    Ok(format!("{board} A quickest route:\n  {}", rolls.join("\n  ")))
}

fn first_few(mut items: impl Iterator<Item = String>, most: usize) -> Vec<String> {
    let mut shown: Vec<String> = items.by_ref().take(most).collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("and {more} more")),
    }
    shown
}
