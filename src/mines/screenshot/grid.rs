//! Where the cells lie in the picture.

use std::ops::Range;

use crate::mines::model::Cell;

/// Evenly spaced columns or rows, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub(super) start: f32,
    pub(super) pitch: f32,
    pub(super) count: usize,
}

impl Axis {
    /// The pixel coordinate that lies `cells` cells from the start.
    pub(super) fn at(self, cells: f32) -> f32 {
        self.start + cells * self.pitch
    }

    pub(super) fn end(self) -> f32 {
        self.at(self.count as f32)
    }

    /// The pixels from `from` to `to` of the way through cell `index`.
    pub(super) fn within(self, index: usize, from: f32, to: f32) -> Range<f32> {
        self.at(index as f32 + from)..self.at(index as f32 + to)
    }

    pub(super) fn part(self, cells: Range<usize>) -> Self {
        Self { start: self.at(cells.start as f32), count: cells.len(), ..self }
    }

    pub(super) fn holds(self, place: f32) -> bool {
        (self.start..self.end()).contains(&place)
    }
}

/// The columns and rows of a board in the picture. Its cells are indexed in reading order.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    pub(super) columns: Axis,
    pub(super) rows: Axis,
}

impl Grid {
    pub(super) fn size(self) -> (usize, usize) {
        (self.columns.count, self.rows.count)
    }

    pub(super) fn indices(self) -> Range<usize> {
        0..self.columns.count * self.rows.count
    }

    pub(super) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.columns.count, index % self.columns.count)
    }

    /// The point that is `across` and `down` of the way through a cell.
    pub(super) fn point(self, cell: Cell, across: f32, down: f32) -> (f32, f32) {
        (self.columns.at(cell.column as f32 + across), self.rows.at(cell.row as f32 + down))
    }

    pub(super) fn is_inner(self, index: usize) -> bool {
        self.neighbours(index).count() == 8
    }

    pub(super) fn neighbours(self, index: usize) -> impl Iterator<Item = usize> {
        let (width, height) = self.size();
        let on_grid = move |cell: &Cell| cell.row < height && cell.column < width;
        self.cell(index)
            .neighbours()
            .filter(on_grid)
            .map(move |cell| cell.row * width + cell.column)
    }
}
