//! Runs of plain cells in a matrix, read at the speed of memory.
//!
//! Nearly all of a large matrix is one plain cell and one separator, over and over. Once the
//! lexer has shown what they look like, runs of them are matched 32 bytes at a time, and the
//! numbers between are parsed 8 digits at a time. Anything else goes back to the lexer.

use crate::snakes::model::MatrixBuilder;

pub(super) const SPAN: usize = 32;

/// How this input writes a run of plain cells.
pub(super) struct PlainRun {
    /// A separator and a plain cell, repeated.
    pattern: [u128; 2],
    separator_length: usize,
    unit_length: usize,
    /// For each number of bytes that match, the cells that are whole and followed by a separator.
    whole_cells: [u8; SPAN + 1],
}

impl PlainRun {
    /// Learns from a cell just read and the text after it, if the cell is plain.
    pub(super) fn learn(cell: i64, after: &[u8]) -> Option<Self> {
        let plain: &[u8] = match cell {
            -1 => b"-1",
            0 => b"0",
            _ => return None,
        };
        let separator =
            &after[..after.iter().take(SPAN / 2).position(|byte| !b", \t\r\n".contains(byte))?];
        if separator.is_empty() || separator.iter().filter(|&&byte| byte == b',').count() > 1 {
            return None;
        }
        let unit = [separator, plain].concat();
        let half = |start: usize| {
            u128::from_le_bytes(std::array::from_fn(|index| unit[(start + index) % unit.len()]))
        };
        Some(Self {
            pattern: [half(0), half(SPAN / 2)],
            separator_length: separator.len(),
            unit_length: unit.len(),
            whole_cells: std::array::from_fn(|matched| {
                (matched.saturating_sub(1) / unit.len()) as u8
            }),
        })
    }

    /// Reads cells from `bytes`, which follow a cell, and gives the length of those read.
    pub(super) fn read(&self, bytes: &[u8], offset: usize, matrix: &mut MatrixBuilder) -> usize {
        let mut at = 0;
        while let Some(ahead) = bytes[at..].first_chunk::<{ 2 * SPAN }>() {
            let matched = self.matching_bytes(ahead);
            let cells = usize::from(self.whole_cells[matched]);
            let plain_length = cells * self.unit_length;
            matrix.skip(cells);
            at += plain_length;
            if matched == SPAN {
                continue;
            }
            let start = plain_length + self.separator_length;
            let Some((cell, digits)) = short_number(&ahead[start..]) else { break };
            if matched < start || ahead[start + digits] != self.pattern[0] as u8 {
                break;
            }
            matrix.push(cell.into(), offset + at + self.separator_length);
            at += self.separator_length + digits;
        }
        at
    }

    #[inline]
    fn matching_bytes(&self, ahead: &[u8; 2 * SPAN]) -> usize {
        let halves = ahead.as_chunks().0;
        let low = (u128::from_le_bytes(halves[0]) ^ self.pattern[0]).trailing_zeros();
        let high = (u128::from_le_bytes(halves[1]) ^ self.pattern[1]).trailing_zeros();
        (if low < u128::BITS { low } else { low + high }) as usize / 8
    }
}

/// The value of the up to 8 digits that `bytes` starts with, and how many there are.
#[inline]
pub(super) fn short_number(bytes: &[u8]) -> Option<(u32, usize)> {
    const EACH: u64 = u64::MAX / 255;
    let values = u64::from_le_bytes(*bytes.first_chunk()?) ^ (EACH * u64::from(b'0'));
    let not_digits = (values | values.wrapping_add(EACH * (128 - 10))) & (EACH * 128);
    let digits = not_digits.trailing_zeros() / 8;
    // With the digits at the top of the word, neighbours merge into pairs, fours and the whole.
    let ones = values.checked_shl(64 - 8 * digits)?;
    let pairs = (ones.wrapping_mul(10) + (ones >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul(100) + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    Some((fours.wrapping_mul(10_000).wrapping_add(fours >> 32) as u32, digits as usize))
}
