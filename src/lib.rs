//! Exact answers about two board games.
//!
//! ```
//! use boardmath::{Modulus, mines, snakes};
//!
//! // The fewest rolls that finish a Snakes and Ladders board (LeetCode 909).
//! let game: snakes::Game = "[[-1, -1], [-1, 3]]".parse()?;
//! assert_eq!(game.fewest_rolls(), Some(1));
//!
//! // The ways to complete a Minesweeper field (Codeforces 404D).
//! let count = mines::count_field(b"?01???", Some(Modulus::default()))?;
//! assert_eq!(count.layouts().to_u64(), Some(4));
//! # Ok::<(), boardmath::Error>(())
//! ```
//!
//! Start at [`snakes`] or [`mines`]. In both, text is read into a validated value, and that value
//! answers questions with results that serialise to the JSON of the `boardmath` command.
//!
//! The library opens no file, prints nothing and reads no clock. Anything that can fail returns
//! an [`Error`] with the place and a remedy; anything that can run long takes a [`Budget`].
//! With `default-features = false` it leaves out the command, and builds for WebAssembly. The
//! features `replays`, `screenshots` and `image` then add those parts back.

// What only replays or screenshots use is left to the linker to drop.
#![cfg_attr(not(all(feature = "replays", feature = "screenshots")), allow(dead_code))]

mod budget;
mod limits;
mod message;
pub mod mines;
mod number;
mod saved;
#[cfg(feature = "schema")]
mod schema;
pub mod snakes;
mod support;
mod svg;
pub mod testing;
mod text;

pub use budget::{Budget, Progress};
pub use message::english::percent;
pub use message::{Error, ErrorKind, Note, Parsed, Part, Place, Result, Setting};
pub use number::{Fraction, Modulus, Natural};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct ManualExamples;

// Unit tests share the suite's plain versions and random boards, which use only public items.
#[cfg(test)]
extern crate self as boardmath;
#[cfg(test)]
#[allow(dead_code)]
#[path = "../tests/suite/helpers/mod.rs"]
mod helpers;
