//! Choosing a guess, for hints and for self-play alike. Nothing here is ever given a layout.
//!
//! The [`policy`] searches the [`endgame`] in full where it can, and takes a [`fifty_fifty`] that
//! cannot be avoided, alone or in [`chains`]. Otherwise a [`lookahead`] of one move from each of the
//! [`candidates`], over each [`branch`], gives it a [`rating`], which puts off [`pockets`]. The first
//! few in that [`ranking`] are played out on every layout if there are few enough, and otherwise get
//! a [`second_look`].

mod branch;
mod candidates;
mod chains;
mod effort;
mod endgame;
mod fifty_fifty;
mod lookahead;
mod pockets;
mod policy;
mod ranking;
mod rating;
mod second_look;
mod situation;
#[cfg(test)]
mod tests;

pub use self::effort::Effort;
pub(crate) use self::lookahead::RARE;
pub(crate) use self::policy::{Grounds, Guess, best_guesses, rate, win_chance};
pub(crate) use self::rating::{Difference, Measure, Rating};

/// Chances this close are the same but for rounding.
pub(crate) const ROUNDING: f64 = 1e-9;
