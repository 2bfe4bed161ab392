//! Whether a square of the lattice is outlined as a cell is.

use std::ops::Range;

use super::edges::Edges;
use crate::mines::screenshot::floats::{greater, lesser, ramp};
use crate::mines::screenshot::grid::{Axis, Grid};

/// How far from its line a side's edge may lie, in cells.
const SIDE_ZONE: f32 = 0.17;
/// The part of a side that is looked at leaves out this much at each end, for round corners.
const CORNER: f32 = 0.2;
const INNER_ZONE: (f32, f32) = (0.28, 0.72);
/// A step in brightness is no edge up to `FAINT`, and certainly one from `SHARP`.
const FAINT: f32 = 1.0;
const SHARP: f32 = 3.5;
/// A square scores above 0 only if it has more than half of its sides each way.
const PASS_MARK: f32 = 0.55;
const CROSSING_PENALTY: f32 = 0.6;
/// An edge with less than this share of a line's step may be its echo.
const ECHO: f32 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Outline {
    /// How clearly there is an edge on the left, right, top and bottom, from 0 to 1.
    pub(super) sides: [f32; 4],
    /// How clearly a line runs through the middle of the square, as one of a frame does, from 0 to
    /// 1.
    pub(super) crossing: f32,
    /// The step in brightness that three of its sides reach, in levels of 255.
    pub(super) strength: f32,
}

impl Outline {
    pub(super) fn of_each_cell([vertical, horizontal]: &[Edges; 2], grid: Grid) -> Vec<Self> {
        let Grid { columns, rows } = grid;
        let along_rows = steps(vertical, columns, rows);
        let down_columns = steps(horizontal, rows, columns);
        let outline = |index| {
            let cell = grid.cell(index);
            let [left, right, down] = along_rows[index];
            let [top, bottom, across] = down_columns[cell.column * rows.count + cell.row];
            let sides = [left, right, top, bottom];
            let usual = greater(sides.iter().sum::<f32>() / 4.0, 2.0 * SHARP);
            let weakest_of_three = greater(lesser(left, right), lesser(top, bottom));
            Self {
                strength: lesser(
                    weakest_of_three,
                    lesser(greater(left, right), greater(top, bottom)),
                ),
                sides: sides.map(|step| ramp(step, FAINT, SHARP)),
                crossing: ramp(greater(down, across) / usual, 0.4, 0.8),
            }
        };
        grid.indices().map(outline).collect()
    }

    pub(super) fn score(self) -> f32 {
        let [left, right, top, bottom] = self.sides;
        (left + right).min(top + bottom) / 2.0 - PASS_MARK - CROSSING_PENALTY * self.crossing
    }
}

/// For each cell, the steps in brightness at its first side, at its second, and through its middle.
/// Cells are in order of `along`, and then of `across`.
fn steps(edges: &Edges, across: Axis, along: Axis) -> Vec<[f32; 3]> {
    let mut steps = Vec::with_capacity(across.count * along.count);
    for strip in 0..along.count {
        let at_sides = edges.strip(along.within(strip, CORNER, 1.0 - CORNER));
        let right_through = edges.strip(along.within(strip, -0.03, 1.03));
        let side = |line: usize| {
            let zone = across.within(line, -SIDE_ZONE, SIDE_ZONE);
            let is_cropped = zone.start < 0.0 || zone.end > edges.length_across as f32;
            greater(at_sides.strongest(edges.pixels(zone)), if is_cropped { SHARP } else { 0.0 })
        };
        let mut second = side(0);
        for index in 0..across.count {
            let first = std::mem::replace(&mut second, side(index + 1));
            let inside = edges.pixels(across.within(index, INNER_ZONE.0, INNER_ZONE.1));
            steps.push([first, second, right_through.strongest(inside)]);
        }
    }
    steps
}

/// The share of the lines between the cells of `axis` that go on through `strip`, less the share
/// of the cells that have such a line through the middle. The board's own lines have this `strength`.
pub(super) fn share_of_lines(edges: &Edges, axis: Axis, strip: Range<f32>, strength: f32) -> f32 {
    // Strong lines leave faint echoes beyond their ends, when a picture is resized or compressed.
    let scale = greater(1.0, ECHO * strength / SHARP);
    let strip = edges.strip(strip);
    let is_edge = |line: usize, offset: f32| {
        let zone = axis.within(line, offset - SIDE_ZONE, offset + SIDE_ZONE);
        ramp(strip.strongest(edges.pixels(zone)) / scale, FAINT, SHARP)
    };
    let lines = (1..axis.count).map(|line| is_edge(line, 0.0) - is_edge(line, 0.5) / 2.0);
    lines.sum::<f32>() / (axis.count - 1) as f32
}
