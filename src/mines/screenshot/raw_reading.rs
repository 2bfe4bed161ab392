//! From pixels to tiles: choosing the grid that is a board, and reading it and its counter.

use super::cells::Cells;
use super::grid::Grid;
use super::lattice::Lattices;
use super::picture::Picture;
use super::text::Number;
use super::{counter, cut, text};
use crate::budget::Budget;
use crate::limits;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::format::ReadOptions;
use crate::mines::model::{Sides, Tile};

/// The long side, short side and mines of the usual levels: Windows', the older 8x8, and Google's.
const STANDARD_SIZES: [(usize, usize, u64); 7] =
    [(9, 9, 10), (16, 16, 40), (30, 16, 99), (8, 8, 10), (10, 8, 10), (18, 14, 40), (24, 20, 99)];

/// What the picture shows, before it is checked against the rules.
pub(super) struct RawReading {
    pub(super) cells: Cells,
    pub(super) cut: Sides,
    pub(super) counter: Option<i64>,
    /// Those that could be a counter in ordinary digits. They are read only if they could be of use.
    pub(super) numbers: Vec<Number>,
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
    options: &ReadOptions,
    budget: &Budget,
) -> Result<Option<RawReading>> {
    check_memory(Picture::working_bytes(width, height), budget)?;
    let Some(picture) = Picture::new(rgba, width, height) else { return Ok(None) };
    let lattices = Lattices::new(&picture);
    let Some(cells) = board(&picture, &lattices, budget)? else { return Ok(None) };
    let Grid { columns, rows } = cells.grid;
    let bounds =
        [columns.start, rows.start, columns.end() - columns.start, rows.end() - rows.start];
    let cut = options.cut.unwrap_or_else(|| cut::sides(&picture, &lattices, &cells));
    let counter = counter::read(&picture, cells.grid);
    let needs_numbers = cut.is_empty() && counter.is_none() && options.total.is_none();
    let unopened = cells.tiles.iter().filter(|tile| !matches!(tile, Tile::Clue(_))).count() as u64;
    Ok(Some(RawReading {
        cut,
        counter,
        numbers: if needs_numbers {
            text::numbers(&picture, cells.grid, unopened)
        } else {
            Vec::new()
        },
        bounds: bounds.map(|pixels| f64::from(pixels) * picture.shrink_factor as f64),
        cells,
    }))
}

/// Fails if `bytes` for the picture are over the memory limit.
pub(super) fn check_memory(bytes: u64, budget: &Budget) -> Result<()> {
    budget.check("reading the picture", bytes).map_err(|error| {
        if !error.is(Code::OutOfMemory) {
            return error;
        }
        let needed = bytes.div_ceil(1 << 20);
        let problem =
            format!("reading the picture takes {needed} MiB, which is over the memory limit");
        Error::new(Code::OutOfMemory, problem, phrase!["crop it, or raise ", Setting::Memory])
    })
}

fn board(picture: &Picture, lattices: &Lattices, budget: &Budget) -> Result<Option<Cells>> {
    let mut unplayed = None;
    let mut is_too_large = false;
    for grid in lattices.grids() {
        if grid.columns.count.max(grid.rows.count) > limits::PICTURE_CELLS_A_SIDE {
            is_too_large = true;
            continue;
        }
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
    if is_too_large && unplayed.is_none() {
        let limit = limits::PICTURE_CELLS_A_SIDE;
        let problem = format!("the grid in the picture is over the limit of {limit} cells a side");
        return Err(Error::new(Code::TooLarge, problem, "crop it to the part that matters"));
    }
    Ok(unplayed)
}
