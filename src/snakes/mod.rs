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

mod board;
mod chain;
mod design;
mod die;
mod draw;
mod game;
mod jump_table;
mod matrix;
mod read;
mod route;
mod rules;
mod search;
mod square_set;
mod stats;
mod winding;

pub use board::{Board, Jump};
pub use design::{Design, DesignOptions, design};
pub use die::Die;
pub use draw::{DrawOptions, Paper};
pub use game::{Game, Move};
pub use read::{BoardFormat, ReadOptions, read};
pub use route::{Blockage, Solution};
pub use rules::{Overshoot, RuleOverrides, Rules};
pub use stats::{Detail, JumpDetail, SquareDetail, Stats, StatsOptions};
