//! Why a game was lost.
//!
//! A [`risky_move`] is one that may open a mine, weighed against the hint. The [`cause`] of a loss
//! follows from that of the last move.

mod cause;
mod risky_move;

pub use self::cause::{Loss, LossCause};
#[cfg(feature = "replays")]
pub(crate) use self::risky_move::RiskyMove;
