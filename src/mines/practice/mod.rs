//! Small positions with a safe cell to find.
//!
//! An [`Exercise`] is one of the [`crops`] round a hint's proof, in which the hint has the same
//! pattern and nothing easier finds a safe cell. A [`series`] takes its proofs from games that are
//! played for it. One from a player's own game names its [`source`].

mod crops;
mod exercise;
mod series;
mod source;

pub use self::exercise::Exercise;
pub use self::series::Practice;
pub use self::source::{GameMove, GameName};
