//! `mines generate`

use std::num::NonZero;

use boardmath::mines::{Cell, Generator, LayoutFormat, Logic, Size};
use clap::Args;

use super::layout_options::{check_format, written};
use crate::keyword::Keyword;
use crate::options::Seed;
use crate::terminal::batch::for_each_in_order;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  boardmath mines generate expert --count 10 --json
  boardmath mines generate 9x9x20 --logic full --to tatham
  boardmath mines generate beginner --to position | boardmath mines hint";

/// Boards that can be finished without a guess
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
        let (seed, json) = (self.seed.get(), console.options.json);
        check_format(self.to, console)?;
        self.to.check_size(self.size)?;
        self.to.check_count(self.count.get())?;
        let generator = Generator::new(self.size, self.start, self.logic)?;
        self.seed.report(seed, |note| console.note(note));
        for_each_in_order(console, self.count.get(), "board", |index, budget| {
            let puzzle = generator.generate(seed, index, budget)?;
            if json {
                return Ok(Answer::json(&puzzle));
            }
            let answer =
                written(puzzle.write(self.to)?, self.to, &puzzle.layout, puzzle.start, index);
            let repaired = (!puzzle.uniform && self.to != LayoutFormat::Grid)
                .then(|| "made by repair, so not drawn uniformly".to_owned());
            Ok(answer.with_notes(repaired))
        })
    }
}
