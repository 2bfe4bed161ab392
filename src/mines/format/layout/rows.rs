//! A layout as rows of symbols, under a line that names its start.

use crate::message::english::counted;
use crate::message::{Code, Error, Result};
use crate::mines::format::grid::{Block, Cells};
use crate::mines::model::{Cell, Layout, START_LINE, code, too_many_cells};
use crate::text::Location;

/// Writes the line that names the start, which ends in `remark`, and then the rows.
pub(super) fn write(layout: &Layout, start: Cell, remark: &str) -> String {
    let rows = layout.plain_rows();
    format!("{START_LINE} {start}{remark}\n{}", rows.join("\n"))
}

/// The layout in a grid. Flags and the other marks of a `.mine` file count as mines only where they
/// make up its total.
pub(super) fn read(grid: &Block) -> Result<Layout> {
    let Cells::Kept(codes) = &grid.cells else { return Err(too_many_cells()) };
    let is_mine = |&code: &u8| code == code::MINE || code::is_unknown(code);
    let layout = Layout::from_mine_mask(grid.width as usize, codes.iter().map(is_mine).collect());
    let mines = layout.mines().count() as u64;
    if grid.total != Some(mines) && (grid.usage.has_covered || codes.contains(&code::FLAG)) {
        return Err(grid.at.blame(position_not_layout()));
    }
    if let Some(total) = grid.total.filter(|&total| total != mines) {
        let problem = format!(
            "this layout has {}, but its total is given as {total}",
            counted(mines, "mine")
        );
        return Err(grid.at.blame(Error::new(Code::BadValue, problem, "correct one of them")));
    }
    check_clues(&layout, codes, |cell| grid.location(cell))?;
    Ok(layout)
}

pub(super) fn position_not_layout() -> Error {
    let problem = "this is a position, which hides its mines, and not a layout";
    let remedy = "write * for a mine and . or its clue for any other cell, or ask `mines hint` about the position";
    Error::new(Code::PositionNotLayout, problem, remedy)
}

/// Fails unless every clue among `codes`, which has one for each cell, matches `layout`.
pub(super) fn check_clues(
    layout: &Layout,
    codes: &[u8],
    locate: impl Fn(Cell) -> Location,
) -> Result<()> {
    for (index, &code) in codes.iter().enumerate().filter(|&(_, &code)| code::is_clue(code)) {
        let cell = Cell::new(index / layout.width(), index % layout.width());
        if let Some(clue) = layout.clue(cell).filter(|&clue| code::ZERO + clue != code) {
            let problem = format!(
                "the cell {cell} shows {} but touches {}",
                char::from(code),
                counted(clue, "mine")
            );
            let remedy = "correct it, or check that no row is missing or cut off by a blank line";
            return Err(locate(cell).blame(Error::new(Code::WrongClue, problem, remedy)));
        }
    }
    Ok(())
}
