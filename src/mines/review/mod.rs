//! Judging a game that has been played.

mod loss;

pub use self::loss::{Loss, LossCause};
