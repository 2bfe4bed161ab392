//! Runs of cells in a matrix, read 64 bytes at a time.
//!
//! Vectors sort a block's bytes into masks. A few operations on those find how far the block is
//! simply cells and separators, and which cells are not plain. Only those are parsed, 8 digits at
//! a time. Anything else goes back to the lexer.
//!
//! ```text
//! text     ,-1,-1,250,-1,-1]
//! starts    1  1  1   1  1
//! numbers         1
//! ends     1  1  1   1  1  .     the last is at a byte that only the lexer knows
//! ```

use wide::{CmpEq, CmpGt, i8x16};

use crate::snakes::model::MatrixBuilder;
use crate::support::{ones, with_best_instructions};

const BLOCK: usize = 64;
/// A block, and room to load a number that starts at its end.
pub(super) const SPAN: usize = BLOCK + 8;

/// How this input writes a square with no jump.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PlainCell {
    MinusOne,
    Zero,
}

impl PlainCell {
    pub(super) fn of(cell: i64) -> Option<Self> {
        match cell {
            -1 => Some(Self::MinusOne),
            0 => Some(Self::Zero),
            _ => None,
        }
    }

    /// Reads cells from `bytes`, which follow a cell at `offset`, and gives the length of those read.
    pub(super) fn read_run(self, bytes: &[u8], offset: usize, matrix: &mut MatrixBuilder) -> usize {
        with_best_instructions(
            #[inline(always)]
            || {
                let mut at = 0;
                while let Some(ahead) = bytes[at..].first_chunk() {
                    match self.read_block(ahead, offset + at, matrix) {
                        0 => break,
                        length => at += length,
                    }
                }
                at
            },
        )
    }

    #[inline(always)]
    fn read_block(self, ahead: &[u8; SPAN], offset: usize, matrix: &mut MatrixBuilder) -> usize {
        let Cells { starts, numbers, length } = self.cells_in(&Block::new(ahead));
        let before = |place: u32| (starts & ((1 << place) - 1)).count_ones() as usize;
        let first_column = matrix.column();
        for start in ones(numbers) {
            let (cell, _) = short_number(&ahead[start as usize..]).expect("a digit starts it");
            matrix.skip_to(first_column + before(start));
            matrix.push(cell.into(), offset + start as usize);
        }
        matrix.skip_to(first_column + starts.count_ones() as usize);
        length
    }

    #[inline(always)]
    fn cells_in(self, block: &Block) -> Cells {
        let digits = block.digits();
        let commas = block.equal_to(b',');
        let minuses = if self == Self::MinusOne { block.equal_to(b'-') } else { 0 };
        let written = digits | minuses;
        let spaces = if written | commas == u64::MAX { 0 } else { block.spaces() };
        let starts = written & !(written << 1);
        let (plain, misspelt) = match self {
            Self::MinusOne => {
                let not_one = minuses << 1 & !block.equal_to(b'1');
                (minuses, minuses & !starts | not_one | minuses << 2 & written)
            }
            Self::Zero => (starts & block.equal_to(b'0') & !(written >> 1), 0),
        };
        // The carry runs from each comma through the spaces after it.
        let second_commas = (commas << 1).wrapping_add(spaces) & commas;
        let pairs = digits & digits << 1;
        let fours = pairs & pairs << 2;
        let ninth_digits = fours & fours << 4 & digits << 8;
        let faults =
            !(written | commas | spaces) | written & 1 | misspelt | second_commas | ninth_digits;

        let ends = !written & written << 1 & faults.wrapping_sub(1) & !faults;
        let length = (ends | 1).ilog2();
        let starts = starts & ((1 << length) - 1);
        Cells { starts, numbers: starts & !plain, length: length as usize }
    }
}

/// The cells that a block begins with, which take `length` bytes. Each is the bit of its first byte.
struct Cells {
    starts: u64,
    /// Those that are not plain.
    numbers: u64,
    length: usize,
}

struct Block([i8x16; BLOCK / 16]);

impl Block {
    #[inline(always)]
    fn new(bytes: &[u8; SPAN]) -> Self {
        let part = |part: usize| i8x16::new(bytes.as_chunks::<16>().0[part].map(u8::cast_signed));
        Self([part(0), part(1), part(2), part(3)])
    }

    #[inline(always)]
    fn mask(&self, test: impl Fn(i8x16) -> i8x16) -> u64 {
        let bits = |part: usize| u64::from(test(self.0[part]).move_mask() as u16) << (16 * part);
        bits(0) | bits(1) | bits(2) | bits(3)
    }

    #[inline(always)]
    fn equal_to(&self, byte: u8) -> u64 {
        self.mask(|part| part.cmp_eq(each(byte)))
    }

    #[inline(always)]
    fn digits(&self) -> u64 {
        self.mask(|part| part.cmp_gt(each(b'0' - 1)) & each(b'9' + 1).cmp_gt(part))
    }

    #[inline(always)]
    fn spaces(&self) -> u64 {
        let is = |part: i8x16, byte| part.cmp_eq(each(byte));
        self.mask(|part| is(part, b' ') | is(part, b'\n') | is(part, b'\r') | is(part, b'\t'))
    }
}

#[inline(always)]
fn each(byte: u8) -> i8x16 {
    i8x16::splat(byte as i8)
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

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::sample::select;

    use super::*;
    use crate::helpers::strategies::check;

    /// The same a byte at a time: each cell's start and value, and their length.
    fn cells_by_bytes(plain: PlainCell, block: &[u8]) -> (Vec<(u32, i64)>, usize) {
        let is_gap = |byte: &u8| b", \t\r\n".contains(byte);
        let mut cells = Vec::new();
        let mut end = 0;
        loop {
            let start = end + block[end..].iter().take_while(|byte| is_gap(byte)).count();
            let length = block[start..].iter().take_while(|byte| !is_gap(byte)).count();
            let cell = &block[start..start + length];
            let commas = block[end..start].iter().filter(|&&byte| byte == b',').count();
            let is_number = length <= 8 && cell.iter().all(u8::is_ascii_digit);
            let is_cell = is_number || (plain == PlainCell::MinusOne && cell == b"-1");
            if start == end || commas > 1 || start + length == BLOCK || !is_cell {
                return (cells, end);
            }
            cells.push((start as u32, str::from_utf8(cell).unwrap().parse().unwrap()));
            end = start + length;
        }
    }

    #[test]
    fn masks_find_the_cells_that_a_byte_at_a_time_does() {
        let usual = [",-1", ",-1", ", -1", ",0", " 0", ",7", ",10", " ,\n 12345678", ",00", "\t-1"];
        let odd = [",", " ", "-", "1", "0", "9", "]", ".", "/", ":", "é", ",-2"];
        let pieces = [&usual[..], &usual, &usual, &usual, &usual, &odd].concat();
        let mut long_runs = 0;
        check(3000, (select(&[true, false]), vec(select(pieces), SPAN)), |(is_zero, pieces)| {
            let plain = if is_zero { PlainCell::Zero } else { PlainCell::MinusOne };
            let text = if is_zero { pieces.concat().replace("-1", "0") } else { pieces.concat() };
            let ahead = text.as_bytes().first_chunk().unwrap();
            let found = plain.cells_in(&Block::new(ahead));
            let (cells, length) = cells_by_bytes(plain, &ahead[..BLOCK]);
            assert_eq!(found.length, length);
            assert!(ones(found.starts).eq(cells.iter().map(|&(start, _)| start)));
            for (start, cell) in cells {
                if found.numbers >> start & 1 == 1 {
                    assert_eq!(i64::from(short_number(&ahead[start as usize..]).unwrap().0), cell);
                } else {
                    assert!(PlainCell::of(cell) == Some(plain));
                }
            }
            long_runs += usize::from(length > 50);
        });
        assert!(long_runs > 100, "{long_runs}");
    }
}
