//! A rectangle of a position, as a position of its own. What is certain in it is certain in the whole.

use crate::mines::model::{Cell, Position, code};

pub(super) struct Window {
    /// It has no total, and no clue that touches a cell outside it.
    pub(super) position: Position,
    corner: Cell,
}

impl Window {
    /// The cells within `radius` of `centre`.
    pub(super) fn around(whole: &Position, centre: Cell, radius: usize) -> Self {
        let span = |at: usize, size: usize| at.saturating_sub(radius)..size.min(at + radius + 1);
        let rows = span(centre.row, whole.height());
        let columns = span(centre.column, whole.width());
        let is_cut = |at: usize, centre: usize, size: usize| {
            at.abs_diff(centre) == radius && at != 0 && at != size - 1
        };
        let mut codes = Vec::with_capacity(rows.len() * columns.len());
        for row in rows.clone() {
            let is_row_cut = is_cut(row, centre.row, whole.height());
            codes.extend(columns.clone().map(|column| {
                let code = whole.codes()[row * whole.width() + column];
                let is_on_cut = is_row_cut || is_cut(column, centre.column, whole.width());
                if is_on_cut && code::is_clue(code) { code::SAFE } else { code }
            }));
        }
        Self {
            position: Position::from_codes(columns.len(), codes, None),
            corner: Cell::new(rows.start, columns.start),
        }
    }

    /// Where a cell of the whole is in the window.
    pub(super) fn inner(&self, cell: Cell) -> Cell {
        Cell::new(cell.row - self.corner.row, cell.column - self.corner.column)
    }

    /// Where a cell of the window is in the whole.
    pub(super) fn outer(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.corner.row, cell.column + self.corner.column)
    }
}
