//! A record as a replay that other programs can read.

use rustc_hash::FxHashSet;

use crate::mines::format::replay::{Button, Event, Input, write_rawvf};
use crate::mines::model::Cell;
use crate::mines::play::{Action, Record};

impl Record {
    /// The game as a RAWVF replay. Moves that have no time are all written at 0.
    ///
    /// In a replay a 0 does not open a flagged cell. Where one did here, a right click before it
    /// takes the flag off.
    pub fn to_rawvf(&self) -> String {
        let clock = self.clock();
        let mut again = self.before(0);
        let mut flags = FxHashSet::default();
        let mut events = Vec::new();
        let mut time = 0;
        for &made in self.moves() {
            time = clock(made).map_or(time, |elapsed| elapsed.try_into().unwrap_or(i64::MAX));
            let mut click = |button, cell: Cell| {
                let inputs = [Input::Press(button), Input::Release(button)];
                events.extend(inputs.map(|input| Event { time, input, cell: Some(cell) }));
            };
            for opened in again.play(made).unwrap_or_default() {
                if flags.remove(&opened) {
                    click(Button::Right, opened);
                }
            }
            let button = match made.action {
                Action::Open => Button::Left,
                Action::Chord => Button::Middle,
                Action::Flag => Button::Right,
            };
            click(button, made.cell);
            if made.action == Action::Flag && !flags.remove(&made.cell) {
                flags.insert(made.cell);
            }
        }
        write_rawvf(self.game().layout(), &events)
    }
}
