//! A bot that plays one beginner game by hints: `cargo run --example hint`.

use boardmath::Budget;
use boardmath::mines::{Cell, Effort, Game, Layout, Size};

fn main() -> boardmath::Result<()> {
    let start = Cell::new(3, 3);
    let mut game = Game::new(Layout::random(Size::BEGINNER, start, 1)?);
    game.open(start);
    while game.outcome().is_none() {
        let hint = game.position().hint(Effort::Normal, &Budget::default())?;
        println!("{}", hint.reason);
        let Some(cell) = hint.cell else { break };
        game.open(cell);
    }
    println!("{:?}", game.outcome());
    Ok(())
}
