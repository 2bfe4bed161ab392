//! Snakes and Ladders.
//!
//! A [`Board`] and its [`Rules`] make a [`Game`], which answers the questions. Build one in code,
//! or [`read`] it from any of the forms that people write boards in.
//!
//! ```
//! use boardmath::snakes::{Board, Game, Rules};
//!
//! let board = Board::new(36, [(2, 15), (14, 35), (17, 13)])?;
//! let game = Game::new(board, Rules::starting_on(1))?;
//! assert_eq!(game.fewest_rolls(), Some(4));
//! # Ok::<(), boardmath::Error>(())
//! ```

// `model` holds the validated values, which `format` reads and writes. `route` finds the fewest
// rolls. `chain` solves one token's game as a Markov chain, `bump` a race in which tokens meet, and
// `stats` turns those into the length of a game. `design`, `draw` and `cases` are built on those.
mod bump;
mod cases;
mod chain;
mod design;
mod draw;
mod format;
mod model;
mod route;
mod stats;

pub use cases::{MatrixForm, cases, read_case, test_set, validate};
pub use design::{Design, DesignOptions, design};
pub use draw::{DrawOptions, Paper};
pub use format::{BoardFormat, ReadOptions, read, scan_matrix};
#[cfg(feature = "schema")]
pub(crate) use model::SavedRules;
pub use model::{Board, Die, Game, Jump, Move, Overshoot, RuleOverrides, Rules, ThirdAgain};
pub use route::{Blockage, Solution};
pub use stats::{Detail, JumpDetail, Race, SquareDetail, Stats, StatsOptions, StatsTable};
