//! Snakes and Ladders. Each `saved` is a game in the stored format.

mod board;
mod design;
mod route;
mod rules;
mod stats;
