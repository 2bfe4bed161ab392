//! What a player can learn from several of their games.
//!
//! Each review has [`lessons`]: proofs that were passed over, and long waits. A [`Coach`] adds them
//! up into a [`summary`], which leads with [`advice`]. [`exercises`] makes puzzles of them.

mod advice;
mod exercises;
mod lessons;
mod summary;
mod tally;

pub use self::advice::Advice;
pub use self::summary::{Coach, Summary};
pub use self::tally::{Missed, Pause};
