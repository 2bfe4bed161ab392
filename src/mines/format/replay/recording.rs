//! What every format of replay holds: a layout, and what the mouse did over it.

use super::mode::Mode;
use crate::message::{Error, Result};
use crate::mines::model::{Cell, Layout};
use crate::text::Hold;

/// In pixels, where a file does not say.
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
    /// Whichever of left and right is not yet down.
    SecondPress,
    /// A flag that was set before the recording began.
    EarlyFlag,
    ToggleQuestionMarks,
}

impl Input {
    /// From the codes 1 to 7, which EVF and RMV share.
    pub(super) fn numbered(code: u8) -> Option<Self> {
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
    /// In milliseconds, from any start.
    pub(crate) time: i64,
    pub(crate) input: Input,
    /// `None` outside the grid.
    pub(crate) cell: Option<Cell>,
}

/// What shows that a file holds all of its events, if they do not finish the game.
#[derive(Clone, Copy)]
pub(crate) enum Wholeness {
    /// A mark after the last one, or their count.
    Marked,
    /// They must last about this many milliseconds.
    Lasting(u64),
    /// Nothing does.
    Unknown,
    /// Only a finished game would.
    Suspect,
}

pub(crate) struct Recording {
    pub(crate) layout: Layout,
    pub(crate) mode: Mode,
    pub(crate) has_question_marks: bool,
    /// Whether a left click on an open cell is a chord.
    pub(crate) left_click_chords: bool,
    /// All but the motions.
    pub(crate) events: Vec<Event>,
    /// That of the last event, motions included.
    pub(crate) last_time: i64,
    /// Whether the file says that the game was won.
    pub(crate) claims_win: bool,
    pub(crate) wholeness: Wholeness,
    /// The error for events that stop too soon.
    pub(crate) cut_off: Error,
    pub(super) cell_size: u32,
}

impl Recording {
    pub(super) fn new(layout: Layout, cut_off: Error) -> Self {
        Self {
            layout,
            mode: Mode::Standard,
            has_question_marks: false,
            left_click_chords: false,
            events: Vec::new(),
            last_time: 0,
            claims_win: false,
            wholeness: Wholeness::Marked,
            cut_off,
            cell_size: USUAL_CELL_SIZE,
        }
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
        self.events.hold(Event { time, input, cell })
    }
}
