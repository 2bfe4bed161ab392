//! Minesweeper, in the folders of `src/mines/`.

mod format;
mod generate;
mod hint;
mod model;
mod play;
pub(crate) mod review;
#[cfg(feature = "image")]
pub(crate) mod screenshot;
mod solve;
