//! Minesweeper. Each `saved` is the JSON of a position, a layout or a record.

mod autoplay;
mod game;
mod grid;
mod hint;
mod layout;
mod player;
mod position;
mod replay;
mod screenshot;
mod solve;

pub use self::grid::Cell;
