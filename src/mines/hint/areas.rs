//! The parts of a board that a count against the total is about.
//!
//! Such a count takes every known mine as given, but only the cells that are left matter to it. They
//! are often in a few far corners.

use super::step::{Rule, Step};
use crate::mines::model::{Cell, Position};

/// With more cells left than this, most are far from any clue, and only the hint's own is shown.
const FEW_CELLS_LEFT: usize = 40;
/// Of more clues and cells than this, only those nearest to the hint's cell are shown.
const MOST_SHOWN: usize = 500;

/// A rectangle, as its top left and bottom right cells.
type Area = [Cell; 2];

/// Rectangles that do not touch, in reading order. There is none unless a step counts against the
/// total. `given` is in reading order.
pub(super) fn of_count(
    position: &Position,
    cell: Cell,
    given: &[Cell],
    steps: &[Step],
) -> Vec<Area> {
    if steps.iter().all(|step| step.rule != Rule::Total) {
        return Vec::new();
    }
    let is_left = |cell: &Cell| position.is_covered(*cell) && given.binary_search(cell).is_err();
    let mut shown: Vec<Cell> = position.cells().filter(is_left).take(FEW_CELLS_LEFT + 1).collect();
    if shown.len() > FEW_CELLS_LEFT {
        shown = vec![cell];
    }
    shown.extend(steps.iter().flat_map(|step| &step.clues));
    shown.sort_by_key(|other| other.distance(cell));
    shown.truncate(MOST_SHOWN);

    let mut areas: Vec<Area> = Vec::new();
    for cell in shown {
        let mut area = around(cell, position);
        while let Some(place) = areas.iter().position(|&other| touch(area, other)) {
            area = joined(area, areas.swap_remove(place));
        }
        areas.push(area);
    }
    areas.sort_unstable();
    areas
}

fn around(Cell { row, column }: Cell, position: &Position) -> Area {
    [
        Cell::new(row.saturating_sub(1), column.saturating_sub(1)),
        Cell::new((row + 1).min(position.height() - 1), (column + 1).min(position.width() - 1)),
    ]
}

fn touch(one: Area, other: Area) -> bool {
    let reaches = |[_, last]: Area, [first, _]: Area| {
        first.row <= last.row + 1 && first.column <= last.column + 1
    };
    reaches(one, other) && reaches(other, one)
}

fn joined([first, last]: Area, [other_first, other_last]: Area) -> Area {
    [
        Cell::new(first.row.min(other_first.row), first.column.min(other_first.column)),
        Cell::new(last.row.max(other_last.row), last.column.max(other_last.column)),
    ]
}
