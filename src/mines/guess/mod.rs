//! Choosing a guess, for hints and for self-play alike. Nothing here is ever given a layout.
//!
//! [`policy`] is the way in, and [`effort`] sets its limits. Given a [`situation`], it searches the
//! [`endgame`] in full where it can, or takes a [`fifty_fifty`] that cannot be avoided, alone or in
//! [`linked_cells`]. Otherwise it runs a [`lookahead`] of one move from each of the [`candidates`],
//! with a [`branch`] for each number that the cell can show. That gives each a [`rating`], which is
//! lowered in [`pockets`]. The first few in the [`ranking`] are played out on every layout if there
//! are few enough, and otherwise get a [`second_look`].

mod branch;
mod candidates;
mod effort;
mod endgame;
mod fifty_fifty;
mod linked_cells;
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
pub(crate) use self::lookahead::RARE_CHANCE;
pub(crate) use self::policy::{Grounds, Guess, best_guesses, rate, win_chance};
pub(crate) use self::rating::{Difference, Measure, Rating};

/// Chances this close are the same but for rounding.
pub(crate) const ROUNDING: f64 = 1e-9;
