//! The sides on which the board goes on, past the edge of the picture or of a scrolled view.

use super::cells::Cells;
use super::grid::Axis;
use super::lattice::Lattices;
use super::picture::Picture;
use crate::mines::model::Tile;

/// With less room than this beyond a side, in cells, nothing can be seen there.
const LEAST_ROOM: f32 = 0.2;
/// A side is cut if more than this share of the lines between cells go on beyond it.
const LINES_GO_ON: f32 = 0.6;
/// This many open cells on a side, with no clue short of mines, show that the board ends there.
const CONVINCING_CLUES: usize = 6;

/// A side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// The sides on which the board is cut off, or may be. `is_standard` tells whether the grid has the
/// size of a usual level.
pub(super) fn sides(
    picture: &Picture,
    lattices: &Lattices,
    cells: &Cells,
    is_standard: bool,
) -> Vec<Side> {
    let grid = cells.grid;
    let (width, height) = grid.size();
    let room_after = |axis: Axis, length: usize| (length as f32 - axis.end()) / axis.pitch;
    let rooms = [
        grid.rows.start / grid.rows.pitch,
        room_after(grid.rows, picture.height()),
        grid.columns.start / grid.columns.pitch,
        room_after(grid.columns, picture.width()),
    ];
    let sides_of = |index: usize| {
        let cell = grid.cell(index);
        [cell.row == 0, cell.row + 1 == height, cell.column == 0, cell.column + 1 == width]
    };

    let open_on = |side: usize| {
        // A corner's clue could have its mines beyond either side.
        let is_on_side =
            move |&index: &usize| sides_of(index)[side] && grid.neighbours(index).count() > 3;
        grid.indices()
            .filter(is_on_side)
            .filter(|&index| matches!(cells.tiles[index], Tile::Clue(_)))
    };
    let lines_go_on = |side: usize| {
        let axis = if side < 2 { grid.rows } else { grid.columns };
        let strip = match side % 2 {
            0 => axis.at(-rooms[side])..axis.at(-LEAST_ROOM / 2.0),
            _ => {
                axis.at(axis.count as f32 + LEAST_ROOM / 2.0)
                    ..axis.at(axis.count as f32 + rooms[side])
            }
        };
        let lines = match side {
            0 | 1 => lattices.columns_go_on(grid.columns, strip),
            _ => lattices.rows_go_on(grid.rows, strip),
        };
        lines > LINES_GO_ON
    };
    let is_clearly_cut = [0, 1, 2, 3].map(|side| {
        let short_clues =
            open_on(side).filter(|&index| cells.lacks_unopened_neighbours(index)).count();
        if rooms[side] >= 1.0 || is_standard {
            return short_clues >= 2;
        }
        short_clues >= 1 || (rooms[side] >= LEAST_ROOM && lines_go_on(side))
    });
    // Where nothing can be seen beyond a side, it is safer to suppose that the board goes on.
    let may_be_cut = |side: usize| {
        let is_unproved =
            is_clearly_cut.contains(&true) || open_on(side).count() < CONVINCING_CLUES;
        rooms[side] < LEAST_ROOM && !is_standard && is_unproved
    };
    let all = [Side::Top, Side::Bottom, Side::Left, Side::Right].into_iter();
    all.filter(|&side| is_clearly_cut[side as usize] || may_be_cut(side as usize)).collect()
}
