//! `snakes solve`

use std::cmp::Ordering;

use boardmath::snakes::{Game, Move, Solution};
use clap::Args;

use super::BoardArgs;
use crate::terminal::batch::answer_each;
use crate::terminal::console::{Answer, Console};
use crate::terminal::failure::{Failure, Fault};

const EXAMPLES: &str = "\
Examples:
  boardmath snakes solve '[[-1,-1],[-1,3]]'
  boardmath snakes solve classic --route
  boardmath snakes solve jumps.txt --squares 30 --die 2d6 --overshoot bounce";

/// The fewest rolls that reach the last square, or -1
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
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (games, json) = (self.board.read(console)?, console.options.json);
        let memory = console.options.memory;
        answer_each(console, "board", &games, |game, _| {
            if json || self.route {
                check_room(game, memory)?;
            }
            Ok(match (json, self.route) {
                (true, _) => Answer::json(&game.solve()),
                (false, true) => Answer::line(route_text(game)),
                (false, false) => Answer::line(game.fewest_rolls().map_or(-1, i64::from)),
            })
        })
    }
}

/// A route is held whole before it is printed, and can have a roll for every square.
fn check_room(game: &Game, memory: u64) -> Result<(), Failure> {
    const BYTES_A_ROLL: u64 = 100;
    let is_too_many = |rolls: &u32| u64::from(*rolls) * BYTES_A_ROLL > memory;
    let rolls = Some(game.board().squares()).filter(is_too_many).and_then(|_| game.fewest_rolls());
    rolls.filter(is_too_many).map_or(Ok(()), |rolls| {
        let message = format!("a route of {rolls} rolls is over the memory limit; raise --memory, or leave out --route and --json");
        Err(Failure::new(Fault::TooLarge, message))
    })
}

fn route_text(game: &Game) -> String {
    let route = match game.solve() {
        Solution::Route(route) => route,
        Solution::Blocked(blockage) => return format!("-1\n{blockage}"),
    };
    let (mut text, mut from) = (route.len().to_string(), game.rules().start);
    for Move { roll, land, to, .. } in route {
        text += &format!("\nroll {roll}: {from} to {land}");
        match to.cmp(&land) {
            Ordering::Greater => text += &format!(", ladder to {to}"),
            Ordering::Less => text += &format!(", snake to {to}"),
            Ordering::Equal => {}
        }
        from = to;
    }
    text
}
