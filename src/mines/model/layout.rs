//! A layout: where the mines really are.

use std::fmt;

use super::cell::Cell;
use super::position::Position;
use super::size::{check_size, off_grid};
use super::tile::{Tile, code};
use crate::message::{Code, Error, Result, Setting, phrase};

/// The start of the line above a layout's rows, which tells a layout from a position.
pub(crate) const START_LINE: &str = "Start at";

/// What the spread from a 0 does when it meets a flag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FlagRule {
    #[default]
    Opened,
    /// The flag stays and its cell is not opened, as in the programs that record replays.
    Kept,
}

/// A mine or none in every cell. It prints as the completed grid, with `*` for each mine and the
/// clue in every other cell, and serialises as `{"rows": [...]}` of the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    width: usize,
    /// Whether each cell holds a mine, by rows.
    mines: Vec<bool>,
}

impl Layout {
    /// A grid of up to 2^24 cells with these mines. Fails if one is off it.
    pub fn new(width: usize, height: usize, mines: impl IntoIterator<Item = Cell>) -> Result<Self> {
        let mut mask = vec![false; check_size(width as u64, height as u64)?];
        for mine in mines {
            if mine.row >= height || mine.column >= width {
                return Err(off_grid(mine, width, height));
            }
            mask[mine.row * width + mine.column] = true;
        }
        Ok(Self::from_mine_mask(width, mask))
    }

    pub(crate) fn from_mine_mask(width: usize, mines: Vec<bool>) -> Self {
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
        let width = self.width;
        let height = self.height();
        if cell.row >= height || cell.column >= width || self.is_mine(cell) {
            return None;
        }
        let around = |at: usize, size: usize| at.saturating_sub(1)..(at + 2).min(size);
        let patch = around(cell.row, height)
            .flat_map(|row| &self.mines[row * width..][around(cell.column, width)]);
        Some(patch.map(|&is_mine| u8::from(is_mine)).sum())
    }

    /// The position, with its total, in which the safe cells that pass `is_open` are open.
    pub(crate) fn showing(&self, is_open: impl Fn(Cell) -> bool) -> Position {
        let shown = |cell: Cell| match self.clue(cell) {
            Some(clue) if is_open(cell) => code::ZERO + clue,
            _ => code::COVERED,
        };
        let codes = (0..self.mines.len())
            .map(|index| shown(Cell::new(index / self.width, index % self.width)));
        Position::from_codes(self.width, codes.collect(), Some(self.mines().count() as u64))
    }

    /// Fails unless `start` is a safe cell of the grid.
    pub(crate) fn check_start(&self, start: Cell) -> Result<()> {
        if self.is_mine(start) {
            let remedy = phrase!["give a safe cell with ", Setting::FirstClick];
            return Err(Error::new(
                Code::StartOnMine,
                format!("the start, {start}, holds a mine"),
                remedy,
            ));
        }
        self.clue(start).map(drop).ok_or_else(|| off_grid(start, self.width, self.height()))
    }

    /// What a player sees after a first click on the safe `cell`.
    pub(crate) fn opened_at(&self, cell: Cell) -> Position {
        let mut position = self.showing(|_| false);
        self.open_in(&mut position, vec![cell], FlagRule::Opened);
        position
    }

    /// Opens the safe cells among `waiting` in `position`, and the cells around each 0. Gives the
    /// cells that now show a clue.
    pub(crate) fn open_in(
        &self,
        position: &mut Position,
        mut waiting: Vec<Cell>,
        flags: FlagRule,
    ) -> Vec<Cell> {
        // `opened` is its own queue, so a cell is looked around once and memory stays in proportion.
        let mut opened = Vec::new();
        let mut spread = 0;
        loop {
            for cell in waiting.drain(..) {
                if let (Some(Tile::Covered), _) | (Some(Tile::Flag), FlagRule::Opened) =
                    (position.tile(cell), flags)
                    && let Some(clue) = self.clue(cell)
                {
                    position.set(cell, Tile::Clue(clue)).expect("the cell already shows a tile");
                    opened.push(cell);
                }
            }
            let Some(&cell) = opened.get(spread) else { return opened };
            spread += 1;
            if position.tile(cell) == Some(Tile::Clue(0)) {
                waiting.extend(cell.neighbours());
            }
        }
    }

    pub(crate) fn rows(&self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        (0..self.height())
            .map(|row| (0..self.width).map(|column| symbol(Cell::new(row, column))).collect())
            .collect()
    }

    pub(super) fn filled_rows(&self) -> Vec<String> {
        self.rows(|cell| self.clue(cell).map_or('*', |clue| char::from(b'0' + clue)))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.filled_rows().join("\n"))
    }
}
