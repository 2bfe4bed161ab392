//! Positions and layouts as ms_toollib's numbers, which bots hold in arrays.

use crate::message::english::quoted;
use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, Layout, Position, check_size, code};

const MEANINGS: &str =
    "write 0 to 8 for a clue, 10 for covered, 11 for a flag or 12 for covered but safe";

/// The code of the tile for `number`, where `flag` is that of a flag. A lost game is read as it
/// stood before the last click: 14 was a flag, and 15 and 16 were covered.
#[inline]
pub(super) fn tile_code(number: i64, flag: u8) -> Option<u8> {
    Some(match number {
        0..=8 => code::ZERO + number as u8,
        10 | 15 | 16 | 18 => code::COVERED,
        11 => flag,
        12 => code::SAFE,
        14 => code::FLAG,
        _ => return None,
    })
}

pub(super) fn not_a_cell(text: &str) -> Error {
    Error::new(Code::UnknownSymbol, format!("{} is not a cell", quoted(text)), MEANINGS)
}

impl Position {
    /// A position with no total, from rows of `width` numbers laid end to end: 0 to 8 for a clue,
    /// 10 for covered, 11 for a flag and 12 for covered but safe. These are ms_toollib's, whose
    /// numbers for a lost game are read as it stood before the last click.
    ///
    /// With `trust_flags`, a flag is a known mine.
    ///
    /// ```
    /// use boardmath::mines::Position;
    ///
    /// assert_eq!(Position::from_numbers(2, &[1, 10, 11, 10], false)?, "1?/F?".parse()?);
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn from_numbers(width: usize, numbers: &[i8], trust_flags: bool) -> Result<Self> {
        const NO_TILE: u8 = 0;
        let height = numbers.len().div_ceil(width.max(1));
        if check_size(width as u64, height as u64)? != numbers.len() {
            let problem = format!("{} numbers do not fill rows of {width}", numbers.len());
            return Err(Error::new(Code::BadShape, problem, "give every row the same length"));
        }
        // A table, since which tile comes next is too irregular to branch on.
        let flag = if trust_flags { code::MINE } else { code::FLAG };
        let table: [u8; 32] =
            std::array::from_fn(|number| tile_code(number as i64, flag).unwrap_or(NO_TILE));
        let code = |&number: &i8| table[usize::from(number.cast_unsigned().min(31))];
        let position = Self::from_codes(width, numbers.iter().map(code).collect(), None);
        match memchr::memchr(NO_TILE, position.codes()) {
            None => Ok(position),
            Some(index) => {
                let cell = position.cell_at(index);
                let problem = format!("the cell {cell} has the number {}", numbers[index]);
                Err(Error::new(Code::UnknownSymbol, problem, MEANINGS))
            }
        }
    }

    /// Each cell's [number](Position::from_numbers), in reading order. A known mine is 11, as a flag is.
    pub fn to_numbers(&self) -> Vec<i8> {
        let number = |&code: &u8| match code {
            code::COVERED => 10,
            code::FLAG | code::MINE => 11,
            code::SAFE => 12,
            clue => (clue - code::ZERO).cast_signed(),
        };
        self.codes().iter().map(number).collect()
    }
}

impl Layout {
    /// Each cell's clue in reading order, with -1 for a mine.
    pub fn to_numbers(&self) -> Vec<i8> {
        let cell = |index| Cell::new(index / self.width(), index % self.width());
        let cells = (0..self.width() * self.height()).map(cell);
        cells.map(|cell| self.clue(cell).map_or(-1, u8::cast_signed)).collect()
    }
}
