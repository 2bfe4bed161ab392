//! Both core jobs as library calls: `cargo run --example core_jobs`.

use boardmath::snakes::{Board, Game, Rules, Solution};
use boardmath::{Modulus, mines};

fn main() -> boardmath::Result<()> {
    let board = Board::new(36, [(2, 15), (14, 35), (17, 13)])?;
    match Game::new(board, Rules::starting_on(1))?.solve() {
        Solution::Route(route) => {
            for step in route {
                println!("roll {}, ending on {}", step.roll, step.to);
            }
        }
        Solution::Blocked(blockage) => println!("{blockage}"),
    }

    let count = mines::count_field(b"?01???", Some(Modulus::default()))?;
    println!("?01??? has {count} layouts");
    Ok(())
}
