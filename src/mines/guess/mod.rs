//! Choosing a guess, for hints and for self-play alike. Nothing here is ever given a layout.
//!
//! The [`policy`] searches the [`endgame`] in full where it can, takes a [`fifty_fifty`] that
//! cannot be avoided, and otherwise makes a [`lookahead`] of one move from each of the
//! [`candidates`], to give it a [`rating`].

mod candidates;
mod effort;
mod endgame;
mod fifty_fifty;
mod lookahead;
mod policy;
mod rating;
#[cfg(test)]
mod tests;

pub use self::effort::Effort;
pub(crate) use self::lookahead::RARE;
pub(crate) use self::policy::{Grounds, Guess, best_guesses, rate, win_chance};
pub(crate) use self::rating::{Difference, Measure, Rating};
