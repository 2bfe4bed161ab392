//! Saving a lost game, loading it and taking the move back: `cargo run --example saved_game`.

use boardmath::Budget;
use boardmath::mines::{Cell, Effort, Layout, Record, Size};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Cell::new(4, 4);
    let layout = Layout::random(Size::BEGINNER, start, 1)?;
    let mine = layout.mines().next().ok_or("the board has no mine")?;
    let mut record = Record::new(layout);
    record.click(start);
    record.click(mine);

    let saved = serde_json::to_string(&record)?;
    println!("{saved}\n");

    let mut loaded: Record = serde_json::from_str(&saved)?;
    if let Some(loss) = loaded.judge_loss(Effort::Normal, &Budget::default())? {
        let grounds = loss.mine_proof.as_ref().unwrap_or(&loss.hint);
        println!("{loss}\n{}\n", grounds.reason);
    }
    loaded.undo();
    println!("The game goes on from here:\n{}", loaded.game().position());
    Ok(())
}
