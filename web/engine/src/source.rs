//! The text that a view works on.

use boardmath::mines::Cell;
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

/// A cell as JSON has it: `[row, column]`, from 1.
#[derive(Clone, Copy, Deserialize)]
pub struct Spot(usize, usize);

impl From<Spot> for Cell {
    fn from(Spot(row, column): Spot) -> Self {
        Self::new(row.wrapping_sub(1), column.wrapping_sub(1))
    }
}

/// A file's text: UTF-8, or else UTF-16 by its byte-order mark, or else Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let guess =
        if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    guess.decode(bytes).0.into_owned()
}
