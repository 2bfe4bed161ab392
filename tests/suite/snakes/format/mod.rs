//! Reading and writing boards.

mod board_file;
mod forms;
mod matrix;
mod statements;
