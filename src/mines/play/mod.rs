//! Choosing moves.
//!
//! [`hint`] and [`autoplay`] share one policy for guesses, in [`guess`]. It searches the
//! [`endgame`] in full where it can, takes [`coin_toss`]es that cannot be avoided, and otherwise
//! looks one move ahead in [`lookahead`]. None of it is ever given a layout.

mod autoplay;
mod coin_toss;
mod effort;
mod endgame;
mod guess;
mod hint;
mod lookahead;
mod proof;
mod wording;

pub use autoplay::{Autoplay, Opening, WinRate};
pub use effort::Effort;
pub use hint::{Alternative, Hint, Nudge};
