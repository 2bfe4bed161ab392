//! Judging a game that has been played.
//!
//! A [`file`](mod@file) holds games. Each is read as a [`replay`]: a record with its clicks, which the
//! [`mouse`] makes from the file's events. Its [`report`] has [`figures`] of speed and [`verdicts`]
//! on the moves.

mod export;
mod figures;
mod file;
mod mouse;
mod replay;
mod report;
mod terrain;
mod totals;
mod verdicts;
mod wording;
mod zini;

pub use self::figures::Figures;
pub use self::file::ReplayFile;
pub use self::replay::Replay;
pub use self::report::Review;
pub use self::totals::ReviewTotals;
pub use self::verdicts::{MoveVerdict, ReviewedGuess, ReviewedMove};
