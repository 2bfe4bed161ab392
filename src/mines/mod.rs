//! Minesweeper.
//!
//! A [`Position`] is what a player sees. A *layout* gives every covered cell a mine or none so
//! that all clues hold, and the total too if the position has one. Build a position in code, or
//! [`read`] it from text or a [`Screenshot`]; to count a row too long to hold, [`scan`] it. To play
//! a game, start at [`Record`]; to review one, at [`Replay`]; to learn from several, at [`Summary`]
//! or [`Practice`]; to write a bot, at [`Player`].
//!
//! ```
//! use boardmath::{Budget, mines::Position};
//!
//! let position: Position = "?1?1?".parse()?;
//! let count = position.count(None, &Budget::default())?;
//! assert_eq!(count.to_string(), "2");
//! # Ok::<(), boardmath::Error>(())
//! ```

mod cases;
#[cfg(feature = "replays")]
mod coach;
mod draw;
mod format;
mod generate;
mod guess;
mod hint;
mod logic;
mod loss;
mod model;
mod play;
mod practice;
#[cfg(feature = "replays")]
mod review;
#[cfg(feature = "screenshots")]
mod screenshot;
mod solve;

pub use cases::{cases, read_case, test_set, validate};
#[cfg(feature = "replays")]
pub use coach::{Advice, Coach, Missed, Pause, Summary};
#[cfg(feature = "replays")]
pub use format::replay::Mode;
pub use format::{
    Grids, LayoutFormat, LayoutOptions, Legend, ReadOptions, StartedLayout, count_field, read,
    read_layouts, scan, scan_field,
};
pub use generate::{Generator, Verdict};
pub use guess::Effort;
pub use hint::{Alternative, Group, Hint, HintOptions, Nudge, Pattern, Rule, Step};
pub use loss::{Loss, LossCause};
pub use model::{
    Cell, Conflict, Density, Layout, Logic, Position, Puzzle, Side, Sides, Size, Tile,
};
pub use play::{
    Action, Autoplay, ForcedGuess, Game, Move, Opening, Outcome, Player, Record, WeightedRate,
    WinRate,
};
pub use practice::{Exercise, GameMove, GameName, Practice};
#[cfg(feature = "replays")]
pub use review::{
    Figures, Losses, MoveVerdict, Replay, ReplayFile, Review, ReviewTotals, ReviewedGuess,
    ReviewedMove, Wins,
};
#[cfg(feature = "screenshots")]
pub use screenshot::{Marks, Screenshot};
pub use solve::{
    Chain, Count, CountOptions, Countable, Explanation, Filler, Layouts, Odds, Product,
};
