//! Snakes and Ladders, in the folders of `src/snakes/`.

mod budget;
mod design;
mod draw;
mod format;
mod house_rules;
mod model;
mod route;
pub(crate) mod stats;
