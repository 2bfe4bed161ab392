//! What the library tells its caller in words: errors and notes.
//!
//! An [`Error`] or a [`Note`] has a stable [`Code`] and a [`Phrase`]: a list of text and of the
//! [`Setting`]s that would help, which each front end joins with its own names for them. An error
//! may also say where the fault lies: at a [`Place`] in a text, or in a [`Conflict`] among the
//! [`Cell`]s of a Minesweeper grid. [`english`] has the small words that all messages use.

mod cell;
mod code;
mod conflict;
pub(crate) mod english;
mod error;
mod note;
mod phrase;
mod place;
mod setting;

pub use self::cell::Cell;
pub(crate) use self::code::Code;
pub use self::code::ErrorKind;
pub use self::conflict::Conflict;
pub use self::error::{Error, Result};
pub use self::note::{Note, Parsed};
pub use self::phrase::Part;
pub(crate) use self::phrase::{Phrase, phrase};
pub use self::place::Place;
pub use self::setting::Setting;
