//! RMV 1 and 2, from Viennasweeper: the lengths of its sections, and then the sections.

use super::bytes::Bytes;
use super::recording::{Button, Input, Recording, StatedResult, second_game};
use crate::budget::Meter;
use crate::message::Result;

pub(super) const SIGNATURE: &[u8] = b"*rmv";
/// Where the grid's corner lies in the window, from which version 1 measures.
const CORNER: [i64; 2] = [12, 56];

pub(super) fn read<'a>(file: &[u8], meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    let mut bytes = Bytes::new(file, "RMV");
    if bytes.take(SIGNATURE.len())? != SIGNATURE {
        return Err(bytes.damaged(SIGNATURE.len(), "it does not start with `*rmv`"));
    }
    let is_first_version = match bytes.number(2)? {
        version @ (1 | 2) => version == 1,
        version => return Err(bytes.unknown_version(2, version)),
    };
    // The program, in version 2, and the file's size.
    bytes.take(if is_first_version { 4 } else { 2 + 4 })?;
    let mut lengths = bytes.section(7 * 2 + 4)?;
    let mut section = |field: usize| bytes.section(lengths.number(field)? as usize);

    // The result, in version 1, the program and the player.
    for _ in 0..if is_first_version { 3 } else { 2 } {
        section(2)?;
    }
    let mut board = section(2)?;
    let early_flags = section(2)?;
    let properties = section(2)?;
    if !is_first_version {
        section(2)?;
    }
    let events = section(4)?;
    // The checksum.
    section(2)?;
    if bytes.rest().starts_with(SIGNATURE) {
        return Err(second_game());
    }

    // When the game was played.
    board.take(4)?;
    let size = board.array()?.map(usize::from);
    let mines = board.number(2)?;
    let layout = board.mines(size, mines, |[column, row]| [row, column])?;
    let mut recording = Recording::new(layout, events.cut_off(), meter);
    read_properties(properties, is_first_version, &mut recording)?;
    read_early_flags(early_flags, &mut recording)?;
    read_events(events, is_first_version, &mut recording)?;
    Ok(recording)
}

fn read_properties(mut bytes: Bytes, is_first_version: bool, to: &mut Recording) -> Result<()> {
    let [question_marks, _no_flags, mode, _level] = bytes.array()?;
    to.has_question_marks = question_marks != 0;
    to.set_mode(mode.into());
    if !is_first_version {
        let [_bbbv_low, _bbbv_high, cell_size] = bytes.array()?;
        if cell_size == 0 {
            return Err(bytes.damaged(1, "the cells have no size"));
        }
        to.cell_size = cell_size.into();
    }
    Ok(())
}

fn read_early_flags(mut bytes: Bytes, recording: &mut Recording) -> Result<()> {
    let flags = if bytes.rest().is_empty() { 0 } else { bytes.number(2)? };
    for _ in 0..flags {
        let corner = bytes.array()?.map(|at| i64::from(at) * i64::from(recording.cell_size));
        recording.push(0, Input::EarlyFlag, corner)?;
    }
    Ok(())
}

fn read_events(mut bytes: Bytes, is_first_version: bool, recording: &mut Recording) -> Result<()> {
    let mut time = 0;
    let mut point = [0, 0];
    let mut is_first_event = true;
    loop {
        let input = match bytes.byte()? {
            0 if is_first_version => {
                bytes.take(4)?;
                continue;
            }
            // How a cell looks.
            9..=14 | 18..=27 => {
                bytes.take(2)?;
                continue;
            }
            code @ 15..=17 => {
                recording.stated_result = match code {
                    15 => Some(StatedResult::Lost),
                    16 => Some(StatedResult::Won),
                    _ => None,
                };
                return Ok(());
            }
            28 if !is_first_version => {
                let [pause, step] = bytes.array()?;
                time += i64::from(pause);
                point[0] += i64::from(step.cast_signed() >> 4);
                point[1] += i64::from(step.cast_signed() << 4 >> 4);
                Input::Motion
            }
            code => {
                let input = Input::from_number(code).ok_or_else(|| bytes.unknown_event(1, code))?;
                time = bytes.number(3)?.into();
                let _held_buttons = bytes.byte()?;
                for (coordinate, corner) in point.iter_mut().zip(CORNER) {
                    *coordinate = if is_first_version {
                        i64::from(bytes.number(2)?) - corner
                    } else {
                        bytes.signed()?.into()
                    };
                }
                input
            }
        };
        // The recording starts after the first press.
        if std::mem::take(&mut is_first_event) {
            recording.push(time, Input::Press(Button::Left), point)?;
        }
        recording.push(time, input, point)?;
    }
}
