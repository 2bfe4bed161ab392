//! The library and the command from outside, in one binary so that it links once. The folders mirror
//! those of `src/`.

#[cfg(feature = "cli")]
mod command;
mod helpers;
mod manual;
mod mines;
mod saved;
mod snakes;
mod testing;
