//! Finding the grids in a picture that could be a board.
//!
//! [`edges`] measures the vertical and horizontal edges, and [`seeds`] finds windows in which they
//! repeat. [`extent`] grows each seed to a whole board, scoring each square by its [`outline`].
//! After each step of that, [`fit`] moves the grid's lines onto the picture's.

mod edges;
mod extent;
mod fit;
mod outline;
mod seeds;

use std::ops::Range;

use self::edges::Edges;
use self::outline::Outline;
use super::grid::{Axis, Grid};
use super::picture::Picture;

const MOST_SEEDS: usize = 16;
const MOST_GRIDS: usize = 4;
/// The least size of a cell, in pixels. No digit can be read in a smaller one.
const SMALLEST_PITCH: f32 = 7.0;

pub(super) struct Lattices<'a> {
    picture: &'a Picture,
    /// The vertical edges and the horizontal ones.
    edges: [Edges; 2],
}

impl<'a> Lattices<'a> {
    pub(super) fn new(picture: &'a Picture) -> Self {
        Self { picture, edges: Edges::of(picture) }
    }

    /// The grids with the most and the largest outlined cells, best first.
    pub(super) fn grids(&self) -> impl Iterator<Item = Grid> {
        let mut tried: Vec<Grid> = Vec::new();
        let mut found: Vec<(Grid, f32)> = Vec::new();
        for seed in seeds::seeds(&self.edges) {
            let explains_seed = |&(grid, score): &(Grid, f32)| {
                duplicates(seed, grid) || (is_convincing(grid, score) && is_centred_on(seed, grid))
            };
            if tried.iter().any(|&other| duplicates(seed, other)) || found.iter().any(explains_seed)
            {
                continue;
            }
            if let Some((grid, score)) = extent::by_outlines(&self.edges, seed)
                && grid.columns.pitch.min(grid.rows.pitch) >= SMALLEST_PITCH
            {
                let rank = found.partition_point(|&other| merit(other) >= merit((grid, score)));
                if !found[..rank].iter().any(|&(better, _)| duplicates(grid, better)) {
                    found.insert(rank, (grid, score));
                }
            }
            tried.push(seed);
            if tried.len() == MOST_SEEDS {
                break;
            }
        }
        found.truncate(MOST_GRIDS);
        found.into_iter().map(|(grid, _)| extent::by_likeness(self.picture, &self.edges, grid))
    }

    /// How strongly each cell is outlined, in levels of 255.
    pub(super) fn line_strengths(&self, grid: Grid) -> Vec<f32> {
        Outline::of_each_cell(&self.edges, grid).iter().map(|outline| outline.strength).collect()
    }

    /// The share of the lines between `columns`, of about this `strength`, that go on through the
    /// pixel rows of `strip`.
    pub(super) fn columns_go_on(&self, columns: Axis, strip: Range<f32>, strength: f32) -> f32 {
        outline::share_of_lines(&self.edges[0], columns, strip, strength)
    }

    pub(super) fn rows_go_on(&self, rows: Axis, strip: Range<f32>, strength: f32) -> f32 {
        outline::share_of_lines(&self.edges[1], rows, strip, strength)
    }
}

/// Larger cells count for more, so that a game comes before a small copy of it in a side panel.
fn merit((grid, score): (Grid, f32)) -> f32 {
    score * grid.rows.pitch
}

/// Whether so many of the grid's squares are outlined that no other pitch need be tried there.
fn is_convincing(grid: Grid, score: f32) -> bool {
    const FEWEST_CELLS: usize = 60;
    const LEAST_MEAN_SCORE: f32 = 0.3;
    let cells = grid.indices().len();
    cells >= FEWEST_CELLS && score > LEAST_MEAN_SCORE * cells as f32
}

fn is_centred_on(grid: Grid, known: Grid) -> bool {
    let middle = |axis: Axis| (axis.start + axis.end()) / 2.0;
    known.columns.holds(middle(grid.columns)) && known.rows.holds(middle(grid.rows))
}

/// Whether `grid` is centred on `known`, and has about its pitch.
fn duplicates(grid: Grid, known: Grid) -> bool {
    const TOLERANCE: f32 = 0.04;
    let agree = |axis: Axis, known: Axis| (axis.pitch / known.pitch - 1.0).abs() < TOLERANCE;
    is_centred_on(grid, known) && agree(grid.columns, known.columns) && agree(grid.rows, known.rows)
}
