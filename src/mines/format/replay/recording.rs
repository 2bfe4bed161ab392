//! What every format of replay holds: a layout, and what the mouse did over it.

use super::mode::Mode;
use crate::budget::{Meter, with_outgrown_blocks};
use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, Layout};

/// A cell's size in pixels, where a file does not give it.
pub(super) const USUAL_CELL_SIZE: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Motion,
    Press(Button),
    Release(Button),
    /// A release if the button is down, and otherwise a press.
    Change(Button),
    /// A press of the left button whose release is a chord.
    ShiftPress,
    /// A press of whichever of left and right is not yet down.
    SecondPress,
    /// A flag that was set before the recording began.
    EarlyFlag,
    ToggleQuestionMarks,
}

impl Input {
    /// The input with one of the codes 1 to 7, which EVF and RMV share.
    pub(super) fn from_number(code: u8) -> Option<Self> {
        Some(match code {
            1 => Self::Motion,
            2 => Self::Press(Button::Left),
            3 => Self::Release(Button::Left),
            4 => Self::Press(Button::Right),
            5 => Self::Release(Button::Right),
            6 => Self::Press(Button::Middle),
            7 => Self::Release(Button::Middle),
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Event {
    /// The time in milliseconds, from any start.
    pub(crate) time: i64,
    pub(crate) input: Input,
    /// The cell under the mouse, or `None` outside the grid.
    pub(crate) cell: Option<Cell>,
}

/// What shows that a file holds all of its events, if they do not finish the game.
#[derive(Clone, Copy)]
pub(crate) enum EndMarker {
    /// A mark after the last event, or a count of them.
    Marked,
    /// The events must last about this many milliseconds.
    Duration(u64),
    /// Nothing shows it, so only a finished game is known to be whole.
    Absent,
}

/// How a file says that its game ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StatedResult {
    Won,
    Lost,
}

pub(crate) struct Recording<'a> {
    pub(crate) layout: Layout,
    pub(crate) mode: Mode,
    /// Whether the layout of a game that was not won may give other clues than the player saw.
    pub(crate) may_have_changed_clues: bool,
    /// Whether the events are only those of the moves, without the clicks that changed nothing.
    pub(crate) has_only_moves: bool,
    pub(crate) has_question_marks: bool,
    /// Whether a left click on an open cell is a chord.
    pub(crate) left_click_chords: bool,
    /// Every event but the motions.
    pub(crate) events: Vec<Event>,
    /// The time of the last event, motions included.
    pub(crate) last_time: i64,
    pub(crate) stated_result: Option<StatedResult>,
    pub(crate) end_marker: EndMarker,
    /// The error for events that stop too soon.
    pub(crate) cut_off: Error,
    pub(super) cell_size: u32,
    /// Holds the events to the memory limit.
    meter: &'a Meter<'a>,
}

impl<'a> Recording<'a> {
    pub(super) fn new(layout: Layout, cut_off: Error, meter: &'a Meter<'a>) -> Self {
        Self {
            layout,
            mode: Mode::Standard,
            may_have_changed_clues: false,
            has_only_moves: false,
            has_question_marks: false,
            left_click_chords: false,
            events: Vec::new(),
            last_time: 0,
            stated_result: None,
            end_marker: EndMarker::Marked,
            cut_off,
            cell_size: USUAL_CELL_SIZE,
            meter,
        }
    }

    /// Takes the mode from the number that EVF and RMV share.
    pub(super) fn set_mode(&mut self, number: u32) {
        self.mode = Mode::from_number(number);
        // These two punish a guess with a new mine, and store the layout with that mine in it. The
        // file is then the same as that of a loss to a real mine, on a board that has one more.
        self.may_have_changed_clues = matches!(number, 6 | 7);
    }

    /// Fails unless `bytes` fit in memory beside the events.
    pub(crate) fn check_memory(&self, bytes: usize) -> Result<()> {
        let held = size_of_val(self.events.as_slice()) + bytes;
        self.meter.check_memory(with_outgrown_blocks(held) as u64)
    }

    /// Adds what happened at `x` and `y` pixels from the grid's corner.
    pub(super) fn push(&mut self, time: i64, input: Input, [x, y]: [i64; 2]) -> Result<()> {
        self.last_time = time;
        if input == Input::Motion {
            return Ok(());
        }
        let within = |pixels: i64, cells: usize| {
            let index = usize::try_from(pixels.div_euclid(self.cell_size.into())).ok()?;
            (index < cells).then_some(index)
        };
        let place = within(y, self.layout.height()).zip(within(x, self.layout.width()));
        let cell = place.map(|(row, column)| Cell::new(row, column));
        let held = with_outgrown_blocks(size_of_val(self.events.as_slice()));
        self.meter.grow(&mut self.events, 1, held)?;
        self.events.push(Event { time, input, cell });
        Ok(())
    }
}

/// The error for replays that were joined end to end, as `cat` joins them.
pub(super) fn second_game() -> Error {
    let problem = "a second replay follows the first";
    Error::new(Code::SeveralItems, problem, "give each as a file of its own")
}
