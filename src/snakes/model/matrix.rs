//! From the cells of an n x n matrix, top row first, to a board.
//!
//! ```text
//!  7  8  9      The rows arrive in the opposite order to their squares, and every
//!  6  5  4      second one runs backwards. Jumps are collected from the last
//!  1  2  3      square down and reversed at the end, so no cell is ever stored.
//! ```

use super::board::{Board, off_board};
use super::jump_table::JumpTable;
use super::square_set::SquareSet;
use crate::limits;
use crate::message::english::{counted, grouped};
use crate::message::{Code, Error, Result};

impl Board {
    /// A board from an n x n matrix as LeetCode 909 gives it: square 1 at the bottom left, each
    /// row running opposite to the one below, and -1 for a plain square.
    ///
    /// ```
    /// use boardmath::snakes::{Board, Game, Rules};
    ///
    /// let board = Board::from_matrix(&[[-1, -1], [-1, 3]])?;
    /// assert_eq!(Game::new(board, Rules::starting_on(1))?.fewest_rolls(), Some(1));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn from_matrix(rows: &[impl AsRef<[i32]>]) -> Result<Self> {
        let mut matrix = MatrixBuilder::new(rows.first().map_or(0, |row| row.as_ref().len()), 0)?;
        for row in rows {
            row.as_ref().iter().for_each(|&cell| matrix.push(cell.into(), 0));
            matrix.end_row(0)?;
        }
        Ok(matrix.finish(0)?.0)
    }
}

/// Builds a board from a matrix's cells and their offsets in the input. An error in a cell is held
/// back until the shape is known to be right, since a short first row would make good destinations
/// look bad.
pub(crate) struct MatrixBuilder {
    side: usize,
    row: usize,
    column: usize,
    starts: SquareSet,
    targets: Vec<u32>,
    offsets: Option<Vec<u32>>,
    jumps_above: usize,
    has_minus_one: bool,
    first_zero: Option<usize>,
    first_off_board: Option<(i64, usize)>,
}

impl MatrixBuilder {
    /// A reader may stop counting the first row once it is longer than this.
    pub(crate) const LONGEST_SIDE: usize = limits::SQUARES.isqrt() as usize;

    /// For a matrix whose first row, at offset `at`, has `side` cells.
    pub(crate) fn new(side: usize, at: usize) -> Result<Self> {
        if side == 0 {
            return Err(Error::new(
                Code::BadShape,
                "the matrix has no cells",
                "give n rows of n numbers",
            )
            .at(at));
        }
        if side > Self::LONGEST_SIDE {
            let side = grouped(Self::LONGEST_SIDE as u64);
            let squares = grouped(limits::SQUARES.into());
            let problem =
                format!("a matrix more than {side} wide is over the limit of {squares} squares");
            return Err(Error::new(Code::TooLarge, problem, "use a smaller board").at(at));
        }
        Ok(Self {
            side,
            row: 0,
            column: 0,
            starts: SquareSet::new((side * side) as u32),
            targets: Vec::new(),
            offsets: Some(Vec::new()),
            jumps_above: 0,
            has_minus_one: false,
            first_zero: None,
            first_off_board: None,
        })
    }

    /// Keeps no offsets of jumps, for a reader whose errors give no place.
    pub(crate) fn without_offsets(self) -> Self {
        Self { offsets: None, ..self }
    }

    /// How many cells the row has so far.
    #[inline]
    pub(crate) fn column(&self) -> usize {
        self.column
    }

    /// Passes over cells that are empty, or repeat a plain cell already pushed.
    #[inline]
    pub(crate) fn skip_to(&mut self, column: usize) {
        self.column = column;
    }

    #[inline]
    pub(crate) fn push(&mut self, cell: i64, at: usize) {
        if (1..=(self.side * self.side) as i64).contains(&cell) {
            self.push_jump(cell as u32, at);
        } else if cell == -1 {
            self.has_minus_one = true;
        } else if cell == 0 {
            self.first_zero.get_or_insert(at);
        } else {
            self.first_off_board.get_or_insert((cell, at));
        }
        self.column += 1;
    }

    #[inline]
    fn push_jump(&mut self, target: u32, at: usize) {
        // A cell outside the square has no number; `end_row` reports its row.
        if self.row >= self.side || self.column >= self.side {
            return;
        }
        let along = if self.runs_rightwards() { self.column + 1 } else { self.side - self.column };
        let square = ((self.side - 1 - self.row) * self.side + along) as u32;
        if square != target {
            self.starts.insert(square);
            self.targets.push(target);
            if let Some(offsets) = &mut self.offsets {
                offsets.push(at as u32);
            }
        }
    }

    fn runs_rightwards(&self) -> bool {
        (self.side - self.row) % 2 == 1
    }

    /// Ends the row that started at offset `at`.
    pub(crate) fn end_row(&mut self, at: usize) -> Result<()> {
        if self.column != self.side {
            let row = self.row + 1;
            let cells = counted(self.column, "cell");
            let problem =
                format!("the matrix is ragged: row {row} has {cells}, but row 1 has {}", self.side);
            return Err(
                Error::new(Code::BadShape, problem, "give every row the same length").at(at)
            );
        }
        if self.row == self.side {
            return Err(self
                .not_square(&format!("more than {}", counted(self.side, "row")))
                .at(at));
        }
        if self.runs_rightwards() {
            self.targets[self.jumps_above..].reverse();
            if let Some(offsets) = &mut self.offsets {
                offsets[self.jumps_above..].reverse();
            }
        }
        self.row += 1;
        self.column = 0;
        self.jumps_above = self.targets.len();
        Ok(())
    }

    fn not_square(&self, rows: &str) -> Error {
        let problem =
            format!("the matrix is not square: it has {rows} of {}", counted(self.side, "cell"));
        Error::new(
            Code::BadShape,
            problem,
            "give n rows of n cells, and check whether the input was cut off",
        )
    }

    /// The board, and the offset of each of its jumps. `end` is the offset of the matrix's end.
    pub(crate) fn finish(mut self, end: usize) -> Result<(Board, Vec<u32>)> {
        let squares = (self.side * self.side) as u32;
        if self.row != self.side {
            return Err(self.not_square(&counted(self.row, "row")).at(end));
        }
        if let Some((cell, at)) = self.first_off_board {
            return Err(off_board(cell, squares)
                .with_remedy("give a square on the board, or -1 for no jump")
                .at(at));
        }
        if let Some(at) = self.first_zero
            && self.has_minus_one
        {
            let problem = "this matrix has both -1 and 0, so 0 could be a plain square or a jump to squares counted from 0";
            return Err(Error::new(
                Code::Ambiguous,
                problem,
                "number the squares from 1, and write every plain square as -1",
            )
            .at(at));
        }
        self.targets.reverse();
        let mut offsets = self.offsets.unwrap_or_default();
        offsets.reverse();
        let board = Board::from_table(squares, JumpTable::new(self.starts, self.targets));
        Ok((board.with_columns(self.side as u32)?, offsets))
    }
}
