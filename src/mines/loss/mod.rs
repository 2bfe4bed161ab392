//! Why a game was lost.
//!
//! A [`gamble`] is a move that may open a mine, weighed against the hint. The [`cause`] of a loss
//! follows from that of the last move.

mod cause;
mod gamble;

pub use self::cause::{Loss, LossCause};
#[cfg(feature = "replays")]
pub(crate) use self::gamble::Gamble;
