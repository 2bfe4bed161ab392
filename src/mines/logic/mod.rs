//! What follows from one clue or from two, kept up to date as cells are settled.
//!
//! [`Knowledge`] holds what is known, with each cell's [`neighbours`] as a mask, and [`setup`]
//! makes it from a position. The rules in [`singles`] and [`pairs`] add to it, and tell an
//! [`Observer`] what they do.

mod knowledge;
mod neighbours;
mod observer;
mod pairs;
mod setup;
mod singles;
#[cfg(test)]
mod tests;

pub(crate) use self::knowledge::{Contradiction, Knowledge, State};
pub(crate) use self::neighbours::{PATCH, steps};
pub(crate) use self::observer::{Observer, Reason};
