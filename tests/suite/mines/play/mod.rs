//! Games, their records, and playing them.

mod autoplay;
mod game;
mod growth;
mod player;
mod record;
