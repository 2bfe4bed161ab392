//! The files in which Minesweeper programs record a game.
//!
//! Each format has a file, whose reader gives a [`Recording`] with the [`Mode`] of its game. The
//! binary ones take their fields from [`bytes`]. An [`evfs`] file is a list of EVF files.

mod avf;
mod bytes;
mod evf;
pub(crate) mod evfs;
mod mode;
mod mvf;
mod rawvf;
mod recording;
mod rmv;

pub use self::mode::Mode;
pub(crate) use self::rawvf::{is_rawvf, read as read_rawvf, write as write_rawvf};
pub(crate) use self::recording::{Button, EndMarker, Event, Input, Recording, StatedResult};
use crate::budget::Meter;
use crate::message::{Code, Error, Result};

/// Reads one game in any format but RAWVF. Those without a signature are known by the `extension`
/// of the file's name, in lower case, or else are tried in turn.
pub(crate) fn read_binary<'a>(
    file: &[u8],
    extension: &str,
    meter: &'a Meter<'a>,
) -> Result<Recording<'a>> {
    match extension {
        _ if file.starts_with(rmv::SIGNATURE) => rmv::read(file, meter),
        _ if file.starts_with(mvf::SIGNATURE) => mvf::read(file, meter),
        "avf" => avf::read(file, meter),
        "evf" => evf::read(file, meter),
        "mvf" => mvf::read(file, meter),
        "rmv" => rmv::read(file, meter),
        _ => read_unnamed(file, meter),
    }
}

fn read_unnamed<'a>(file: &[u8], meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    for read in [avf::read, evf::read, mvf::read] {
        match read(file, meter) {
            Err(error) if !error.is(Code::OutOfMemory) && !error.is(Code::SeveralItems) => {}
            outcome => return outcome,
        }
    }
    let remedy = "give an AVF, EVF, EVFS, MVF, RMV or RAWVF file, or a saved game";
    Err(Error::new(Code::WrongFormat, "this is not a replay", remedy))
}
