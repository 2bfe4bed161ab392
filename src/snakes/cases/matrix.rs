//! A board within the constraints of LeetCode 909, and its two written forms.
//!
//! Unlike a [`Board`], it keeps a jump to its own square, which the problem allows and a solution
//! can trip over.

use std::fmt::Write;

use crate::snakes::model::{Board, Game, Grid, Rules};
use crate::text::keyword;

pub(super) const PLAIN: i32 = -1;

/// How a case's board is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum MatrixForm {
    /// The matrix as JSON, on one line.
    #[default]
    Leetcode,
    /// A line with n, and then the rows, split by spaces.
    Plain,
}

keyword!(MatrixForm, "a form of matrix");

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Matrix {
    side: usize,
    /// By rows from the top, as they are written.
    cells: Vec<i32>,
}

impl Matrix {
    /// Leaves out any jump from the first or last square.
    pub(super) fn new(side: usize, jumps: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut matrix = Self { side, cells: vec![PLAIN; side * side] };
        for (from, to) in jumps {
            if (2..matrix.last()).contains(&from) {
                let index = matrix.index_of(from);
                matrix.cells[index] = to as i32;
            }
        }
        matrix
    }

    /// `cells` go by rows from the top, and must keep the problem's constraints.
    pub(super) fn of_cells(cells: Vec<i32>) -> Self {
        Self { side: cells.len().isqrt(), cells }
    }

    /// Reads back what [`Matrix::write`] gave.
    pub(super) fn read(text: &str) -> (Self, MatrixForm) {
        let form = if text.starts_with('[') { MatrixForm::Leetcode } else { MatrixForm::Plain };
        let numbers = text.split(['[', ']', ',', ' ', '\n']).filter_map(|word| word.parse().ok());
        (Self::of_cells(numbers.skip(usize::from(form == MatrixForm::Plain)).collect()), form)
    }

    pub(super) fn write(&self, form: MatrixForm) -> String {
        let (mut text, between_cells, between_rows, end) = match form {
            MatrixForm::Leetcode => ("[[".to_owned(), ",", "],[", "]]"),
            MatrixForm::Plain => (format!("{}\n", self.side), " ", "\n", ""),
        };
        for (index, cell) in self.cells.iter().enumerate() {
            let gap = match index {
                0 => "",
                _ if index % self.side == 0 => between_rows,
                _ => between_cells,
            };
            write!(text, "{gap}{cell}").expect("a string takes any text");
        }
        text + end
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    pub(super) fn last(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn index_of(&self, square: usize) -> usize {
        let grid = Grid { columns: self.side as u32, rows: self.side as u32 };
        let row = self.side - 1 - grid.row(square as u32) as usize;
        row * self.side + grid.column(square as u32) as usize
    }

    /// Where the jump in a cell leads. Rows count from the top.
    pub(super) fn jump_at(&self, row: usize, column: usize) -> Option<usize> {
        usize::try_from(self.cells[row * self.side + column]).ok()
    }

    pub(super) fn jump_from(&self, square: usize) -> Option<usize> {
        usize::try_from(self.cells[self.index_of(square)]).ok()
    }

    pub(super) fn jumps(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..=self.last()).filter_map(|from| Some((from, self.jump_from(from)?)))
    }

    /// For each square, from 0, the plain square that following jumps from it leads to. `None` if
    /// some jumps form a loop.
    pub(super) fn chain_ends(&self) -> Option<Vec<usize>> {
        let mut ends = vec![0];
        for start in 1..=self.last() {
            let chain = std::iter::successors(Some(start), |&square| self.jump_from(square));
            ends.push(chain.take(self.last()).find(|&square| self.jump_from(square).is_none())?);
        }
        Some(ends)
    }

    /// The problem's answer.
    pub(super) fn fewest_rolls(&self) -> i64 {
        let rows: Vec<&[i32]> = self.cells.chunks(self.side).collect();
        let game =
            Board::from_matrix(&rows).and_then(|board| Game::new(board, Rules::starting_on(1)));
        game.expect("every jump stays on the board").fewest_rolls().map_or(-1, i64::from)
    }
}
