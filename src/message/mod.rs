//! What the library tells its caller in words: errors and notes. Nothing here knows either game.

mod code;
pub(crate) mod english;
mod error;
mod note;
mod phrase;
mod place;
mod setting;

pub(crate) use self::code::Code;
pub use self::code::ErrorKind;
pub(crate) use self::error::Evidence;
pub use self::error::{Error, Result};
pub use self::note::{Note, Parsed};
pub(crate) use self::phrase::{Phrase, phrase};
pub use self::place::Place;
pub use self::setting::Setting;
