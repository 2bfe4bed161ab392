//! A played game, from a file or from a [`Record`].

use super::mouse::{Clicks, Mouse};
use crate::message::{Code, Error, Result};
use crate::mines::format::replay::{EndMarker, Mode, Recording, StatedResult};
use crate::mines::play::{Action, Outcome, Record};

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
    /// Whether `clicks` lacks those that changed nothing, as they were not saved.
    pub(super) has_only_moves: bool,
    /// The milliseconds from the first opened cell to the end.
    pub(super) time_ms: Option<u64>,
}

impl Replay {
    /// The layout and the moves. Clicks that changed nothing are not among them.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether its rules are near enough to the ordinary ones for its moves to be judged.
    pub(crate) fn has_verdicts(&self) -> bool {
        self.mode.has_verdicts()
    }

    pub(super) fn from_recording(recording: Recording) -> Result<Self> {
        let mouse = Mouse::play(&recording)?;
        let outcome = mouse.record.game().outcome();
        if outcome != Some(Outcome::Won) {
            check_rules(&recording)?;
        }
        let events_time = mouse.elapsed(recording.last_time);
        let is_whole = match recording.end_marker {
            _ if outcome.is_some() => true,
            EndMarker::Marked => true,
            EndMarker::Duration(time) => {
                time <= events_time + CLOCK_SLACK && !mouse.has_button_down()
            }
            EndMarker::Absent => false,
        };
        check_result(recording.stated_result, outcome)?;
        if !is_whole {
            return Err(recording.cut_off);
        }
        let last_move_time = mouse.record.moves().last().and_then(|last| last.time_ms);
        let time_ms =
            if outcome.is_some() { last_move_time } else { mouse.start.and(Some(events_time)) };
        Ok(Self {
            mode: recording.mode,
            clicks: mouse.clicks,
            has_only_moves: recording.has_only_moves,
            time_ms: measured(time_ms, &mouse.record),
            record: mouse.record,
        })
    }
}

/// Fails if a game that its clicks do not win may have had other rules. A win shows every clue, and
/// that the clicks were followed rightly. Anything else may not be what the player saw, or how the
/// game ended.
fn check_rules(recording: &Recording) -> Result<()> {
    let problem = match recording.mode {
        Mode::MovingMines if recording.stated_result == Some(StatedResult::Won) => {
            "the game moved its mines, and its win cannot be followed on the layout in the file"
        }
        _ if recording.may_have_changed_clues => {
            "in this mode a guess can add or move a mine, so the file does not show which clues \
             the player saw"
        }
        Mode::Recursive => "the game has recursive chords or flags, whose rules are not known here",
        Mode::Unknown => "the game is in a mode whose rules are not known here",
        _ => return Ok(()),
    };
    Err(Error::new(Code::UnknownRules, problem, "review a win, or a game in another mode"))
}

fn check_result(stated: Option<StatedResult>, played: Option<Outcome>) -> Result<()> {
    let problem = match (stated, played) {
        (Some(StatedResult::Won), None | Some(Outcome::Lost(_))) => {
            "the file says that the game was won, but its clicks do not win it"
        }
        (Some(StatedResult::Lost), None | Some(Outcome::Won)) => {
            "the file says that the game was lost, but its clicks open no mine"
        }
        _ => return Ok(()),
    };
    let remedy = "use another copy of the file, or a game under the ordinary rules";
    Err(Error::new(Code::BadValue, problem, remedy))
}

/// `time_ms`, unless the game was not timed: RAWVF then has 0 for each of several moves that opened
/// cells.
fn measured(time_ms: Option<u64>, record: &Record) -> Option<u64> {
    let mut opening_moves = record.moves().iter().filter(|made| made.action != Action::Flag);
    time_ms.filter(|&time| time > 0 || opening_moves.nth(1).is_none())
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
        let time_ms = measured(time_ms, &record);
        Self { record, mode: Mode::Standard, clicks, has_only_moves: true, time_ms }
    }
}
