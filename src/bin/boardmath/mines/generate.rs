//! `mines generate`

use std::num::NonZero;

use boardmath::mines::{Cell, Generator, LayoutFormat, Logic, Size};
use clap::Args;

use super::layout_options::{check_format, layout_answer};
use crate::keyword::Keyword;
use crate::options::Seed;
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::items::answer_each_index;

const EXAMPLES: &str = "\
Examples:
  boardmath mines generate expert --count 10 --json
  boardmath mines generate 9x9x20 --logic full --to tatham
  boardmath mines generate beginner --to position | boardmath mines hint";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Generate {
    /// beginner, intermediate, expert or WxHxM
    size: Size,
    /// The first click, which will be a 0 [default: the centre]
    #[arg(long, value_name = "R,C")]
    start: Option<Cell>,
    /// The hardest deduction needed [default: any]
    #[arg(long, value_name = "LEVEL", value_parser = Keyword(Logic::ALL))]
    logic: Option<Logic>,
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1", value_parser = crate::options::positive::<NonZero<u64>>)]
    count: NonZero<u64>,
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "grid", value_parser = Keyword(LayoutFormat::ALL))]
    pub(super) to: LayoutFormat,
    #[command(flatten)]
    seed: Seed,
}

impl Generate {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let seed = self.seed.get();
        let json = console.options.json;
        check_format(self.to, console)?;
        self.to.check_size(self.size)?;
        self.to.check_count(self.count.get())?;
        let generator = Generator::new(self.size, self.start, self.logic)?;
        self.seed.report(seed, |note| console.note(note));
        answer_each_index(console, "board", self.count.get(), move |index, budget| {
            let puzzle = generator.generate(seed, index, budget)?;
            if json {
                return Ok(Answer::json(&puzzle));
            }
            let answer =
                layout_answer(puzzle.write(self.to)?, self.to, &puzzle.layout, puzzle.start, index);
            let repaired = (!puzzle.uniform && self.to != LayoutFormat::Grid)
                .then(|| "made by repair, so not drawn uniformly".to_owned());
            Ok(answer.with_notes(repaired))
        })
    }
}
