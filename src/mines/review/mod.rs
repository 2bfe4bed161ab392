//! Judging a game that has been played.
//!
//! A [`file`](mod@file) holds games. Each is read as a [`replay`]: a record with its clicks, which
//! the [`mouse`] makes from the file's events. Its [`report`] has [`figures`] of speed, from the
//! layout's [`openings`] and its [`zini`], and [`verdicts`] on the moves. A guess is weighed by
//! [`loss`](crate::mines::loss). [`wording`] prints a review, and [`totals`] sums several.
//! [`export`] writes a record as a replay.

mod export;
mod figures;
mod file;
mod mouse;
mod openings;
mod replay;
mod report;
mod totals;
mod verdicts;
mod wording;
mod zini;

pub use self::figures::Figures;
pub use self::file::ReplayFile;
pub use self::replay::Replay;
pub use self::report::Review;
pub use self::totals::{Losses, ReviewTotals, Wins};
pub use self::verdicts::{MoveVerdict, ReviewedGuess, ReviewedMove};
pub(crate) use self::wording::cause_name;
