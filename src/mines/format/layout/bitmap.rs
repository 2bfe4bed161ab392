//! Mines as digits of a few bits each: in reading order, high bit first, padded with zeros.

use crate::message::english::{character, counted};
use crate::mines::model::{Cell, Layout};

pub(super) fn write(layout: &Layout, bits: usize) -> String {
    let is_mine =
        |index: usize| layout.is_mine(Cell::new(index / layout.width(), index % layout.width()));
    let digit = |first: usize| {
        let value =
            (first..first + bits).fold(0, |value, index| value << 1 | u32::from(is_mine(index)));
        char::from_digit(value, 1 << bits)
    };
    (0..layout.width() * layout.height()).step_by(bits).filter_map(digit).collect()
}

/// Whether each of `cells` holds a mine, or else what is wrong with the digits.
pub(super) fn read(digits: &str, bits: usize, cells: usize) -> Result<Vec<bool>, String> {
    let misfit = || format!("needs {} for its size", counted(cells.div_ceil(bits), "digit"));
    let mut mines = Vec::new();
    for digit in digits.chars().take(cells.div_ceil(bits) + 1) {
        let value = digit
            .to_digit(1 << bits)
            .ok_or_else(|| format!("has {} among its digits", character(digit)))?;
        mines.extend((0..bits).rev().map(|bit| value >> bit & 1 == 1));
    }
    if mines.len() != cells.next_multiple_of(bits) {
        return Err(misfit());
    }
    if mines.drain(cells..).any(|is_mine| is_mine) {
        return Err("has a mine past its last cell".into());
    }
    Ok(mines)
}
