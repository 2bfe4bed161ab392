//! Where each square lies: rows from the bottom left, each running opposite to the one below.

use std::ops::{Add, Mul, Sub};

use crate::snakes::model::Board;

/// A place in units of one square, from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

/// The rows and columns that a board's squares are laid out in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) columns: u32,
    pub(crate) rows: u32,
}

impl Grid {
    /// Without `columns`, the rows are as near a square as a full top row allows.
    pub(crate) fn new(squares: u32, columns: Option<u32>) -> Self {
        let side = (squares - 1).isqrt() + 1;
        let even = (side..=side + side / 2).find(|&columns| squares.is_multiple_of(columns));
        let columns = columns.or(even).unwrap_or(side).min(squares);
        Self { columns, rows: squares.div_ceil(columns) }
    }

    pub(crate) fn of(board: &Board) -> Self {
        Self::new(board.squares(), board.columns())
    }

    /// The row of `square`, from 0 at the bottom.
    pub(crate) fn row(self, square: u32) -> u32 {
        (square - 1) / self.columns
    }

    fn mirrored(self, row: u32, along: u32) -> u32 {
        if row.is_multiple_of(2) { along } else { self.columns - 1 - along }
    }

    /// The column of `square`, from 0 at the left.
    pub(crate) fn column(self, square: u32) -> u32 {
        self.mirrored(self.row(square), (square - 1) % self.columns)
    }

    pub(crate) fn square(self, row: u32, column: u32) -> u32 {
        row * self.columns + self.mirrored(row, column) + 1
    }

    pub(crate) fn centre(self, square: u32) -> Point {
        Point {
            x: f64::from(self.column(square)) + 0.5,
            y: f64::from(self.rows - self.row(square)) - 0.5,
        }
    }
}

impl Board {
    /// The squares as they are drawn: rows from the top, each from the left. A top row that is
    /// not full has `None` in its gaps.
    ///
    /// ```
    /// let board = boardmath::snakes::Board::new(3, [])?.with_columns(2)?;
    /// assert!(board.rows().eq([[None, Some(3)], [Some(1), Some(2)]]));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn rows(&self) -> impl Iterator<Item = Vec<Option<u32>>> + use<> {
        let grid = Grid::of(self);
        let last = self.squares();
        (0..grid.rows).rev().map(move |row| {
            let squares = (0..grid.columns).map(|column| grid.square(row, column));
            squares.map(|square| (square <= last).then_some(square)).collect()
        })
    }
}

impl Point {
    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub(crate) fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    pub(crate) fn perpendicular(self) -> Self {
        Self { x: -self.y, y: self.x }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
