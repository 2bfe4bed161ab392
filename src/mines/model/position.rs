//! A position: what a player can see, and nothing else.

use std::fmt;

use super::cell::Cell;
use super::size::{check_size, off_grid};
use super::tile::{Tile, code};
use crate::message::{Code, Error, Result};

/// A grid of tiles, with or without the total number of mines. One row is a 1D field.
///
/// ```
/// use boardmath::mines::{Cell, Position, Tile};
///
/// let mut position = Position::covered(3, 2)?.with_total(Some(2));
/// position.set(Cell::new(0, 0), Tile::Clue(1))?;
/// assert_eq!(position, "3x2x2\n1??\n???".parse()?);
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    width: usize,
    /// Each tile's code, by rows.
    codes: Vec<u8>,
    total: Option<u64>,
}

impl Position {
    /// The condition that odds hold under where there is no [total](Position::total), in a sentence.
    pub const NO_TOTAL: &str = "With no mine total, layouts with any number of mines count alike.";

    /// A position with every cell covered and no total. It may have up to 2^24 cells.
    pub fn covered(width: usize, height: usize) -> Result<Self> {
        let cells = check_size(width as u64, height as u64)?;
        Ok(Self::from_codes(width, vec![code::COVERED; cells], None))
    }

    pub(crate) fn from_codes(width: usize, codes: Vec<u8>, total: Option<u64>) -> Self {
        Self { width, codes, total }
    }

    /// The same position with this many mines in all, known mines included; or with any number.
    pub fn with_total(self, total: Option<u64>) -> Self {
        Self { total, ..self }
    }

    /// Changes one tile. Fails for a cell off the grid or a clue above 8.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> Result<()> {
        let index = self.index(cell).ok_or_else(|| off_grid(cell, self.width, self.height()))?;
        self.codes[index] = tile
            .code()
            .ok_or_else(|| Error::new(Code::BadValue, "a clue cannot be above 8", "give 0 to 8"))?;
        Ok(())
    }

    /// Adds or drops columns on the right and rows at the bottom. New cells are covered, and the
    /// total stays as it is. Fails for a size that [`Position::covered`] refuses.
    pub fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        let mut resized = Self::covered(width, height)?.with_total(self.total);
        let kept = width.min(self.width);
        for (new, old) in resized.codes.chunks_mut(width).zip(self.codes.chunks(self.width)) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        *self = resized;
        Ok(())
    }

    /// The tile in `cell`, if that is on the grid.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| Tile::from_code(self.codes[index]))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let width = self.width;
        (0..self.codes.len()).map(move |index| Cell::new(index / width, index % width))
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.codes.len() / self.width
    }

    /// The number of mines in all, if it is known.
    pub fn total(&self) -> Option<u64> {
        self.total
    }

    /// What a game's counter shows: the total, less the flags and the known mines. It is negative
    /// if there are too many flags, and `None` if there is no total.
    pub fn flags_left(&self) -> Option<i64> {
        let total = i64::try_from(self.total?).unwrap_or(i64::MAX);
        let marked = self.codes.iter().filter(|&&code| matches!(code, code::FLAG | code::MINE));
        Some(total - marked.count() as i64)
    }

    /// A string for each row, with a [symbol](Tile::symbol) for each tile and `?` for a [`Tile::Safe`].
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &[u8]| String::from_utf8(row.iter().copied().map(symbol).collect());
        self.codes.chunks(self.width).map(|row| text(row).expect("symbols are ASCII")).collect()
    }

    /// The cells that show a [`Tile::Safe`].
    pub(crate) fn safe_tiles(&self) -> impl Iterator<Item = Cell> {
        memchr::memchr_iter(code::SAFE, &self.codes).map(|index| self.cell_at(index))
    }

    pub(crate) fn codes(&self) -> &[u8] {
        &self.codes
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        let is_on_grid = cell.row < self.height() && cell.column < self.width;
        is_on_grid.then(|| cell.row * self.width + cell.column)
    }
}

fn symbol(code: u8) -> u8 {
    match code {
        code::FLAG => b'F',
        code::SAFE => b'?',
        plain => plain,
    }
}

/// The header if there is a total, and the rows, which [`read`](crate::mines::read) reads back. A
/// [`Tile::Safe`] has no symbol, so a position with one is written as lists, where it is 12.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(total) = self.total {
            writeln!(f, "{}x{}x{total}", self.width, self.height())?;
        }
        if !self.codes.contains(&code::SAFE) {
            return f.write_str(&self.rows().join("\n"));
        }
        let item = |&code: &u8| {
            if code == code::SAFE {
                "12".into()
            } else {
                format!("\"{}\"", char::from(symbol(code)))
            }
        };
        let mut lists = Vec::new();
        for row in self.codes.chunks(self.width) {
            let items: Vec<String> = row.iter().map(item).collect();
            lists.push(format!("[{}]", items.join(",")));
        }
        write!(f, "[{}]", lists.join(",\n "))
    }
}
