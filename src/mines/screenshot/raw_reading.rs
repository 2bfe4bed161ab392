//! From pixels to tiles: choosing the grid that is a board, and reading it and its counter.

use super::cells::Cells;
use super::cut::Side;
use super::grid::Grid;
use super::lattice::Lattices;
use super::picture::Picture;
use super::{counter, cut};
use crate::budget::Budget;
use crate::message::Result;

/// The long side, short side and mines of the usual levels: Windows', the older 8x8, and Google's.
const STANDARD_SIZES: [(usize, usize, u64); 7] =
    [(9, 9, 10), (16, 16, 40), (30, 16, 99), (8, 8, 10), (10, 8, 10), (18, 14, 40), (24, 20, 99)];

/// What the picture shows, before it is checked against the rules.
pub(super) struct RawReading {
    pub(super) cells: Cells,
    pub(super) cut_sides: Vec<Side>,
    pub(super) counter: Option<i64>,
    /// The board's left, top, width and height in the caller's pixels.
    pub(super) bounds: [f64; 4],
}

pub(super) fn standard_total((width, height): (usize, usize)) -> Option<u64> {
    let sides = (width.max(height), width.min(height));
    STANDARD_SIZES.iter().find(|size| (size.0, size.1) == sides).map(|size| size.2)
}

/// Finds and reads the board. `None` if the picture shows none.
pub(super) fn read(
    rgba: &[u8],
    width: usize,
    height: usize,
    budget: &Budget,
) -> Result<Option<RawReading>> {
    budget.check("reading the picture", Picture::working_bytes(width, height))?;
    let Some(picture) = Picture::new(rgba, width, height) else { return Ok(None) };
    let lattices = Lattices::new(&picture);
    let Some(cells) = board(&picture, &lattices, budget)? else { return Ok(None) };
    let Grid { columns, rows } = cells.grid;
    let bounds =
        [columns.start, rows.start, columns.end() - columns.start, rows.end() - rows.start];
    let is_standard = standard_total(cells.grid.size()).is_some();
    Ok(Some(RawReading {
        cut_sides: cut::sides(&picture, &lattices, &cells, is_standard),
        counter: counter::read(&picture, cells.grid),
        bounds: bounds.map(|pixels| f64::from(pixels) * picture.shrink_factor as f64),
        cells,
    }))
}

fn board(picture: &Picture, lattices: &Lattices, budget: &Budget) -> Result<Option<Cells>> {
    let mut unplayed = None;
    for grid in lattices.grids() {
        budget.check("reading the cells", 0)?;
        let cells = Cells::read(picture, grid);
        if cells.is_game_in_play() {
            return Ok(Some(cells));
        }
        // With no digit, only its size or its counter tells a board from squared paper.
        if cells.could_be_new_game()
            && (standard_total(grid.size()).is_some() || counter::read(picture, grid).is_some())
        {
            unplayed.get_or_insert(cells);
        }
    }
    Ok(unplayed)
}
