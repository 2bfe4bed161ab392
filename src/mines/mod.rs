//! Minesweeper.
//!
//! A [`Position`] is what a player sees. A *layout* gives every covered cell a mine or none so
//! that all clues hold, and the total too if the position has one. Build a position in code, or
//! [`read`] it from text; to count a row too long to hold, [`scan`] it.
//!
//! ```
//! use boardmath::{Budget, mines::Position};
//!
//! let position: Position = "?1?1?".parse()?;
//! let count = position.count(None, &Budget::default())?;
//! assert_eq!(count.to_string(), "2");
//! # Ok::<(), boardmath::Error>(())
//! ```

mod classes;
mod count;
mod countable;
mod deduction;
mod fill;
mod game;
mod generate;
mod grid;
mod heat_map;
mod layout;
mod line;
mod minefield;
mod odds;
mod play;
mod position;
mod read;
mod size;
mod tile;

pub use count::Count;
pub use countable::Countable;
pub use deduction::Logic;
pub use fill::Filler;
pub use game::{Game, Outcome};
pub use generate::{Generator, LayoutFormat, Puzzle, StartedLayout, Verdict, read_layouts};
pub use layout::Layout;
pub use odds::Odds;
pub use play::{Alternative, Autoplay, Effort, Hint, Nudge, Opening, WinRate};
pub use position::Position;
pub use read::{Legend, ReadOptions, count_field, read, scan};
pub use size::Size;
pub use tile::Tile;

pub use crate::cell::Cell;
pub use crate::conflict::Conflict;
