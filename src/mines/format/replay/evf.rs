//! EVF 0.0 to 0.4, from Metasweeper.

use super::bytes::Bytes;
use super::recording::{Button, Input, Recording, StatedResult, second_game};
use crate::budget::Meter;
use crate::message::{Code, Result};
use crate::mines::model::Layout;

const NEWEST: u8 = 4;
const WON: u8 = 0x80;
const TRANSCODED: u8 = 0x08;
/// The specification has this bit mean "off", but Metasweeper has no marks and leaves it clear.
const QUESTION_MARKS_ON: u8 = 0x80;

pub(super) fn read<'a>(file: &[u8], meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    read_from(Bytes::new(file, "EVF"), meter)
}

pub(super) fn read_from<'a>(mut bytes: Bytes, meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    if bytes.rest().first() == Some(&0) {
        return read_version_zero(bytes, meter);
    }
    let recording = read_game(&mut bytes, false, meter)?;
    if is_game(bytes, meter) { Err(second_game()) } else { Ok(recording) }
}

fn is_game(bytes: Bytes, meter: &Meter) -> bool {
    [false, true].into_iter().any(|has_id| read_game(&mut { bytes }, has_id, meter).is_ok())
}

/// Reads a file that says it is version 0. Some writers put that on the fields of 0.2, which has a
/// device's id before the mines. The wrong fields can give the right number of mines, so the events
/// must also end with the file.
fn read_version_zero<'a>(start: Bytes, meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    let read_whole = |has_device_id| {
        let mut bytes = start;
        let outcome = match read_game(&mut bytes, has_device_id, meter) {
            Ok(_) if is_game(bytes, meter) => Err(second_game()),
            Ok(_) if !bytes.rest().is_empty() => Err(bytes.damaged(0, "more follows its end")),
            outcome => outcome,
        };
        outcome.map_err(|error| (error, bytes.offset()))
    };
    match (read_whole(false), read_whole(true)) {
        (Ok(_), Ok(_)) => Err(start.damaged(0, "it fits both version 0.0 and version 0.2")),
        (Ok(recording), Err(_)) | (Err(_), Ok(recording)) => Ok(recording),
        (Err(without), Err(with)) => {
            // The version that read further is the likelier, and one that was cut off read to the
            // end.
            let failures = [with, without].into_iter();
            let furthest =
                failures.max_by_key(|(error, offset)| (error.is(Code::Missing), *offset));
            Err(furthest.expect("there are two").0)
        }
    }
}

/// Reads one game. `has_device_id` matters only in version 0.
fn read_game<'a>(
    bytes: &mut Bytes,
    has_device_id: bool,
    meter: &'a Meter<'a>,
) -> Result<Recording<'a>> {
    let version = bytes.byte()?;
    if version > NEWEST {
        return Err(bytes.unknown_version(1, version.into()));
    }
    let summary = bytes.byte()?;
    let settings = if version >= 3 { bytes.byte()? } else { 0 };
    let [height, width] = bytes.array()?.map(usize::from);
    let mines = bytes.number(2)?;
    let cell_size = bytes.byte()?;
    if cell_size == 0 {
        return Err(bytes.damaged(1, "the cells have no size"));
    }
    let mode = bytes.number(2)?;
    if version == NEWEST {
        skip_newest_figures_and_names(bytes, summary & TRANSCODED != 0)?;
    } else {
        // The 3BV and the time, and then the names.
        bytes.take(2 + 3)?;
        bytes.skip_past(0, 7 + u32::from(version >= 2 || (version == 0 && has_device_id)))?;
    }

    let mut recording =
        Recording::new(layout(bytes, width, height, mines)?, bytes.cut_off(), meter);
    recording.set_mode(mode);
    recording.has_question_marks = settings & QUESTION_MARKS_ON != 0;
    recording.stated_result = (summary & WON != 0).then_some(StatedResult::Won);
    recording.cell_size = cell_size.into();
    if version == NEWEST {
        read_relative_events(bytes, &mut recording)?;
    } else {
        read_absolute_events(bytes, &mut recording)?;
    }
    Ok(recording)
}

fn skip_newest_figures_and_names(bytes: &mut Bytes, is_transcoded: bool) -> Result<()> {
    // The 3BV, the time, the country, and when the game began and ended.
    bytes.take(2 + 4 + 2 + 8 + 8)?;
    bytes.skip_past(0, if is_transcoded { 6 } else { 4 })?;
    bytes.skip_counted(2)
}

fn layout(bytes: &mut Bytes, width: usize, height: usize, total: u32) -> Result<Layout> {
    let bits = bytes.take((width * height).div_ceil(8))?;
    let is_mine = |index: usize| bits[index / 8] << (index % 8) & 0x80 != 0;
    let layout = bytes.layout(width, (0..width * height).map(is_mine).collect())?;
    let mines = layout.mines().count();
    if mines != total as usize {
        let problem = format!("the header gives {total} for the mines, and the board has {mines}");
        return Err(bytes.damaged(bits.len(), &problem));
    }
    Ok(layout)
}

fn read_absolute_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<()> {
    const CHECKSUM: usize = 32;
    loop {
        let input = match bytes.byte()? {
            0 => return bytes.take(CHECKSUM).map(drop),
            255 => return Ok(()),
            code => input(code).ok_or_else(|| bytes.unknown_event(1, code))?,
        };
        let time = bytes.number(3)?.into();
        recording.push(time, input, [bytes.number(2)?.into(), bytes.number(2)?.into()])?;
    }
}

fn read_relative_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<()> {
    let custom_figures = bytes.number(2)?;
    bytes.skip_past(0, custom_figures)?;
    let mut time = 0;
    let mut point = [0, 0];
    loop {
        let code = bytes.byte()?;
        if code == 0 {
            return bytes.skip_counted(2);
        }
        time += i64::from(bytes.number(if code == 255 { 2 } else { 1 })?);
        match code {
            82 => recording.stated_result = Some(StatedResult::Won),
            83 => recording.stated_result = Some(StatedResult::Lost),
            // Other states of the game, and a pause.
            81 | 99 | 255 => {}
            // How a cell looks.
            100..=121 => drop(bytes.take(2)?),
            // A custom figure, as a number or as text.
            200 => drop(bytes.take(2 + 8)?),
            201 => bytes.take(2).and_then(|_| bytes.skip_past(0, 1))?,
            _ => {
                let input = input(code).ok_or_else(|| bytes.unknown_event(2, code))?;
                for coordinate in &mut point {
                    *coordinate += i64::from(bytes.signed()?);
                }
                recording.push(time, input, point)?;
            }
        }
    }
}

fn input(code: u8) -> Option<Input> {
    match code {
        8 => Some(Input::EarlyFlag),
        9 => Some(Input::SecondPress),
        10 => Some(Input::Change(Button::Left)),
        11 => Some(Input::Change(Button::Right)),
        12 => Some(Input::Change(Button::Middle)),
        _ => Input::from_number(code),
    }
}
