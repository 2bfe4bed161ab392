//! From a picture of a game to a position.
//!
//! [`lattice`] finds the cells, [`glyphs`] names what is drawn in each, and [`blanks`] tells which of
//! the empty ones are covered. [`cells`] puts those together, [`sight`] picks the grid that is a
//! board, and [`reading`] checks the result against the rules.

mod blanks;
mod cells;
mod counter;
mod cut;
#[cfg(feature = "image")]
mod decode;
mod floats;
mod glyphs;
mod grid;
mod lattice;
mod picture;
mod plausible;
mod reading;
mod regions;
mod rim;
mod sight;
mod total;

pub use self::cut::Side;
pub use self::reading::Screenshot;
