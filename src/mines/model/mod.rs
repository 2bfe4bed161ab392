//! The values that every other part of Minesweeper works on.
//!
//! A [`Position`] is what a player sees: a [`Tile`] in each [`Cell`]. A [`Layout`] is where the
//! mines really are, a [`Size`] says what to deal, and a [`Puzzle`] is a layout that needs no
//! guess. A [`Conflict`] tells why no layout fits a position. [`saved`] has the serde forms that
//! need checking.
//!
//! A position from a picture may show only part of its game. It then has cut [`Sides`], unsure
//! cells, or a [`MineCount`] that is no total, such as a [`Density`]. It is solved as a [`Padded`] one.

mod cell;
mod conflict;
mod density;
mod layout;
mod mine_count;
mod padded;
mod position;
mod puzzle;
mod saved;
mod sides;
mod size;
mod tile;

pub use self::cell::Cell;
pub use self::conflict::Conflict;
pub use self::density::Density;
pub use self::layout::Layout;
pub(crate) use self::layout::{FlagRule, START_LINE};
pub(crate) use self::mine_count::{MineCount, StatedMines};
pub(crate) use self::padded::Padded;
pub use self::position::Position;
pub use self::puzzle::{Logic, Puzzle};
pub use self::sides::{Side, Sides};
pub use self::size::Size;
pub(crate) use self::size::{check_size, off_grid, too_many_cells};
pub use self::tile::Tile;
pub(crate) use self::tile::code;
