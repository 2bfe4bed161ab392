//! The files in which Minesweeper programs record a game. Each is read into a [`Recording`].

mod avf;
mod bytes;
mod evf;
mod mode;
mod mvf;
mod rawvf;
mod recording;
mod rmv;

pub use self::mode::Mode;
pub(crate) use self::rawvf::{is_rawvf, read as read_rawvf, write as write_rawvf};
pub(crate) use self::recording::{Button, Event, Input, Recording, Wholeness};
use crate::message::{Code, Error, Result};

/// Reads any format but RAWVF. Those without a signature are known by the `extension` of the
/// file's name, in lower case, or else are tried in turn.
pub(crate) fn read_binary(file: &[u8], extension: &str) -> Result<Recording> {
    match extension {
        _ if file.starts_with(rmv::SIGNATURE) => rmv::read(file),
        _ if file.starts_with(mvf::SIGNATURE) => mvf::read(file),
        "avf" => avf::read(file),
        "evf" => evf::read(file),
        "mvf" => mvf::read(file),
        "rmv" => rmv::read(file),
        _ => [avf::read, evf::read, mvf::read].iter().find_map(|read| read(file).ok()).ok_or_else(
            || {
                let remedy = "give an AVF, EVF, MVF, RMV or RAWVF file, or a saved game";
                Error::new(Code::WrongFormat, "this is not a replay", remedy)
            },
        ),
    }
}
