//! `mines fill`

use std::num::NonZero;

use boardmath::mines::{Layout, Position};
use clap::Args;

use super::position_options::PositionArgs;
use crate::options::Seed;
use crate::terminal::answer::Answer;
use crate::terminal::batch::Batch;
use crate::terminal::console::{Console, Label};
use crate::terminal::failure::Failure;
use crate::terminal::items::{answer_each_index, print_batch};

const EXAMPLES: &str = "\
Examples:
  boardmath mines fill '1??/???' --mines 2 --count 3 --seed 1
  boardmath mines fill '?01???' --all
  boardmath mines fill game.mine --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fill {
    /// How many to draw for each position
    #[arg(long, value_name = "N", default_value = "1", value_parser = crate::options::positive::<NonZero<u64>>)]
    count: NonZero<u64>,
    /// List every layout once, if there are at most 100,000
    #[arg(long, conflicts_with = "count")]
    all: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    position: PositionArgs,
}

impl Fill {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let positions = self.position.read(console)?.all;
        if positions.iter().any(|position| {
            position.height() > 1 && position.total().is_none() && position.cut().is_empty()
        }) {
            console.note(Position::NO_TOTAL);
        }
        if self.all { list(&positions, console) } else { self.draw(positions, console) }
    }

    fn draw(&self, positions: Vec<Position>, console: &mut Console) -> Result<(), Failure> {
        let seed = self.seed.get();
        self.seed.report(seed, |note| console.note(note));
        let json = console.options.json;
        let draws = self.count.get();
        let count = positions.len() as u64;
        // With one draw each, the threads share out the positions; with more, each position's draws.
        if draws == 1 {
            return answer_each_index(console, "position", count, move |index, budget| {
                let layout = positions[index as usize].filler(budget)?.draw(seed, index);
                Ok(answer(&layout, json, index == 0))
            });
        }
        for (index, position) in (0u64..).zip(&positions) {
            let filler = match console.within_budget(|budget| position.filler(budget)) {
                Ok(filler) => filler,
                Err(failure) => {
                    console.print(Err(failure), Label::of("position", index, count))?;
                    continue;
                }
            };
            let first_draw = index.wrapping_mul(draws);
            let batch = Batch::start(console, "drawing", draws, move |draw, _| {
                let layout = filler.draw(seed, first_draw.wrapping_add(draw));
                Ok(answer(&layout, json, index == 0 && draw == 0))
            });
            print_batch(console, batch, |outcome, draw| {
                (outcome, Label::of("layout", draw, draws))
            })?;
        }
        Ok(())
    }
}

fn list(positions: &[Position], console: &mut Console) -> Result<(), Failure> {
    let json = console.options.json;
    for (index, position) in (0..).zip(positions) {
        let label = Label::of("position", index, positions.len() as u64);
        let layouts = console.within_budget(|budget| position.layouts(budget));
        console.bar.clear();
        match layouts {
            Ok(layouts) => {
                for (rank, layout) in layouts.enumerate() {
                    console.print(Ok(answer(&layout, json, index == 0 && rank == 0)), label)?;
                }
                console.flush()?;
            }
            Err(failure) => console.print(Err(failure), label)?,
        }
    }
    Ok(())
}

/// A blank line comes between two grids.
fn answer(layout: &Layout, json: bool, is_first: bool) -> Answer {
    let gap = if layout.height() > 1 && !is_first { "\n" } else { "" };
    if json { Answer::json(layout) } else { Answer::line(format_args!("{gap}{layout}")) }
}
