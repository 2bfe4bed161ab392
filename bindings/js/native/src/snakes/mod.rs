//! Snakes and Ladders. Each `saved` is a game in the stored format.
//!
//! [`board`] reads, edits and draws one, and [`design`] makes one; both take [`rules`]. [`route`] and
//! [`stats`] answer questions about it.

mod board;
mod design;
mod route;
mod rules;
mod stats;
