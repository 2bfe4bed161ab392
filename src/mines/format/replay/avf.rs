//! AVF, from Minesweeper Arbiter. Noise of no stated length lies between its parts.

use super::bytes::Bytes;
use super::recording::{Button, Input, Recording, second_game};
use crate::budget::Meter;
use crate::message::Result;

const QUESTION_MARKS_ON: u8 = 17;

pub(super) fn read<'a>(file: &[u8], meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    let mut bytes = Bytes::new(file, "AVF");
    // The program's version, and noise.
    bytes.take(5)?;
    let (size, mines) = match bytes.byte()? {
        3 => ([8, 8], 10),
        4 => ([16, 16], 40),
        5 => ([30, 16], 99),
        6 => (bytes.array()?.map(|side| usize::from(side) + 1), bytes.number(2)?),
        level => return Err(bytes.damaged(1, &format!("there is no level {level}"))),
    };
    let layout = bytes.mines(size, mines, |from_one| from_one.map(|at| at.wrapping_sub(1)))?;
    let mut recording = Recording::new(layout, bytes.cut_off(), meter);

    // A summary in brackets, whose figures are not always right.
    bytes.seek::<3>(opens_summary)?;
    recording.has_question_marks = file[bytes.offset() - 2] == QUESTION_MARKS_ON;
    bytes.skip_past(b']', 1)?;

    // The first event is in second 1, and less than 512 pixels from the left.
    bytes.seek::<3>(|next| matches!(next, [_, 0 | 1, 1]))?;
    loop {
        let [code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] =
            bytes.array()?;
        let number = |high, low| i64::from(u16::from_be_bytes([high, low]));
        let second = number(second_high, second_low);
        if second == 0 {
            return if has_summary(bytes.rest()) { Err(second_game()) } else { Ok(recording) };
        }
        let input = input(code).ok_or_else(|| bytes.unknown_event(8, code))?;
        let time = 1000 * (second - 1) + 10 * i64::from(hundredths);
        recording.push(time, input, [number(x_high, x_low), number(y_high, y_low)])?;
    }
}

fn opens_summary(bytes: &[u8]) -> bool {
    matches!(bytes, [b'[', b'0'..=b'3', b'|', ..])
}

/// Whether `bytes` hold another game's summary. Noise can open one by chance, but does not go on in
/// plain text up to a bracket.
fn has_summary(bytes: &[u8]) -> bool {
    const LENGTHS: std::ops::Range<usize> = 10..200;
    memchr::memchr_iter(b'[', bytes).filter(|&start| opens_summary(&bytes[start..])).any(|start| {
        let mut text = bytes[start..].iter().take(LENGTHS.end).take_while(|byte| byte.is_ascii());
        text.position(|&byte| byte == b']').is_some_and(|length| LENGTHS.contains(&length))
    })
}

fn input(code: u8) -> Option<Input> {
    Some(match code {
        1 => Input::Motion,
        3 => Input::Press(Button::Left),
        5 | 21 => Input::Release(Button::Left),
        9 => Input::Press(Button::Right),
        17 | 145 => Input::Release(Button::Right),
        33 => Input::Press(Button::Middle),
        65 | 193 => Input::Release(Button::Middle),
        11 => Input::ShiftPress,
        _ => return None,
    })
}
