//! `mines judge`

use boardmath::mines::{self, Position};
use boardmath::{Budget, Modulus};
use clap::Args;

use super::explanation_text::explanation_text;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::testing::{Game, JudgeArgs, SetArgs};

/// A field's layouts are listed if they are this few and this short.
const MOST_LISTED: u64 = 8;
const LONGEST_LISTED: usize = 40;
const EXAMPLES: &str = "\
Examples:
  boardmath mines judge solution.cpp
  boardmath mines judge solution.py --dir tests
  boardmath mines judge --count 1000 --time-limit 1 -- ./solution

The program reads one field from standard input, and prints its count modulo 10^9+7.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Judge {
    #[command(flatten)]
    solution: JudgeArgs,
    #[command(flatten)]
    set: SetArgs,
}

impl Judge {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let words = &["boardmath", "mines", "judge"];
        let game = Game { words, read_case: mines::read_case, has_long_inputs: true, explain };
        self.solution.run(console, &game, |submission, console, budget| {
            let solution = submission.as_program()?;
            let set = match &submission.own_cases {
                Some(cases) => mines::test_set(cases)?,
                None => self.set.make(console, |options| Ok(mines::cases(&options, budget)?))?,
            };
            Ok((solution, set))
        })
    }
}

/// A few layouts are listed. Many are counted, and for none the contradiction is shown.
fn explain(field: &str) -> boardmath::Result<String> {
    let position: Position = field.parse()?;
    let budget = Budget::default();
    if field.len() <= LONGEST_LISTED
        && let Some(count @ 1..=MOST_LISTED) =
            mines::count_field(field.as_bytes(), None)?.layouts().to_u64()
    {
        let heading = if count == 1 { "The only layout is:" } else { "The layouts are:" };
        let rows = position.layouts(&budget)?.map(|layout| format!("\n  {layout}"));
        return Ok(heading.to_owned() + &rows.collect::<String>());
    }
    Ok(explanation_text(&position.explain(Some(Modulus::default()), &budget)?))
}
