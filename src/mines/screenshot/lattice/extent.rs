//! How far the board reaches: the rectangle of squares with the best sum of scores.

use std::ops::Range;

use super::edges::Edges;
use super::fit::{fitted, placed};
use super::outline::Outline;
use crate::limits;
use crate::mines::model::Cell;
use crate::mines::screenshot::floats::{greater, ramp};
use crate::mines::screenshot::grid::{Axis, Grid};
use crate::mines::screenshot::picture::Picture;
use crate::mines::screenshot::rim::{Rim, spread_sample};

const FEWEST_CELLS_A_SIDE: usize = 3;
const MOST_ROUNDS: usize = 8;
/// A cell is read if no more than this share of it is outside the picture.
const MOST_CROPPED: f32 = 0.3;
/// A cell that is in the grid already stays there, unless a new fit moves it this much further out.
const FIT_ERROR: f32 = 0.04;
const MOST_EXAMPLES: usize = 150;
const NEARLY_ALL: f32 = 0.9;
/// Two rims are wholly alike up to the distance `ALIKE`, and not at all from `UNLIKE`.
const ALIKE: f32 = 8.0;
const UNLIKE: f32 = 16.0;
const LIKENESS_BONUS: f32 = 0.75;
const UNLIKENESS_PENALTY: f32 = 0.3;

/// The columns and rows of a rectangle, and the sum of its scores.
struct Rectangle {
    columns: Range<usize>,
    rows: Range<usize>,
    sum: f32,
}

/// Grows `seed` over the squares that are outlined. Gives the grid and its score.
pub(super) fn by_outlines(edges: &[Edges; 2], seed: Grid) -> Option<(Grid, f32)> {
    let mut found = (placed(edges, seed), 0.0);
    for round in 0..MOST_ROUNDS {
        let (grid, _) = found;
        // The pitch is known well enough to reach about as far again.
        let around = widened(edges, grid, |axis| axis.count.max(4));
        let scores: Vec<f32> =
            Outline::of_each_cell(edges, around).iter().map(|it| it.score()).collect();
        let best = best_rectangle(&scores, around)?;
        found = (fitted(edges, best.of(around)), best.sum);
        if round > 0 && found.0.size() == grid.size() {
            break;
        }
    }
    Some(found)
}

/// Adds the rows and columns that look like the rest, as some boards have no lines between their
/// covered cells; and drops those that do not, such as a row of buttons.
pub(super) fn by_likeness(picture: &Picture, edges: &[Edges; 2], mut grid: Grid) -> Grid {
    for _ in 0..MOST_ROUNDS {
        let around = widened(edges, grid, |_| 3);
        let Some(best) = best_rectangle(&likeness_scores(picture, edges, grid, around), around)
        else {
            break;
        };
        let size = grid.size();
        grid = fitted(edges, best.of(around));
        if grid.size() == size {
            break;
        }
    }
    grid
}

/// The score of each square of `around`: that of its outline, raised or lowered by its likeness to
/// the cells of `board`.
fn likeness_scores(picture: &Picture, edges: &[Edges; 2], board: Grid, around: Grid) -> Vec<f32> {
    let outlines = Outline::of_each_cell(edges, around);
    let rims = Rim::of_each_cell(picture, around);
    let is_on_board = |cell: Cell, across, down| {
        let (x, y) = around.point(cell, across, down);
        board.columns.holds(x) && board.rows.holds(y)
    };
    let on_board = around.indices().filter(|&index| is_on_board(around.cell(index), 0.5, 0.5));
    let on_board: Vec<usize> = on_board.collect();
    let mut outlined = on_board.clone();
    outlined.retain(|&index| outlines[index].score() > 0.0);
    // Among cells that nearly all have lines, one with none is a hole that the background shows through.
    let has_lines = outlined.len() as f32 > NEARLY_ALL * on_board.len() as f32;
    let examples = spread_sample(if has_lines { outlined } else { on_board }, MOST_EXAMPLES);
    let lined = |index: usize| outlines[index].sides.iter().sum::<f32>() / 4.0;

    let score = |index: usize| {
        let cell = around.cell(index);
        let mut likeness = 0.0f32;
        let mut weights = f32::MIN_POSITIVE;
        let mut usually_lined = 0.0;
        for &example in &examples {
            // A strip of frame would otherwise vouch for itself.
            let other = around.cell(example);
            if other.row != cell.row && other.column != cell.column {
                let weight = 1.0 - ramp(rims[index].distance(&rims[example]), ALIKE, UNLIKE);
                likeness = greater(likeness, weight);
                weights += weight;
                usually_lined += weight * lined(example);
            }
        }
        // A plain surround can have the colour of an open cell, but it lacks their lines.
        likeness *= 1.0 - ramp(usually_lined / weights - lined(index), 0.4, 0.65);
        outlines[index].score() + (LIKENESS_BONUS + UNLIKENESS_PENALTY) * likeness
            - UNLIKENESS_PENALTY
    };
    around.indices().map(score).collect()
}

/// `grid` with up to `more` cells added on each side, as far as the picture goes.
fn widened([vertical, horizontal]: &[Edges; 2], grid: Grid, more: fn(Axis) -> usize) -> Grid {
    let widen = |axis: Axis, length: usize| {
        // A grid may pass the limit, so that it is refused and not trimmed.
        let more =
            more(axis).min((limits::PICTURE_CELLS_A_SIDE + 1).saturating_sub(axis.count)) as f32;
        let first = (-axis.start / axis.pitch - MOST_CROPPED).ceil().max(-more);
        let room = (length as f32 - axis.start) / axis.pitch + MOST_CROPPED;
        let kept = (room + FIT_ERROR).floor().min(axis.count as f32);
        let last = room.floor().clamp(kept, axis.count as f32 + more);
        Axis { start: axis.at(first), count: (last - first) as usize, ..axis }
    };
    Grid {
        columns: widen(grid.columns, vertical.length_across),
        rows: widen(grid.rows, horizontal.length_across),
    }
}

/// The rectangle with the highest sum of `scores`, by Kadane's algorithm on each run of rows.
/// `None` if it is too small for a board.
fn best_rectangle(scores: &[f32], grid: Grid) -> Option<Rectangle> {
    let (width, height) = grid.size();
    let mut best = Rectangle { columns: 0..0, rows: 0..0, sum: 0.0 };
    for top in 0..height {
        let mut column_sums = vec![0.0; width];
        for bottom in top..height {
            let mut left = 0;
            let mut sum = 0.0;
            for (right, column_sum) in column_sums.iter_mut().enumerate() {
                *column_sum += scores[bottom * width + right];
                if sum <= 0.0 {
                    left = right;
                    sum = 0.0;
                }
                sum += *column_sum;
                if sum > best.sum {
                    best = Rectangle { columns: left..right + 1, rows: top..bottom + 1, sum };
                }
            }
        }
    }
    (best.columns.len().min(best.rows.len()) >= FEWEST_CELLS_A_SIDE).then_some(best)
}

impl Rectangle {
    fn of(&self, grid: Grid) -> Grid {
        Grid {
            columns: grid.columns.part(self.columns.clone()),
            rows: grid.rows.part(self.rows.clone()),
        }
    }
}
