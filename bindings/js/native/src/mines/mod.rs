//! Minesweeper. Each `saved` is the JSON of a position, a layout or a record.
//!
//! [`position`], [`solve`], [`hint`] and [`layout`] are functions on those. [`game`], [`player`],
//! [`autoplay`] and [`replay`] each hold a value here between calls. [`coaching`] takes several
//! replays. [`grid`] has the arguments that all take.

mod autoplay;
mod coaching;
mod game;
mod grid;
mod hint;
mod layout;
mod player;
mod position;
mod replay;
mod screenshot;
mod solve;
