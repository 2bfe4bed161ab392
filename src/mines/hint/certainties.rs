//! Which cells are certain: by a count of the whole position if that is within reach, and
//! otherwise by nearby clues. Reach is counted work, so the same position always goes the same way.

use super::window::Window;
use crate::budget::Budget;
use crate::message::{ErrorKind, Result};
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::{Cell, Position, Tile};
use crate::mines::solve::{Odds, grid};

/// What a count may take before nearby clues are tried instead: a fixed part, and a part a cell.
const STEPS: [u64; 2] = [1 << 28, 64];
const BYTES: [u64; 2] = [64 << 20, 64];
/// Windows overlap so that any clues within a square of 8 by 8 cells are together in one.
const WINDOW_RADIUS: usize = 6;
const WINDOW_SPACING: usize = 4;

pub(super) enum Certainties {
    /// All of them.
    Counted(Odds),
    /// Those that nearby clues show, with a safe cell among them.
    Nearby(Knowledge),
}

impl Certainties {
    pub(super) fn find(position: &Position, budget: &Budget) -> Result<Self> {
        let attempt = brief(budget, position);
        if let Some(odds) = within_reach(position.odds(&attempt))? {
            return Ok(Self::Counted(odds));
        }
        match within_reach(nearby(position, &attempt))?.flatten() {
            Some(knowledge) => Ok(Self::Nearby(knowledge)),
            None => position.odds(budget).map(Self::Counted),
        }
    }

    /// The covered cells that are certainly safe, in reading order.
    pub(super) fn safe(&self, position: &Position) -> Vec<Cell> {
        match self {
            Self::Counted(odds) => odds.safe().collect(),
            Self::Nearby(knowledge) => safe_cells(position, knowledge).collect(),
        }
    }

    pub(super) fn wrong_flags(&self, position: &Position) -> Vec<Cell> {
        let mut cells = self.safe(position);
        cells.retain(|&cell| position.tile(cell) == Some(Tile::Flag));
        cells
    }
}

/// `budget`, cut down to work that grows only in step with the size of `position`.
pub(super) fn brief<'a>(budget: &Budget<'a>, position: &Position) -> Budget<'a> {
    let allowed = |[fixed, by_cell]: [u64; 2]| fixed + by_cell * position.codes().len() as u64;
    budget.for_attempt(allowed(STEPS), allowed(BYTES))
}

/// `None` if the attempt met a limit, or met one while it looked for the clues that conflict.
pub(super) fn within_reach<T>(attempt: Result<T>) -> Result<Option<T>> {
    match attempt {
        Err(error) if error.kind() == ErrorKind::Limit => Ok(None),
        Err(error) if error.kind() == ErrorKind::Impossible && error.conflict().is_none() => {
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

fn safe_cells(position: &Position, knowledge: &Knowledge) -> impl Iterator<Item = Cell> {
    position.cells().filter(|&cell| {
        knowledge.state(knowledge.index(cell)) == State::Safe
            && !matches!(position.tile(cell), Some(Tile::Clue(_)))
    })
}

/// What pairs of clues show, and then one window after another, until some cell is safe. `None`
/// if none is, or if the clues conflict.
fn nearby(position: &Position, budget: &Budget) -> Result<Option<Knowledge>> {
    let meter = &mut budget.meter();
    let mut knowledge = Knowledge::new(position);
    if knowledge.apply_pairs().is_err() {
        return Ok(None);
    }
    if safe_cells(position, &knowledge).next().is_some() {
        return Ok(Some(knowledge));
    }
    let is_centre =
        |cell: &Cell| cell.row % WINDOW_SPACING == 0 && cell.column % WINDOW_SPACING == 0;
    for centre in position.cells().filter(is_centre) {
        let window = Window::around(position, centre, WINDOW_RADIUS);
        meter.spend(50 * window.position.codes().len())?;
        let odds = match grid::odds(&window.position, false, meter) {
            Ok((odds, _)) => odds,
            Err(error) if error.kind() == ErrorKind::Impossible => return Ok(None),
            Err(error) => return Err(error),
        };
        for (place, cell) in window.position.cells().enumerate() {
            let index = knowledge.index(window.outer(cell));
            let chance = odds.chance(place);
            if knowledge.state(index).is_unknown() && (chance == 0.0 || chance == 1.0) {
                knowledge.settle(index, chance == 1.0);
            }
        }
        if knowledge.safe_cells().next().is_some() {
            return Ok(knowledge.apply_pairs().is_ok().then_some(knowledge));
        }
    }
    Ok(None)
}
