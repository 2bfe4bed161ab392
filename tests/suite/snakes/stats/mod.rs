//! The length of a game.

mod detail;
pub(crate) mod known;
mod race;
mod random;
