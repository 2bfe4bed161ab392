//! The serde forms of cells, sizes, positions, layouts and puzzles.
//!
//! A form with an optional key refuses unknown keys, since one may be that key misspelt.

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::cell::Cell;
use super::layout::Layout;
use super::mine_count::{MineCount, StatedMines};
use super::position::Position;
use super::puzzle::{Logic, Puzzle};
use super::sides::Sides;
use super::size::{Size, check_size};
use super::tile::{Tile, code};
use crate::message::english::{character, counted};
use crate::message::{Code, Error, Result};
use crate::saved::deserialize_checked;

/// A row and a column, from 1.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct SavedCell([usize; 2]);

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedCell([self.row.saturating_add(1), self.column.saturating_add(1)]).serialize(serializer)
    }
}

deserialize_checked!(Cell, SavedCell);

impl TryFrom<SavedCell> for Cell {
    type Error = Error;

    fn try_from(SavedCell([row, column]): SavedCell) -> Result<Self> {
        if row == 0 || column == 0 {
            let problem = format!("[{row},{column}] is not a cell");
            return Err(Error::new(Code::BadValue, problem, "give its row and column from 1"));
        }
        Ok(Self::new(row - 1, column - 1))
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a size, as an object with `width`, `height` and `mines`")]
struct SavedSize {
    width: usize,
    height: usize,
    mines: usize,
}

deserialize_checked!(Size, SavedSize);

impl TryFrom<SavedSize> for Size {
    type Error = Error;

    fn try_from(saved: SavedSize) -> Result<Self> {
        Self::new(saved.width, saved.height, saved.mines)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a position, as an object with `rows`")]
struct SavedPosition {
    rows: Vec<String>,
    mines: Option<u64>,
    /// The cells that show a [`Tile::Safe`]. It has no symbol, so `rows` has `?` for it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    safe: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Sides::is_empty")]
    cut_sides: Sides,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unsure: Vec<Cell>,
    /// What is known of the mines, where `mines` is null.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    total: Option<StatedMines>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let total = match self.mine_count() {
            MineCount::Unknown => Some(StatedMines::Unknown),
            MineCount::Density(density) => Some(StatedMines::Density(density)),
            _ => self.totals().map(|totals| StatedMines::Between(*totals.start(), *totals.end())),
        };
        let saved = SavedPosition {
            rows: self.rows(),
            mines: self.total(),
            safe: self.safe_tiles().collect(),
            cut_sides: self.cut(),
            unsure: self.unsure().into(),
            total,
        };
        saved.serialize(serializer)
    }
}

deserialize_checked!(Position, SavedPosition);

impl TryFrom<SavedPosition> for Position {
    type Error = Error;

    fn try_from(saved: SavedPosition) -> Result<Self> {
        let width = check_rows(&saved.rows)?;
        let mut codes = Vec::with_capacity(width * saved.rows.len());
        for row in &saved.rows {
            codes.extend(row.bytes().map(|byte| if byte == b'F' { code::FLAG } else { byte }));
        }
        let is_symbol = |byte: u8| code::is_plain(byte) | (byte == b'F');
        let is_valid = |row: &String| row.bytes().fold(true, |all, byte| all & is_symbol(byte));
        if !saved.rows.iter().all(is_valid) {
            let stray =
                symbols(&saved.rows).find(|&(_, symbol)| Tile::from_symbol(symbol).is_none());
            let (cell, symbol) = stray.expect("some byte is no symbol");
            return Err(unknown_symbol(cell, symbol, "write ?, *, F or 0 to 8"));
        }
        let mut position = Self::from_codes(width, codes, saved.mines);
        for cell in saved.safe {
            if position.tile(cell).is_some_and(|tile| tile != Tile::Covered) {
                let problem = format!("the cell {cell} cannot be listed as safe");
                let remedy = "list each safe cell once, and write ? for it in the rows";
                return Err(Error::new(Code::BadValue, problem, remedy));
            }
            position.set(cell, Tile::Safe)?;
        }
        position.with_cut(saved.cut_sides).with_unsure(&saved.unsure)?.with_stated(saved.total)
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a layout, as an object with `rows`")]
struct SavedLayout {
    rows: Vec<String>,
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry("rows", &self.filled_rows())?;
        map.end()
    }
}

deserialize_checked!(Layout, SavedLayout);

impl TryFrom<SavedLayout> for Layout {
    type Error = Error;

    fn try_from(saved: SavedLayout) -> Result<Self> {
        Self::from_saved_rows(&saved.rows)
    }
}

impl Layout {
    /// The rows as text: `*` for each mine, and `.` for every other cell.
    pub fn plain_rows(&self) -> Vec<String> {
        self.rows(|cell| if self.is_mine(cell) { '*' } else { '.' })
    }

    /// Reads rows with `*` for each mine, and either `.` or the right clue for every other cell.
    pub(crate) fn from_saved_rows(rows: &[String]) -> Result<Self> {
        let width = check_rows(rows)?;
        let mines = symbols(rows).map(|(_, symbol)| symbol == '*');
        let layout = Self::from_mine_mask(width, mines.collect());
        for (cell, symbol) in symbols(rows) {
            match Tile::from_symbol(symbol) {
                Some(Tile::Mine) => {}
                Some(Tile::Clue(clue)) if layout.clue(cell) == Some(clue) => {}
                Some(Tile::Clue(clue)) => {
                    let problem =
                        format!("the {clue} at {cell} does not match the mines around it");
                    return Err(Error::new(Code::WrongClue, problem, "correct it, or write ."));
                }
                _ if symbol == '.' => {}
                _ => return Err(unknown_symbol(cell, symbol, "write * for a mine, or . for none")),
            }
        }
        Ok(layout)
    }
}

#[derive(Deserialize)]
#[serde(rename = "Puzzle", expecting = "a puzzle, as an object with `rows` and `start`")]
struct SavedPuzzle {
    rows: Vec<String>,
    start: Cell,
    logic: Logic,
    uniform: bool,
}

deserialize_checked!(Puzzle, SavedPuzzle);

impl TryFrom<SavedPuzzle> for Puzzle {
    type Error = Error;

    fn try_from(SavedPuzzle { rows, start, logic, uniform }: SavedPuzzle) -> Result<Self> {
        let layout = Layout::from_saved_rows(&rows)?;
        if layout.clue(start) != Some(0) {
            let problem = format!("the puzzle's start, {start}, is not a 0");
            let remedy = "give a cell with no mine on or around it";
            return Err(Error::new(Code::BadValue, problem, remedy));
        }
        Ok(Self { layout, start, logic, uniform })
    }
}

/// Checks that `rows` make a grid within the limit, and gives its width.
fn check_rows(rows: &[String]) -> Result<usize> {
    let width = rows.first().map_or(0, |row| row.chars().count());
    check_size(width as u64, rows.len() as u64)?;
    for (number, row) in (1..).zip(rows) {
        let cells = row.chars().count();
        if cells != width {
            let problem =
                format!("row {number} has {}, but row 1 has {width}", counted(cells, "cell"));
            return Err(Error::new(Code::BadShape, problem, "give every row the same length"));
        }
    }
    Ok(width)
}

fn symbols(rows: &[String]) -> impl Iterator<Item = (Cell, char)> {
    rows.iter().enumerate().flat_map(|(row, text)| {
        text.chars().enumerate().map(move |(column, symbol)| (Cell::new(row, column), symbol))
    })
}

fn unknown_symbol(cell: Cell, symbol: char, remedy: &str) -> Error {
    let problem = format!("{} at {cell} is not a cell", character(symbol));
    Error::new(Code::UnknownSymbol, problem, remedy)
}
