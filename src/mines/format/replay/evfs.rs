//! EVFS, from Metasweeper: a list of games, each an EVF file with a name and a checksum.

use std::ops::Range;

use super::bytes::Bytes;
use super::evf;
use super::recording::Recording;
use crate::budget::Meter;
use crate::limits;
use crate::message::{Code, Error, Result};

/// Where each game lies in the `file`. There is at least one.
pub(crate) fn games(file: &[u8]) -> Result<Vec<Range<usize>>> {
    let mut bytes = Bytes::new(file, "EVFS");
    let version = bytes.byte()?;
    if version != 0 {
        return Err(bytes.unknown_version(1, version.into()));
    }
    let checksum_length = bytes.number(2)? as usize;
    let mut games = Vec::new();
    while !bytes.rest().is_empty() {
        if games.len() == limits::REPLAY_GAMES {
            let problem = format!("the file holds over {} games", limits::REPLAY_GAMES);
            return Err(Error::new(Code::TooLarge, problem, "save them in several files"));
        }
        // The name.
        bytes.skip_past(0, 1)?;
        let length = bytes.number(4)? as usize;
        if length == 0 {
            return Err(bytes.damaged(4, "a game is empty"));
        }
        let start = bytes.offset();
        bytes.take(length)?;
        games.push(start..bytes.offset());
        bytes.take(checksum_length)?;
    }
    if games.is_empty() {
        return Err(Error::new(Code::NoData, "the EVFS file holds no game", "give a replay"));
    }
    Ok(games)
}

/// Reads one of the [`games`]. An error's offset counts from the start of the whole `file`.
pub(crate) fn read<'a>(
    file: &[u8],
    game: Range<usize>,
    meter: &'a Meter<'a>,
) -> Result<Recording<'a>> {
    let mut bytes = Bytes::new(file, "EVF");
    bytes.take(game.start)?;
    evf::read_from(bytes.section(game.len())?, meter)
}
