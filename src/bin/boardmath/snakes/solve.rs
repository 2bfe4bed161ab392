//! `snakes solve`

use std::io::{self, Write};

use boardmath::snakes::{Game, Move, Solution};
use clap::Args;

use super::{BoardArgs, jump_name};
use crate::terminal::answer::Answer;
use crate::terminal::console::Console;
use crate::terminal::failure::Failure;
use crate::terminal::items::answer_each;

const EXAMPLES: &str = "\
Examples:
  boardmath snakes solve '[[-1,-1],[-1,3]]'
  boardmath snakes solve classic --route
  boardmath snakes solve jumps.txt --squares 30 --die 2d6 --overshoot bounce";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Solve {
    /// List each roll, or what blocks the way
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    board: BoardArgs,
}

impl Solve {
    pub(super) fn prints_bare_numbers(&self) -> bool {
        !self.route
    }

    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let games = self.board.read(console)?;
        let json = console.options.json;
        answer_each(console, "board", games, move |game, budget| {
            if !json && !self.route {
                return Ok(Answer::line(game.fewest_rolls_within(budget)?.map_or(-1, i64::from)));
            }
            let solution = game.solve_within(budget)?;
            let route_bytes = match &solution {
                Solution::Route(route) => size_of_val(&route[..]),
                Solution::Blocked(_) => 0,
            };
            if json {
                return Answer::long_json(budget, route_bytes, &solution);
            }
            match &solution {
                Solution::Route(route) => {
                    Answer::written(budget, route_bytes, |text| write_route(text, game, route))
                }
                Solution::Blocked(blockage) => {
                    Ok(Answer::line(format_args!("-1\n{blockage}")).with_notes(blockage.advice()))
                }
            }
        })
    }
}

pub(super) fn write_route(text: &mut impl Write, game: &Game, route: &[Move]) -> io::Result<()> {
    writeln!(text, "{}", route.len())?;
    let mut from = game.rules().start;
    for &step in route {
        if step.land == from && step.to == from {
            writeln!(text, "roll {}: stays on {from}", step.roll)?;
            continue;
        }
        write!(text, "roll {}: {from} to {}", step.roll, step.land)?;
        for hop in game.hops(step) {
            write!(text, ", {} to {}", jump_name(hop), hop.to)?;
        }
        writeln!(text)?;
        from = step.to;
    }
    Ok(())
}
