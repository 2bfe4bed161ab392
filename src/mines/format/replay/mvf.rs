//! MVF, from Minesweeper Clone. It holds samples of the mouse, in which clicks show as changes.

use super::bytes::Bytes;
use super::mode::Mode;
use super::recording::{Button, EndMarker, Input, Recording, second_game};
use crate::budget::Meter;
use crate::message::Result;

/// The first bytes of a file. Version 0.96 and those before it have no signature.
pub(super) const SIGNATURE: &[u8] = &[0x11, 0x4D];
const VERSION_OFFSET: usize = 27;

#[derive(Clone, Copy, Default)]
struct Sample {
    time: i64,
    point: [i64; 2],
    /// Whether the left, the right and the middle button are down.
    held: [bool; 3],
}

pub(super) fn read<'a>(file: &[u8], meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    let mut bytes = Bytes::new(file, "MVF");
    if file.starts_with(&[0, 0]) {
        bytes.take(7)?;
        return read_shuffled(bytes, false, meter);
    }
    if !file.starts_with(SIGNATURE) {
        return read_plain(bytes, meter);
    }
    bytes.take(VERSION_OFFSET)?;
    let (is_2006, data) = match bytes.byte()? {
        b'5' | b'8' => (false, 74),
        b'6' | b'7' => (true, 71),
        version => return Err(bytes.unknown_version(1, version.into())),
    };
    bytes.take(data - bytes.offset())?;
    read_shuffled(bytes, is_2006, meter)
}

/// Reads version 0.97, or those of 2006 and 2007, which shuffle the bits of each sample.
fn read_shuffled<'a>(
    mut bytes: Bytes,
    is_2006: bool,
    meter: &'a Meter<'a>,
) -> Result<Recording<'a>> {
    // The date and the level.
    bytes.take(7 + 1)?;
    let mode = match bytes.byte()? {
        1 => Mode::Standard,
        2 => Mode::Density,
        3 => Mode::Upk,
        4 => Mode::Cheat,
        _ => Mode::Unknown,
    };
    // The time, and in 0.97 five more figures.
    bytes.take(if is_2006 { 3 } else { 3 + 5 * 2 })?;
    let has_question_marks = bytes.byte()? != 0;
    let mut recording = read_board(&mut bytes, 1, meter)?;
    recording.mode = mode;
    recording.has_question_marks = has_question_marks;
    // The player.
    bytes.skip_counted(1)?;

    let length = if is_2006 { 6 } else { 5 };
    let places = bit_places(bytes.number(2)?, 8 * length);
    let mut last = Sample::default();
    for _ in 0..bytes.number(3)? {
        let stored = bytes.take(length)?;
        let bit = |place: usize| i64::from(stored[place / 8] >> (place % 8) & 1);
        let plain = places.iter().rev().fold(0, |plain, &place| plain << 1 | bit(place));
        let field = |first: u32, bits: u32| plain >> first & ((1 << bits) - 1);
        let (time, point) = if is_2006 {
            (field(25, 22), [field(14, 11) - 32, field(3, 11) - 32])
        } else {
            (1000 * field(28, 10) + 10 * field(21, 7), [field(12, 9), field(3, 9)])
        };
        let held = [2, 0, 1].map(|button| field(button, 1) == 1);
        push(&mut recording, &mut last, Sample { time, point, held })?;
    }
    if bytes.rest().windows(VERSION_OFFSET + 1).any(is_header) {
        return Err(second_game());
    }
    Ok(recording)
}

fn is_header(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE) && matches!(bytes[VERSION_OFFSET], b'5'..=b'8')
}

/// Where each bit of a sample is stored: the order that sorts some digits made from `key`.
fn bit_places(key: u32, bits: usize) -> Vec<usize> {
    let a = f64::from(key).sqrt();
    let b = (f64::from(key) + 1000.0).sqrt();
    let c = (a + 1000.0).sqrt();
    let d = (b + 1000.0).sqrt();
    let waves = [
        libm::cos(c + 1000.0),
        libm::sin(b.sqrt()),
        libm::cos(c),
        libm::sin(a.sqrt() + 1000.0),
        libm::cos(d),
        libm::sin(d),
    ];
    let digits = waves.map(|wave| format!("{:08}", (wave.abs() * 1e8).round())).concat();
    let mut places: Vec<usize> = (0..bits).collect();
    places.sort_by_key(|&place| digits.as_bytes()[place]);
    places
}

/// Reads version 0.96 and those before it, which do not count their samples.
fn read_plain<'a>(mut bytes: Bytes, meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    let mut recording = read_board(&mut bytes, 0, meter)?;
    let [question_marks, _spare] = bytes.array()?;
    recording.has_question_marks = question_marks != 0;

    let tail = tail_length(bytes.rest()).ok_or_else(|| bytes.cut_off())?;
    let samples = bytes.take(bytes.rest().len() - tail)?;
    let game_time = 1000 * i64::from(bytes.number(2)?) + 10 * i64::from(bytes.byte()?);
    // In a file that was cut, some sample would pass for the time.
    recording.end_marker = EndMarker::Absent;

    let mut last = Sample::default();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let time = 1000 * i64::from(seconds) + 10 * i64::from(hundredths);
        if time < last.time || time > game_time {
            break;
        }
        let point = [[x_high, x_low], [y_high, y_low]].map(|at| u16::from_be_bytes(at).into());
        let held = [1, 4, 2].map(|button| buttons & button != 0);
        push(&mut recording, &mut last, Sample { time, point, held })?;
    }
    // The last release can be missing.
    let released = Sample { held: [false; 3], ..last };
    push(&mut recording, &mut last, released)?;
    Ok(recording)
}

/// How far before the end the game's time stands. `None` if `rest` is too short to hold it.
fn tail_length(rest: &[u8]) -> Option<usize> {
    let from_end = |back: usize| rest.get(rest.len().checked_sub(back)?..);
    let is_digit = |back| from_end(back).is_some_and(|tail| tail[0].is_ascii_digit());
    let length = if !is_digit(1) && !is_digit(22) {
        125
    } else if from_end(13)?.starts_with(b"   ") {
        113
    } else {
        13
    };
    from_end(length).map(<[u8]>::len)
}

/// Reads the size and the mines, whose rows and columns count from `first`.
fn read_board<'a>(bytes: &mut Bytes, first: u8, meter: &'a Meter<'a>) -> Result<Recording<'a>> {
    let size = bytes.array()?.map(usize::from);
    let mines = bytes.number(2)?;
    let cell = |[column, row]: [u8; 2]| [row.wrapping_sub(first), column.wrapping_sub(first)];
    Ok(Recording::new(bytes.mines(size, mines, cell)?, bytes.cut_off(), meter))
}

/// Adds the presses since the `last` sample, and then the releases.
fn push(recording: &mut Recording, last: &mut Sample, next: Sample) -> Result<()> {
    recording.push(next.time, Input::Motion, next.point)?;
    for is_down in [true, false] {
        for (index, button) in [Button::Left, Button::Right, Button::Middle].into_iter().enumerate()
        {
            if next.held[index] == is_down && last.held[index] != is_down {
                let input = if is_down { Input::Press(button) } else { Input::Release(button) };
                recording.push(next.time, input, next.point)?;
            }
        }
    }
    *last = next;
    Ok(())
}
