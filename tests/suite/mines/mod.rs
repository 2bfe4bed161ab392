//! Minesweeper, in the folders of `src/mines/`.

mod coach;
mod format;
mod generate;
mod hint;
mod loss;
mod model;
mod play;
mod practice;
#[cfg(feature = "replays")]
pub(crate) mod review;
#[cfg(feature = "image")]
pub(crate) mod screenshot;
mod solve;
mod view;
