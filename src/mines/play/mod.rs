//! Games in progress. Only this folder holds mines that are hidden from a player.

mod autoplay;
mod deduction;
mod game;
mod hidden_field;
mod moves;
mod played;
mod player;
mod rates;
mod record;
mod saved;

pub use self::autoplay::{Autoplay, Opening};
pub(crate) use self::deduction::Deduction;
pub use self::game::{Game, Outcome};
pub(crate) use self::hidden_field::HiddenField;
pub use self::moves::{Action, Move};
pub use self::played::ForcedGuess;
pub use self::player::Player;
pub use self::rates::{WeightedRate, WinRate};
pub use self::record::Record;
