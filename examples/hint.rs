//! A bot that plays one beginner game by hints: `cargo run --example hint`.

use boardmath::Budget;
use boardmath::mines::{Autoplay, Effort, Opening, Size, Tile};

fn main() -> boardmath::Result<()> {
    let series = Autoplay::new(Size::BEGINNER, Opening::Modern, 1)?;
    let layout = series.layout(1);
    let mut position = layout.opened_at(series.start());
    loop {
        let hint = position.hint(Effort::Normal, &Budget::default())?;
        println!("{}", hint.reason);
        let Some(cell) = hint.cell else { return Ok(()) };
        let Some(clue) = layout.clue(cell) else {
            println!("It was a mine.");
            return Ok(());
        };
        position.set(cell, Tile::Clue(clue))?;
    }
}
