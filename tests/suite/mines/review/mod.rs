//! Replays and their reviews.

mod clicks;
mod figures;
pub(crate) mod files;
mod formats;
mod memory;
mod records;
mod several;
mod verdicts;

use boardmath::Budget;
use boardmath::mines::{Effort, Layout, Move, Record, Replay, Review};

fn review(replay: &Replay) -> Review {
    replay.review(Effort::Normal, &Budget::default()).unwrap()
}

fn record(layout: Layout, moves: Vec<Move>) -> Record {
    let mut record = Record::new(layout);
    for next in moves {
        record.play(next);
    }
    record
}
