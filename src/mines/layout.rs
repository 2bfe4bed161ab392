//! A layout: where the mines really are.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::cell::Cell;

/// A mine or none in every cell. It prints as the completed grid, with `*` for each mine and the
/// clue in every other cell, and serialises as `{"rows": [...]}` of the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    width: usize,
    /// By rows.
    mines: Vec<bool>,
}

impl Layout {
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

    fn filled_rows(&self) -> Vec<String> {
        let symbol = |row, column| {
            self.clue(Cell::new(row, column)).map_or('*', |clue| char::from(b'0' + clue))
        };
        (0..self.height())
            .map(|row| (0..self.width).map(|column| symbol(row, column)).collect())
            .collect()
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
