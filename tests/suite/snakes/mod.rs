//! Snakes and Ladders, in the folders of `src/snakes/`.

mod budget;
mod design;
mod draw;
mod format;
mod model;
mod route;
pub(crate) mod stats;
