//! `mines fill`

use std::num::NonZero;

use clap::Args;

use super::PositionArgs;
use crate::options::Seed;
use crate::terminal::batch::{Batch, Numbered, for_each_in_order, run_batch, within_budget};
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::Failure;

const EXAMPLES: &str = "\
Examples:
  boardmath mines fill '1??/???' --mines 2 --count 3 --seed 1
  boardmath mines fill game.mine --json";

/// Completed grids, drawn uniformly from the layouts
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Fill {
    /// How many to draw for each position
    #[arg(long, value_name = "N", default_value = "1", value_parser = crate::options::positive::<NonZero<u64>>)]
    count: NonZero<u64>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    position: PositionArgs,
}

impl Fill {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let positions = self.position.read(console, super::ANY_TOTAL)?;
        let (seed, json, count) = (self.seed.get(), console.options.json, self.count.get());
        self.seed.report(seed, |note| console.note(note));
        let label = |index: usize| (positions.len() > 1).then_some(Numbered("position", index + 1));
        let answer = |filler: &boardmath::mines::Filler, position: usize, draw: u64| {
            let layout =
                filler.draw(seed, (position as u64).wrapping_mul(count).wrapping_add(draw));
            let gap = if layout.height() > 1 && (position > 0 || draw > 0) { "\n" } else { "" };
            if json { Answer::json(&layout) } else { Answer::line(format_args!("{gap}{layout}")) }
        };
        // One draw each is spread over the positions; many draws are spread within each position.
        if count == 1 {
            return for_each_in_order(
                console,
                positions.len() as u64,
                "position",
                |index, budget| {
                    Ok(answer(&positions[index as usize].filler(budget)?, index as usize, 0))
                },
            );
        }
        for (index, position) in positions.iter().enumerate() {
            match within_budget(&console.options, Some(&console.bar), |budget| {
                Ok(position.filler(budget)?)
            }) {
                Ok(filler) => {
                    let batch =
                        Batch { count, noun: "layout", is_last: index + 1 == positions.len() };
                    run_batch(console, batch, &|draw, _| Ok(answer(&filler, index, draw)))?;
                }
                Err(failure) => console.print(Err(failure), label(index))?,
            }
        }
        Ok(())
    }
}
