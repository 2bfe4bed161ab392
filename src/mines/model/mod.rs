//! The values that every other part of Minesweeper works on.
//!
//! A [`Position`] is what a player sees: a [`Tile`] in each [`Cell`]. A [`Layout`] is where the
//! mines really are, a [`Size`] says what to deal, and a [`Puzzle`] is a layout that needs no
//! guess. A [`Conflict`] tells why no layout fits a position. [`saved`] has the serde forms that
//! need checking.

mod cell;
mod conflict;
mod layout;
mod position;
mod puzzle;
mod saved;
mod size;
mod tile;

pub use self::cell::Cell;
pub use self::conflict::Conflict;
pub use self::layout::Layout;
pub(crate) use self::layout::{FlagRule, START_LINE};
pub use self::position::Position;
pub use self::puzzle::{Logic, Puzzle};
pub use self::size::Size;
pub(crate) use self::size::{check_size, off_grid, too_many_cells};
pub use self::tile::Tile;
pub(crate) use self::tile::code;
