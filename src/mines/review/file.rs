//! The games in a file, whatever its format.

use std::borrow::Cow;
use std::ops::Range;

use super::replay::Replay;
use crate::budget::{Budget, Meter, with_outgrown_blocks};
use crate::limits;
use crate::message::english::{counted, printable};
use crate::message::{Code, Error, Parsed, Place, Result};
use crate::mines::format::replay::{self, evfs};
use crate::mines::play::{Move, Record};
use crate::text::Document;

/// A file of one game or of several. Each is read by itself, so one that is refused spoils no other.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::mines::ReplayFile;
///
/// let bytes = br#"{"version":1,"rows":["..*"],"moves":[{"action":"open","cell":[1,1]}]}"#;
/// let file = ReplayFile::new(bytes, "game.json")?;
/// for index in 0..file.games() {
///     let replay = file.read(Some(index), &Budget::default())?;
///     assert_eq!(replay.record().moves().len(), 1);
/// }
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReplayFile<'a> {
    bytes: Cow<'a, [u8]>,
    /// The file name's extension, in lower case.
    extension: String,
    /// Where the games of an EVFS file lie. Any other file is one game.
    listed_games: Option<Vec<Range<usize>>>,
}

impl<'a> ReplayFile<'a> {
    /// The extensions of the formats that always hold one game.
    pub const ONE_GAME_EXTENSIONS: [&'static str; 6] =
        ["avf", "evf", "mvf", "rmv", "rawvf", "json"];

    /// Finds the games in an AVF, EVF, EVFS, MVF, RMV or RAWVF file, or in a [`Record`] in JSON. Most
    /// have no signature, so the file's `name` gives a better error for a damaged one. It may be empty.
    pub fn new(bytes: impl Into<Cow<'a, [u8]>>, name: &str) -> Result<Self> {
        let bytes = bytes.into();
        if bytes.len() > Replay::MOST_BYTES {
            let problem = "the replay is over the limit of 64 MiB";
            return Err(Error::new(Code::TooLarge, problem, "check that it is a replay"));
        }
        if bytes.is_empty() {
            return Err(Error::new(Code::NoData, "the file is empty", "give a replay"));
        }
        let extension = name.rsplit_once('.').map_or("", |(_, end)| end).to_ascii_lowercase();
        let listed_games = match extension.as_str() {
            "evfs" => Some(evfs::games(&bytes)?),
            known if Self::ONE_GAME_EXTENSIONS.contains(&known) => None,
            _ => evfs::games(&bytes).ok(),
        };
        Ok(Self { bytes, extension, listed_games })
    }

    /// How many games the file holds: one or more.
    pub fn games(&self) -> usize {
        self.listed_games.as_ref().map_or(1, Vec::len)
    }

    /// The game at `index`, from 0. With `None`, the file must hold only one.
    ///
    /// Fails for a damaged game, for one whose clicks and layout do not show for certain what the
    /// player saw and how it ended, and if its events do not fit in the budget's memory.
    pub fn read(&self, index: Option<usize>, budget: &Budget) -> Result<Replay> {
        let range = self.range(index)?;
        let meter = &mut budget.meter();
        if self.listed_games.is_none() {
            return self.read_whole(meter);
        }
        let replay = evfs::read(&self.bytes, range, meter).and_then(Replay::from_recording);
        replay.map_err(|error| match index.filter(|_| self.games() > 1) {
            Some(index) => error.in_part(&format!("game {}", index + 1)),
            None => error,
        })
    }

    /// The game that [`ReplayFile::read`] would read, as a file of its own.
    pub fn game_bytes(&self, index: Option<usize>) -> Result<&[u8]> {
        Ok(&self.bytes[self.range(index)?])
    }

    fn range(&self, index: Option<usize>) -> Result<Range<usize>> {
        let code = match (index, self.games()) {
            (None, 2..) => Code::SeveralItems,
            (Some(index), games) if index >= games => Code::BadValue,
            _ => {
                let listed = self.listed_games.as_ref();
                return Ok(
                    listed.map_or(0..self.bytes.len(), |all| all[index.unwrap_or(0)].clone())
                );
            }
        };
        let problem = format!("the file holds {}", counted(self.games(), "game"));
        Err(Error::new(code, problem, format!("give an `index` from 0 to {}", self.games() - 1)))
    }

    fn read_whole(&self, meter: &mut Meter) -> Result<Replay> {
        // The start shows that a file is binary, which saves decoding all of it.
        let start = &self.bytes[..self.bytes.len().min(256)];
        if Document::decode(start).is_ok() {
            let copies = decoded_bytes(&self.bytes);
            meter.check_memory(copies as u64)?;
            if let Some(replay) = meter.while_holding(copies, |meter| self.read_text(meter))? {
                return Ok(replay);
            }
        }
        Replay::from_recording(replay::read_binary(&self.bytes, &self.extension, meter)?)
    }

    /// Reads a saved game or RAWVF. `None` if the file is neither.
    fn read_text(&self, meter: &Meter) -> Result<Option<Replay>> {
        let Ok(document) = Document::decode(&self.bytes) else { return Ok(None) };
        let text = document.text();
        if text.trim_start().starts_with('{') {
            // Each move has an action, and is held once as it is parsed and once as it is played.
            let moves = text.matches("\"action\"").count();
            meter.check_memory(with_outgrown_blocks(2 * moves * size_of::<Move>()) as u64)?;
            return Ok(Some(read_record(text)?.into()));
        }
        if self.extension != "rawvf" && !replay::is_rawvf(text) {
            return Ok(None);
        }
        let replay = replay::read_rawvf(text, meter).and_then(Replay::from_recording);
        replay.map(Some).map_err(|error| document.locate(error))
    }
}

impl Replay {
    /// The largest file that can be read: 64 MiB.
    pub const MOST_BYTES: usize = limits::REPLAY_BYTES;

    /// Reads a `file` of one game, as a [`ReplayFile`] does under the default budget.
    pub fn read(file: &[u8], name: &str) -> Result<Parsed<Self>> {
        let replay = ReplayFile::new(file, name)?.read(None, &Budget::default())?;
        Ok(Parsed::with_notes(replay, []))
    }
}

/// The most memory that decoding takes. Text that is not ASCII is copied twice, and each byte that
/// is not can become three.
fn decoded_bytes(file: &[u8]) -> usize {
    if file.is_ascii() {
        return 0;
    }
    2 * (file.len() + 2 * file.iter().filter(|byte| !byte.is_ascii()).count())
}

fn read_record(json: &str) -> Result<Record> {
    serde_json::from_str(json).map_err(|error| {
        let code = if error.is_eof() { Code::Missing } else { Code::BadValue };
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        let cause: String = cause.chars().map(printable).collect();
        let fault =
            Error::new(code, format!("this is not a saved game ({cause})"), "save the game again");
        match error.line() {
            0 => fault,
            line => fault.placed(Place::new(line as u64, error.column().max(1) as u64, "", "")),
        }
    })
}
