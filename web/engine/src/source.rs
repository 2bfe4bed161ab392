//! The text that a view works on.

use boardmath::snakes::Game;
use serde::Deserialize;

/// An input as the command would read it, and which of its boards or positions is on show.
#[derive(Deserialize)]
pub struct Source {
    pub text: String,
    index: usize,
}

impl Source {
    /// The index on show among `count` items, of which there is at least one.
    pub fn shown(&self, count: usize) -> usize {
        self.index.min(count - 1)
    }

    pub fn pick<T>(&self, mut items: Vec<T>) -> T {
        items.swap_remove(self.shown(items.len()))
    }
}

/// A board's text, in the stored format.
pub fn stored(game: &Game) -> String {
    serde_json::to_string(game).expect("a game is plain data with string keys")
}
