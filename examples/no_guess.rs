//! Making a no-guess board, and checking someone else's: `cargo run --example no_guess`.

use boardmath::Budget;
use boardmath::mines::{Cell, Generator, Layout, Logic, Size, Verdict};

fn main() -> boardmath::Result<()> {
    let budget = Budget::default();
    let puzzle =
        Generator::new(Size::BEGINNER, None, Some(Logic::Pairs))?.generate(1, 0, &budget)?;
    println!("Click {} first:\n{}\n", puzzle.start, puzzle.layout);

    match Layout::new(4, 2, [Cell::new(0, 3)])?.check(Cell::new(0, 0), &budget)? {
        Verdict::NoGuess(logic) => println!("The other board needs only the logic `{logic}`."),
        Verdict::Stuck(position) => println!("The other board needs a guess here:\n{position}"),
    }
    Ok(())
}
