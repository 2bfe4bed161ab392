//! From a picture of a game to a position.
//!
//! `decode` turns a file into pixels, and [`picture`] samples them. [`lattice`] finds each
//! [`grid`] that could be a board. In a grid, [`glyphs`] names what is drawn in each cell, and
//! [`blanks`] tells which empty [`regions`] are covered by the look of each cell's [`rim`].
//! [`cells`] joins the two into tiles, and asks where there may be a [`hidden_flag`].
//! [`raw_reading`] keeps the first grid that is a [`plausible`]
//! game, with its red [`counter`], the numbers in the [`text`] round it and the sides that may be
//! [`cut`] off. [`reading`] adds the mine [`total`] and checks the result against the rules.
//! [`marks`] draws an answer back on the picture.

mod blanks;
mod cells;
mod counter;
mod cut;
#[cfg(feature = "image")]
mod decode;
mod floats;
mod glyphs;
mod grid;
mod hidden_flag;
mod lattice;
mod marks;
mod picture;
mod plausible;
mod raw_reading;
mod reading;
mod regions;
mod rim;
mod text;
mod total;

pub use self::marks::Marks;
pub use self::reading::Screenshot;
