//! A played game, from a file or from a [`Record`].

use super::mouse::{Clicks, Mouse};
use crate::limits;
use crate::message::english::printable;
use crate::message::{Code, Error, Note, Parsed, Place, Result};
use crate::mines::format::replay::{self, Mode, Recording, Wholeness};
use crate::mines::play::{Action, Outcome, Record};
use crate::text::Document;

/// A file's own figure for a game's length can be this many milliseconds past its last event.
const CLOCK_SLACK: u64 = 50;

/// A game as it was played: its moves, and the clicks and the time that they took.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::mines::{Effort, Replay};
///
/// let file = "Width: 3\nHeight: 2\nBoard:\n00*\n000\n\
///             0.0 lc (8 8)\n0.1 lr (8 8)\n2.5 lc (40 24)\n2.6 lr (40 24)\n";
/// let replay = Replay::read(file.as_bytes(), "game.rawvf")?.value;
/// let review = replay.review(Effort::Normal, &Budget::default())?;
/// assert_eq!((review.won, review.time, review.survival), (true, Some(2.5), Some(0.5)));
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    record: Record,
    pub(super) mode: Mode,
    pub(super) clicks: Clicks,
    /// From the first opened cell to the end.
    pub(super) time_ms: Option<u64>,
}

impl Replay {
    /// The largest file that [`Replay::read`] takes: 64 MiB.
    pub const MOST_BYTES: usize = limits::REPLAY_BYTES;

    /// Reads an AVF, EVF, MVF, RMV or RAWVF `file`, or a [`Record`] in JSON. Three of those have no
    /// signature, so the file's `name` gives a better error for a damaged one. It may be empty.
    ///
    /// Also fails for a game under other rules that cannot be followed under the ordinary ones.
    pub fn read(file: &[u8], name: &str) -> Result<Parsed<Self>> {
        if file.len() > Self::MOST_BYTES {
            let problem = "the replay is over the limit of 64 MiB";
            return Err(Error::new(Code::TooLarge, problem, "check that it is a replay"));
        }
        if file.is_empty() {
            return Err(Error::new(Code::NoData, "the file is empty", "give a replay"));
        }
        let extension = name.rsplit_once('.').map_or("", |(_, end)| end).to_ascii_lowercase();
        // The start shows that a file is binary, which saves decoding all of it.
        let start = &file[..file.len().min(256)];
        match Document::decode(start).and_then(|_| Document::decode(file)) {
            Ok(document) if document.text().trim_start().starts_with('{') => {
                Ok(Parsed::with_notes(read_record(document.text())?.into(), []))
            }
            Ok(document) if extension == "rawvf" || replay::is_rawvf(document.text()) => {
                let recording = replay::read_rawvf(document.text());
                recording.and_then(Self::from_recording).map_err(|error| document.locate(error))
            }
            _ => Self::from_recording(replay::read_binary(file, &extension)?),
        }
    }

    /// The layout and the moves. Clicks that changed nothing are not among them.
    pub fn record(&self) -> &Record {
        &self.record
    }

    fn from_recording(recording: Recording) -> Result<Parsed<Self>> {
        let mouse = Mouse::play(&recording);
        let mode = recording.mode;
        let outcome = mouse.record.game().outcome();
        if outcome != Some(Outcome::Won) {
            check_rules(&recording)?;
        }
        let events_time = mouse.elapsed(recording.last_time);
        let mut warnings = Vec::new();
        match recording.wholeness {
            _ if outcome.is_some() => {}
            Wholeness::Marked => {}
            Wholeness::Lasting(time) if time <= events_time + CLOCK_SLACK => {}
            Wholeness::Lasting(_) | Wholeness::Suspect => return Err(recording.cut_off),
            Wholeness::Unknown => {
                let message = "the game is unfinished, so the file may have been cut off";
                warnings.push(Note::warning(Code::CutOff, message));
            }
        }
        if recording.claims_win && outcome != Some(Outcome::Won) {
            let message = "the file says that the game was won, but its clicks do not win it";
            warnings.push(Note::warning(Code::BadValue, message));
        }
        let last_move_time = mouse.record.moves().last().and_then(|last| last.time_ms);
        let time_ms =
            if outcome.is_some() { last_move_time } else { mouse.start.and(Some(events_time)) };
        let replay = Self { record: mouse.record, mode, clicks: mouse.clicks, time_ms };
        Ok(Parsed::with_notes(replay, warnings))
    }
}

/// For a game that its clicks do not win, which under other rules may not be how it ended.
fn check_rules(recording: &Recording) -> Result<()> {
    let problem = match recording.mode {
        Mode::Recursive => "the game has recursive chords or flags, whose rules are not known here",
        Mode::MovingMines if recording.claims_win => {
            "the game moved its mines, and its win cannot be followed on the layout in the file"
        }
        _ => return Ok(()),
    };
    Err(Error::new(Code::UnknownRules, problem, "review a game in another mode"))
}

/// Each move counts as one click, and the time is known if the moves have theirs.
impl From<Record> for Replay {
    fn from(record: Record) -> Self {
        let count = |action| record.moves().iter().filter(|made| made.action == action).count();
        let clicks = Clicks {
            left: count(Action::Open),
            right: count(Action::Flag),
            double: count(Action::Chord),
        };
        let time_ms = record.moves().last().and_then(|&last| record.clock()(last));
        Self { record, mode: Mode::Standard, clicks, time_ms }
    }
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
