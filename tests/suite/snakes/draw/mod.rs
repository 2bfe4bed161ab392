//! Pictures of a board.

mod board;
mod sheet;
