//! Games in progress. Only this folder holds mines that are hidden from a player.
//!
//! A person plays a [`Game`], and a [`Record`] adds its [`moves`]; [`saved`] has the serde forms of
//! both. The engine plays as a [`Player`], whose [`Deducer`] finds the safe cells. [`Autoplay`]
//! deals a [`HiddenField`] for it, and reports the games in [`played`] and [`rates`].

mod autoplay;
mod deducer;
mod game;
mod hidden_field;
mod moves;
mod played;
mod player;
mod rates;
mod record;
mod saved;

pub use self::autoplay::{Autoplay, Opening};
pub(crate) use self::deducer::Deducer;
pub use self::game::{Game, Outcome};
pub(crate) use self::hidden_field::HiddenField;
pub use self::moves::{Action, Move};
pub use self::played::ForcedGuess;
pub use self::player::Player;
pub use self::rates::{WeightedRate, WinRate};
pub use self::record::Record;
