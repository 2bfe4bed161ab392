//! `mines fill`

use std::num::NonZero;

use boardmath::mines::{Layout, Position};
use clap::Args;

use super::position_options::PositionArgs;
use crate::options::Seed;
use crate::terminal::batch::{Batch, Names, Numbered, for_each_in_order, run_batch, within_budget};
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  boardmath mines fill '1??/???' --mines 2 --count 3 --seed 1
  boardmath mines fill '?01???' --all
  boardmath mines fill game.mine --json";

/// Completed grids: drawn uniformly from the layouts, or all of them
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
        if positions.iter().any(|position| position.height() > 1 && position.total().is_none()) {
            console.note(Position::NO_TOTAL);
        }
        if self.all { list(&positions, console) } else { self.draw(&positions, console) }
    }

    fn draw(&self, positions: &[Position], console: &mut Console) -> Result<(), Failure> {
        let seed = self.seed.get();
        self.seed.report(seed, |note| console.note(note));
        let json = console.options.json;
        let count = self.count.get();
        // One draw each is spread over the positions; many draws are spread within each position.
        if count == 1 {
            return for_each_in_order(
                console,
                positions.len() as u64,
                "position",
                |index, budget| {
                    let layout = positions[index as usize].filler(budget)?.draw(seed, index);
                    Ok(answer(&layout, json, index == 0))
                },
            );
        }
        for (index, position) in positions.iter().enumerate() {
            let first_draw = (index as u64).wrapping_mul(count);
            let filler = within_budget(&console.options, Some(&console.bar), |budget| {
                Ok(position.filler(budget)?)
            });
            match filler {
                Ok(filler) => {
                    let is_last = index + 1 == positions.len();
                    run_batch(
                        console,
                        Batch { count, names: Names::Numbered("layout"), is_last },
                        &|draw, _| {
                            let layout = filler.draw(seed, first_draw.wrapping_add(draw));
                            Ok(answer(&layout, json, index == 0 && draw == 0))
                        },
                    )?;
                }
                Err(failure) => console.print(Err(failure), label(index, positions))?,
            }
        }
        Ok(())
    }
}

fn list(positions: &[Position], console: &mut Console) -> Result<(), Failure> {
    let json = console.options.json;
    for (index, position) in positions.iter().enumerate() {
        let layouts = within_budget(&console.options, Some(&console.bar), |budget| {
            Ok(position.layouts(budget)?)
        });
        console.bar.clear();
        match layouts {
            Ok(layouts) => {
                for (rank, layout) in layouts.enumerate() {
                    let answer = answer(&layout, json, index == 0 && rank == 0);
                    console.print(Ok(answer), label(index, positions))?;
                }
            }
            Err(failure) => console.print(Err(failure), label(index, positions))?,
        }
    }
    Ok(())
}

/// A blank line comes between two grids.
fn answer(layout: &Layout, json: bool, is_first: bool) -> Answer {
    let gap = if layout.height() > 1 && !is_first { "\n" } else { "" };
    if json { Answer::json(layout) } else { Answer::line(format_args!("{gap}{layout}")) }
}

fn label(index: usize, positions: &[Position]) -> Option<Numbered<'static>> {
    (positions.len() > 1).then_some(Numbered("position", index + 1))
}
