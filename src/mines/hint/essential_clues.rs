//! Clues that prove a cell from the bare position, with none to spare.

use super::window::Window;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::model::{Cell, Conflict, Position, Tile};

/// They are the clues that conflict if `cell` is the opposite of what it is, in the smallest
/// window where any do.
pub(super) fn essential_clues(
    position: &Position,
    cell: Cell,
    is_mine: bool,
    budget: &Budget,
) -> Result<Vec<Cell>> {
    let mut radius = 2;
    loop {
        let mut window = Window::around(position, cell, radius);
        window.position.set(window.inner(cell), if is_mine { Tile::Safe } else { Tile::Mine })?;
        if let Err(error) = window.position.odds(budget) {
            let Some(Conflict::Clues(clues)) = error.conflict() else { return Err(error) };
            return Ok(clues.iter().map(|&clue| window.outer(clue)).collect());
        }
        radius *= 2;
    }
}
