//! A layout: where the mines really are.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::position::{Position, check_size, off_grid};
use super::tile::code;
use crate::cell::Cell;
use crate::error::Result;

/// How the line above a layout's rows opens, which tells it from a position.
pub(super) const START_LINE: &str = "Start at";

/// A mine or none in every cell. It prints as the completed grid, with `*` for each mine and the
/// clue in every other cell, and serialises as `{"rows": [...]}` of the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    width: usize,
    /// By rows.
    mines: Vec<bool>,
}

impl Layout {
    /// A grid of up to 2^24 cells with these mines. Fails if one is off it.
    pub fn new(width: usize, height: usize, mines: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let mut flags = vec![false; check_size(width as u64, height as u64)?];
        for mine in mines {
            if mine.row >= height || mine.column >= width {
                return Err(off_grid(mine, width, height));
            }
            flags[mine.row * width + mine.column] = true;
        }
        Ok(Self::from_flags(width, flags))
    }

    pub(super) fn from_flags(width: usize, mines: Vec<bool>) -> Self {
        Self { width, mines }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.mines.len() / self.width
    }

    /// Whether `cell` is on the grid and holds a mine.
    pub fn is_mine(&self, cell: Cell) -> bool {
        cell.column < self.width
            && cell.row < self.height()
            && self.mines[cell.row * self.width + cell.column]
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.mines.len())
            .filter(|&index| self.mines[index])
            .map(|index| Cell::new(index / self.width, index % self.width))
    }

    /// What opening `cell` shows: how many of its neighbours hold a mine. `None` for a mine, or
    /// off the grid.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        let (width, height) = (self.width, self.height());
        if cell.row >= height || cell.column >= width || self.is_mine(cell) {
            return None;
        }
        let around = |at: usize, size: usize| at.saturating_sub(1)..(at + 2).min(size);
        let patch = around(cell.row, height)
            .flat_map(|row| &self.mines[row * width..][around(cell.column, width)]);
        Some(patch.map(|&is_mine| u8::from(is_mine)).sum())
    }

    /// The position, with its total, in which the safe cells that pass `is_open` are.
    pub(super) fn showing(&self, is_open: impl Fn(Cell) -> bool) -> Position {
        let shown = |cell: Cell| {
            self.clue(cell)
                .filter(|_| is_open(cell))
                .map_or(code::COVERED, |clue| code::ZERO + clue)
        };
        let codes = (0..self.mines.len())
            .map(|index| shown(Cell::new(index / self.width, index % self.width)));
        Position::from_codes(self.width, codes.collect(), Some(self.mines().count() as u64))
    }

    pub(super) fn rows(&self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        (0..self.height())
            .map(|row| (0..self.width).map(|column| symbol(Cell::new(row, column))).collect())
            .collect()
    }

    fn filled_rows(&self) -> Vec<String> {
        self.rows(|cell| self.clue(cell).map_or('*', |clue| char::from(b'0' + clue)))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.filled_rows().join("\n"))
    }
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry("rows", &self.filled_rows())?;
        map.end()
    }
}
