//! The sides on which the board may go on, past the edge of the picture or of a scrolled view.
//!
//! A side is closed only if a frame is seen beyond it: a margin that the lines between the cells do
//! not cross, and that does not look like the start of more cells.

use strum::VariantArray;

use super::cells::Cells;
use super::floats::{lesser, quantile};
use super::grid::{Axis, Grid};
use super::lattice::Lattices;
use super::picture::{Colour, Picture};
use super::rim::spread_sample;
use crate::mines::model::{Cell, Side, Sides, Tile};

/// With less room than this beyond a side, in cells or in pixels, nothing can be made out there.
const LEAST_ROOM: f32 = 0.22;
const LEAST_PIXELS: f32 = 4.0;
/// The depths beyond a side at which lines are sought, in cells. A scrolled view may show only a
/// sliver of the next cells, and a bevel may hide the lines in that.
const DEPTHS: [(f32, f32); 3] = [(0.1, 0.3), (0.2, 0.45), (0.1, 0.9)];
/// A margin is no frame if more than this share of the lines cross it, or of it is like cells.
const MOST_LINES: f32 = 0.4;
const MOST_LIKE_CELLS: f32 = 0.4;
/// Parts of two cells are alike if they differ by less than this, in levels of 255.
const ALIKE: f32 = 4.0;
/// The depths at which a margin is compared with the cells: a sliver, and all that is seen.
const COMPARED_DEPTHS: [f32; 2] = [0.2, 1.0];
/// With this much room, in cells, a line whose step is `PLAIN_LINE` levels would be seen.
const ROOM_FOR_LINES: f32 = 0.5;
const PLAIN_LINE: f32 = 15.0;
/// With this much room, a digit would be seen.
const ROOM_FOR_DIGITS: f32 = 0.7;
/// The share of the cells whose lines may be fainter than those that are sought.
const FAINTEST_LINES: f32 = 0.1;
const SAMPLES_A_SIDE: usize = 8;
const MOST_EXAMPLES: usize = 100;
/// One clue that lacks room for its mines may be misread. This many show that the board goes on.
const CONVINCING_CLUES: usize = 2;

pub(super) fn sides(picture: &Picture, lattices: &Lattices, cells: &Cells) -> Sides {
    let strengths = lattices.line_strengths(cells.grid);
    let faintest = quantile(strengths.clone(), FAINTEST_LINES).unwrap_or(0.0);
    let is_cut = |&side: &Side| {
        let margin = Margin::new(picture, cells.grid, side);
        let is_like_cells = |&depth: &f32| {
            let possible = margin.possible_cells(cells, &strengths, depth);
            margin.share_like_cells(picture, possible, depth) > MOST_LIKE_CELLS
        };
        margin.room < LEAST_ROOM.max(LEAST_PIXELS / margin.across.pitch)
            || margin.share_of_lines(lattices, faintest) > MOST_LINES
            || COMPARED_DEPTHS.iter().any(is_like_cells)
            || margin.short_clues(cells) >= CONVINCING_CLUES
    };
    Side::VARIANTS.iter().copied().filter(is_cut).collect()
}

/// What lies beyond one side of a grid.
struct Margin {
    grid: Grid,
    /// Whether the side is the top or the bottom.
    is_level: bool,
    /// Whether it is the top or the left.
    is_first: bool,
    along: Axis,
    across: Axis,
    /// How far the picture goes on, in cells.
    room: f32,
}

impl Margin {
    fn new(picture: &Picture, grid: Grid, side: Side) -> Self {
        let is_level = matches!(side, Side::Top | Side::Bottom);
        let is_first = matches!(side, Side::Top | Side::Left);
        let (along, across, length) = match is_level {
            true => (grid.columns, grid.rows, picture.height()),
            false => (grid.rows, grid.columns, picture.width()),
        };
        let pixels = if is_first { across.start } else { length as f32 - across.end() };
        Self { grid, is_level, is_first, along, across, room: pixels / across.pitch }
    }

    /// The coordinate across the side, in cells, that is `depth` beyond it.
    fn beyond(&self, depth: f32) -> f32 {
        if self.is_first { -depth } else { self.across.count as f32 + depth }
    }

    fn share_of_lines(&self, lattices: &Lattices, strength: f32) -> f32 {
        let share = |&(near, far): &(f32, f32)| {
            let [near, far] = [near, far.min(self.room)].map(|it| self.across.at(self.beyond(it)));
            let strip = near.min(far)..near.max(far);
            match self.is_level {
                true => lattices.columns_go_on(self.along, strip, strength),
                false => lattices.rows_go_on(self.along, strip, strength),
            }
        };
        DEPTHS.iter().filter(|depths| depths.0 < self.room).map(share).fold(0.0, f32::max)
    }

    /// The cells that a margin with no lines could be more of.
    fn possible_cells(&self, cells: &Cells, strengths: &[f32], depth: f32) -> Vec<usize> {
        let is_open = |index: usize| matches!(cells.tiles[index], Tile::Clue(_));
        let unopened = self.inner_cells().filter(|&it| !is_open(it) && !cells.is_unsure[it]);
        // Beside a covered cell an open one has a digit, which a plain margin lacks.
        let needs_digits = self.room >= ROOM_FOR_DIGITS && 2 * unopened.count() >= self.along.count;
        // A frame's groove looks like a sliver of a bevel.
        let may_have_lines = self.room < ROOM_FOR_LINES && depth >= self.room;
        // A few cells that lack the lines of their kind are a hole in the board.
        let may_lack_lines = [false, true].map(|open| {
            let kind = self.grid.indices().filter(|&index| is_open(index) == open);
            quantile(kind.map(|index| strengths[index]).collect(), FAINTEST_LINES)
                < Some(PLAIN_LINE)
        });
        let is_possible = |&index: &usize| {
            let lacks_lines =
                strengths[index] < PLAIN_LINE && may_lack_lines[usize::from(is_open(index))];
            (may_have_lines || lacks_lines) && !(needs_digits && is_open(index))
        };
        self.grid.indices().filter(is_possible).collect()
    }

    /// The share of the squares beyond the side that look, up to `depth`, like one of `cells`.
    fn share_like_cells(&self, picture: &Picture, cells: Vec<usize>, depth: f32) -> f32 {
        let seen = self.room.min(depth);
        let sampler = picture.sampler(self.across.pitch / SAMPLES_A_SIDE as f32 / 2.0);
        let share = |step: usize| (step as f32 + 0.5) / SAMPLES_A_SIDE as f32;
        let part = |along: f32, across: f32| -> Vec<Colour> {
            let colour = |sample: usize| {
                let depth = seen * share(sample / SAMPLES_A_SIDE);
                let along = self.along.at(along + share(sample % SAMPLES_A_SIDE));
                let across =
                    self.across.at(across + if self.is_first { 1.0 - depth } else { depth });
                if self.is_level { sampler.at(along, across) } else { sampler.at(across, along) }
            };
            (0..SAMPLES_A_SIDE * SAMPLES_A_SIDE).map(colour).collect()
        };
        let of_cell = |index: usize| {
            let (along, across) = self.place(self.grid.cell(index));
            part(along as f32, across as f32)
        };
        let examples = spread_sample(cells, MOST_EXAMPLES);
        let examples: Vec<Vec<Colour>> = examples.into_iter().map(of_cell).collect();
        let is_like_a_cell = |&along: &usize| {
            let square = part(along as f32, self.beyond(f32::from(self.is_first)));
            examples.iter().map(|example| difference(&square, example)).fold(255.0, lesser) < ALIKE
        };
        (0..self.along.count).filter(is_like_a_cell).count() as f32 / self.along.count as f32
    }

    /// The clues on the side that lack room for their mines. A corner's could have them beyond
    /// either side.
    fn short_clues(&self, cells: &Cells) -> usize {
        self.inner_cells().filter(|&index| cells.lacks_unopened_neighbours(index)).count()
    }

    /// The cells on the side, but for its corners.
    fn inner_cells(&self) -> impl Iterator<Item = usize> {
        let line = if self.is_first { 0 } else { self.across.count - 1 };
        self.grid.indices().filter(move |&index| {
            let (along, across) = self.place(self.grid.cell(index));
            across == line && (1..self.along.count - 1).contains(&along)
        })
    }

    /// How far along the side a cell is, and how far across it.
    fn place(&self, Cell { row, column }: Cell) -> (usize, usize) {
        if self.is_level { (column, row) } else { (row, column) }
    }
}

/// The mean difference between the samples, in levels of 255.
fn difference(these: &[Colour], those: &[Colour]) -> f32 {
    let levels = these.as_flattened().iter().zip(those.as_flattened());
    levels.map(|(this, that)| (this - that).abs()).sum::<f32>() / (3 * these.len()) as f32
}
