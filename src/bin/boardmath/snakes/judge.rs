//! `snakes judge`

use boardmath::snakes::{self, BoardFormat, MatrixForm, ReadOptions, Solution};
use clap::Args;

use super::calling;
use super::solve::write_route;
use crate::keyword::Keyword;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::{Game, JudgeArgs, SetArgs};

const MOST_JUMPS: usize = 20;
const MOST_ROLLS: usize = 12;
const EXAMPLES: &str = "\
Examples:
  boardmath snakes judge solution.py
  boardmath snakes judge Solution.java --input '[[-1,-1],[-1,3]]'
  boardmath snakes judge -- ./solution

The file has a Solution class or a function snakesAndLadders, as on LeetCode. Or it is a program
that reads one board from standard input, and prints its fewest rolls or -1.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Judge {
    #[command(flatten)]
    solution: JudgeArgs,
    #[command(flatten)]
    set: SetArgs,
    /// What a program reads: JSON on one line (leetcode), or n and then the rows (plain) [default: found by trying]
    #[arg(long = "as", value_name = "FORM", value_parser = Keyword(MatrixForm::ALL))]
    form: Option<MatrixForm>,
}

impl Judge {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let form = self.form.map(|form| form.to_string());
        let mut words = vec!["boardmath", "snakes", "judge"];
        words.extend(form.iter().flat_map(|form| ["--as", form]));
        let read_case =
            |name: &str, bytes: &[u8]| snakes::read_case(name, bytes, MatrixForm::Leetcode);
        let game = Game { words: &words, read_case, has_long_inputs: false, explain };
        self.solution.run(console, &game, |submission, console, budget| {
            let (solution, form) = calling::find(submission, self.form)?;
            let set = match &submission.own_cases {
                Some(cases) => snakes::test_set(cases, form)?,
                None => self.set.make(console, |mut options| {
                    options.for_function = solution.is_function();
                    Ok(snakes::cases(&options, form, budget)?)
                })?,
            };
            Ok((solution, set))
        })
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
