//! EVF 0.0 to 0.4, from Metasweeper.

use super::bytes::Bytes;
use super::mode::Mode;
use super::recording::{Button, Input, Recording};
use crate::message::Result;
use crate::mines::model::Layout;

const NEWEST: u8 = 4;
const WON: u8 = 0x80;
const TRANSCODED: u8 = 0x08;
/// The specification has this bit mean "off", but Metasweeper has no marks and leaves it clear.
const QUESTION_MARKS_ON: u8 = 0x80;

pub(super) fn read(file: &[u8]) -> Result<Recording> {
    let mut bytes = Bytes::new(file, "EVF");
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
    let mode = Mode::numbered(bytes.number(2)?.into());
    skip_figures_and_names(&mut bytes, version, summary & TRANSCODED != 0)?;

    let mut recording = Recording {
        mode,
        has_question_marks: settings & QUESTION_MARKS_ON != 0,
        claims_win: summary & WON != 0,
        cell_size: cell_size.into(),
        ..Recording::new(layout(&mut bytes, width, height, mines)?, bytes.cut_off())
    };
    if version == NEWEST {
        read_relative_events(&mut bytes, &mut recording)?;
    } else {
        read_absolute_events(&mut bytes, &mut recording)?;
    }
    Ok(recording)
}

fn skip_figures_and_names(bytes: &mut Bytes, version: u8, is_transcoded: bool) -> Result<()> {
    if version < NEWEST {
        // The 3BV and the time.
        bytes.take(2 + 3)?;
        return bytes.skip_past(0, if version >= 2 { 8 } else { 7 });
    }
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
            // The state of the game, and a pause.
            81..=83 | 99 | 255 => {}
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
        _ => Input::numbered(code),
    }
}
