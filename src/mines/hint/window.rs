//! A rectangle of a position, as a position of its own. What is certain in it is certain in the whole.

use crate::budget::Meter;
use crate::message::{ErrorKind, Result, Setting};
use crate::mines::model::{Cell, Position, code};
use crate::mines::solve::grid;

pub(super) struct Window {
    /// The window's cells, with no total and no clue that touches a cell outside.
    position: Position,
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

    /// Each cell of the whole that the window settles, with whether it is a mine. `None` if its
    /// clues conflict. A window that does not fit in memory settles nothing.
    pub(super) fn certain_cells(&self, meter: &mut Meter) -> Result<Option<Vec<(Cell, bool)>>> {
        meter.spend(50 * self.position.codes().len())?;
        let odds = match grid::odds(&self.position, false, meter) {
            Ok((odds, _)) => odds,
            Err(error) if error.kind() == ErrorKind::Impossible => return Ok(None),
            Err(error) if error.setting() == Some(Setting::Memory) => return Ok(Some(Vec::new())),
            Err(error) => return Err(error),
        };
        let mut certain = Vec::new();
        for (index, cell) in self.position.cells().enumerate() {
            if let chance @ (0.0 | 1.0) = odds.chance(index) {
                let cell = Cell::new(cell.row + self.corner.row, cell.column + self.corner.column);
                certain.push((cell, chance == 1.0));
            }
        }
        Ok(Some(certain))
    }
}
