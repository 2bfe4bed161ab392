//! From a picture of a game to a position.
//!
//! `decode` turns a file into pixels, and [`picture`] samples them. [`lattice`] finds each
//! [`grid`] that could be a board. In a grid, [`glyphs`] names what is drawn in each cell, and
//! [`blanks`] tells which empty [`regions`] are covered by the look of each cell's [`rim`].
//! [`cells`] joins the two into tiles. [`raw_reading`] keeps the first grid that is a [`plausible`]
//! game, with its mine [`counter`] and the sides that are [`cut`] off. [`reading`] adds the mine
//! [`total`] and checks the result against the rules.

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
mod raw_reading;
mod reading;
mod regions;
mod rim;
mod total;

pub use self::cut::Side;
pub use self::reading::Screenshot;
