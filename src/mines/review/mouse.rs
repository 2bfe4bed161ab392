//! From the presses and releases of a recording to moves, and to the clicks that players count.

use rustc_hash::FxHashSet;

use crate::message::Result;
use crate::mines::format::replay::{Button, Event, Input, Recording};
use crate::mines::model::{Cell, FlagRule, Tile};
use crate::mines::play::{Action, Move, Record};

/// Every click, whether or not it did anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clicks {
    pub(super) left: usize,
    pub(super) right: usize,
    pub(super) double: usize,
}

/// Which of the left and the right button are down, and what their release will mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ButtonState {
    Up,
    Left,
    /// The left button is down, with Shift.
    ShiftedLeft,
    /// The right button is down, after it has marked a cell or chorded.
    Right,
    /// The right button was pressed where there was nothing to mark. It may be the start of a
    /// chord.
    IdleRight,
    Both,
    /// Both are down, after an idle right press, which a chord takes off the count.
    BothAfterIdle,
    /// The left button is still down after a chord, so its release does nothing.
    LeftAfterChord,
}

/// A recording, as far as it has been played.
pub(super) struct Mouse {
    pub(super) record: Record,
    pub(super) clicks: Clicks,
    /// When the first cell was opened, on the recording's clock.
    pub(super) start: Option<i64>,
    state: ButtonState,
    is_middle_down: bool,
    /// The number of flags on the board, which matters only until the first cell is opened.
    early_flags: usize,
    question_marks: FxHashSet<Cell>,
    has_question_marks: bool,
    left_click_chords: bool,
}

impl Mouse {
    /// Plays the events until the game ends. Fails if the moves do not fit in memory.
    pub(super) fn play(recording: &Recording) -> Result<Self> {
        let mut mouse = Self {
            record: Record::with_flag_rule(FlagRule::Kept, recording.layout.clone()),
            clicks: Clicks::default(),
            start: None,
            state: ButtonState::Up,
            is_middle_down: false,
            early_flags: 0,
            question_marks: FxHashSet::default(),
            has_question_marks: recording.has_question_marks,
            left_click_chords: recording.left_click_chords,
        };
        for &event in &recording.events {
            if mouse.record.game().outcome().is_some() {
                break;
            }
            mouse.follow(event);
            recording.check_memory(size_of_val(mouse.record.moves()))?;
            if mouse.start.is_none() && mouse.early_flags == 0 {
                mouse.clicks = Clicks::default();
                mouse.record.forget_moves();
            }
        }
        Ok(mouse)
    }

    pub(super) fn has_button_down(&self) -> bool {
        self.state != ButtonState::Up || self.is_middle_down
    }

    fn follow(&mut self, event: Event) {
        match event.input {
            Input::Motion => {}
            Input::ToggleQuestionMarks => self.has_question_marks ^= true,
            Input::EarlyFlag => self.right_click(event),
            Input::Press(Button::Middle) => self.is_middle_down = true,
            Input::Release(Button::Middle) => {
                self.is_middle_down = false;
                self.chord(event);
            }
            Input::Change(button) => {
                let change = if self.is_down(button) { Input::Release } else { Input::Press };
                self.follow(Event { input: change(button), ..event });
            }
            _ => self.state = self.next_state(event),
        }
    }

    /// The buttons' state after `event`, making any click that it completes. Real files repeat
    /// presses and releases, and those change nothing.
    fn next_state(&mut self, event: Event) -> ButtonState {
        use Button::{Left, Right};
        use Input::{Press, Release, SecondPress, ShiftPress};
        match (self.state, event.input) {
            (ButtonState::Up, Press(Left)) => ButtonState::Left,
            (ButtonState::Up, ShiftPress) => ButtonState::ShiftedLeft,
            (ButtonState::Up, Press(Right)) => {
                self.right_click(event);
                match self.tile(event) {
                    Some(Tile::Covered | Tile::Flag) => ButtonState::Right,
                    _ => ButtonState::IdleRight,
                }
            }
            (ButtonState::Left, Release(Left)) => {
                self.left_click(event);
                ButtonState::Up
            }
            (ButtonState::ShiftedLeft, Release(Left)) => {
                self.chord(event);
                ButtonState::Up
            }
            (ButtonState::Both | ButtonState::BothAfterIdle, Release(button)) => {
                if self.state == ButtonState::BothAfterIdle {
                    self.clicks.right = self.clicks.right.saturating_sub(1);
                }
                self.chord(event);
                if button == Left { ButtonState::Right } else { ButtonState::LeftAfterChord }
            }
            (
                ButtonState::IdleRight | ButtonState::BothAfterIdle,
                Press(Left) | ShiftPress | SecondPress,
            ) => ButtonState::BothAfterIdle,
            (ButtonState::Right, Press(Left) | ShiftPress)
            | (
                ButtonState::Left | ButtonState::ShiftedLeft | ButtonState::LeftAfterChord,
                Press(Right),
            )
            | (_, SecondPress) => ButtonState::Both,
            (ButtonState::Right | ButtonState::IdleRight, Release(Right))
            | (ButtonState::LeftAfterChord, Release(Left)) => ButtonState::Up,
            (unchanged, _) => unchanged,
        }
    }

    fn is_down(&self, button: Button) -> bool {
        match (button, self.state) {
            (Button::Middle, _) => self.is_middle_down,
            (_, ButtonState::Up) => false,
            (_, ButtonState::Both | ButtonState::BothAfterIdle) => true,
            (_, ButtonState::Right | ButtonState::IdleRight) => button == Button::Right,
            (_, ButtonState::Left | ButtonState::ShiftedLeft | ButtonState::LeftAfterChord) => {
                button == Button::Left
            }
        }
    }

    fn tile(&self, event: Event) -> Option<Tile> {
        self.record.game().position().tile(event.cell?)
    }

    fn left_click(&mut self, event: Event) {
        match self.tile(event) {
            Some(Tile::Clue(_)) if self.left_click_chords => return self.chord(event),
            Some(Tile::Covered) => drop(self.start.get_or_insert(event.time)),
            _ => {}
        }
        self.clicks.left += 1;
        self.make(Action::Open, event);
    }

    fn right_click(&mut self, event: Event) {
        self.clicks.right += 1;
        let Some(cell) = event.cell else { return };
        match self.tile(event) {
            _ if self.question_marks.remove(&cell) => return,
            Some(Tile::Flag) => {
                self.early_flags -= 1;
                if self.has_question_marks {
                    self.question_marks.insert(cell);
                }
            }
            _ => self.early_flags += 1,
        }
        self.make(Action::Flag, event);
    }

    fn chord(&mut self, event: Event) {
        self.clicks.double += usize::from(event.cell.is_some());
        self.make(Action::Chord, event);
    }

    fn make(&mut self, action: Action, event: Event) {
        if let Some(cell) = event.cell {
            self.record.play(Move::new(action, cell).at(self.elapsed(event.time)));
        }
    }

    /// The milliseconds from the start to `time`, and 0 before it.
    pub(super) fn elapsed(&self, time: i64) -> u64 {
        self.start.map_or(0, |start| (time - start).try_into().unwrap_or(0))
    }
}
