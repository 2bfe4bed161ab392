//! Which cells are certain: by a count of the whole position if that is cheap enough, and otherwise
//! by nearby clues. Work is counted, not timed, so the same position always goes the same way.

use super::window::Window;
use crate::budget::{Budget, Meter};
use crate::message::{Code, Error, ErrorKind, Result};
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::{Cell, Position, Tile, code, off_grid};
use crate::mines::solve::Odds;

/// What a count may take before nearby clues are tried instead: a fixed part, and a part a cell.
const STEPS: [u64; 2] = [1 << 28, 64];
const BYTES: [u64; 2] = [64 << 20, 64];
/// Windows overlap so that any clues within a square of 8 by 8 cells are together in one.
const WINDOW_RADIUS: usize = 6;
const WINDOW_SPACING: usize = 4;

pub(super) enum Certainties {
    /// Every certain cell, from a count of the whole position.
    Counted(Odds),
    /// Only the certain cells that nearby clues show.
    Nearby(Knowledge),
}

impl Certainties {
    /// Counts the position. If that is too costly, nearby clues will do, provided that they settle
    /// `asked` or, with no cell asked about, show some safe cell.
    pub(super) fn find(position: &Position, asked: Option<Cell>, budget: &Budget) -> Result<Self> {
        if let Some(cell) = asked {
            check_covered(position, cell)?;
        }
        if !position.is_plain() {
            return position.odds(budget).map(Self::Counted);
        }
        let attempt = attempt_budget(budget, position);
        if let Some(odds) = within_limits(position.odds(&attempt))? {
            return Ok(Self::Counted(odds));
        }
        match within_limits(nearby(position, asked, &mut attempt.meter()))?.flatten() {
            Some(knowledge) => Ok(Self::Nearby(knowledge)),
            None => position.odds(budget).map(Self::Counted),
        }
    }

    pub(super) fn is_partial(&self) -> bool {
        matches!(self, Self::Nearby(_))
    }

    /// What is certain of `cell`, which must be on the grid.
    pub(super) fn state(&self, cell: Cell) -> State {
        match self {
            Self::Counted(odds) => match odds.chance(cell) {
                Some(0.0) => State::Safe,
                Some(1.0) => State::Mine,
                None if !odds.position().is_covered(cell) => State::Safe,
                _ => State::Unknown,
            },
            Self::Nearby(knowledge) => knowledge.state(knowledge.index(cell)),
        }
    }

    /// The covered cells that are certainly safe, in reading order.
    pub(super) fn safe(&self, position: &Position) -> Vec<Cell> {
        match self {
            Self::Counted(odds) => odds.safe().collect(),
            Self::Nearby(knowledge) => safe_cells(position, knowledge).collect(),
        }
    }
}

pub(super) fn flagged(position: &Position, cells: &[Cell]) -> Vec<Cell> {
    cells.iter().copied().filter(|&cell| position.tile(cell) == Some(Tile::Flag)).collect()
}

pub(super) fn check_covered(position: &Position, cell: Cell) -> Result<()> {
    match position.tile(cell) {
        None => Err(off_grid(cell, position.width(), position.height())),
        Some(Tile::Clue(mines)) => Err(Error::new(
            Code::BadValue,
            format!("{cell} is already open, and shows {mines}"),
            "ask about a covered cell, by its row and then its column",
        )),
        Some(_) => Ok(()),
    }
}

/// `budget`, cut down to work that grows only in step with the size of `position`.
pub(super) fn attempt_budget<'a>(budget: &Budget<'a>, position: &Position) -> Budget<'a> {
    let allowed = |[fixed, by_cell]: [u64; 2]| fixed + by_cell * position.codes().len() as u64;
    budget.for_attempt(allowed(STEPS), allowed(BYTES))
}

/// The attempt's value. `None` if it met a limit, even one met while it looked for the clues that
/// conflict.
pub(super) fn within_limits<T>(attempt: Result<T>) -> Result<Option<T>> {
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

/// What nearby clues show: first pairs of clues, and then one window after another, until `asked`
/// is settled or some cell is safe. `None` if that never happens, or if the clues conflict.
fn nearby(
    position: &Position,
    asked: Option<Cell>,
    meter: &mut Meter,
) -> Result<Option<Knowledge>> {
    let mut knowledge = Knowledge::new(position);
    if knowledge.apply_pairs_with(meter)?.is_err() {
        return Ok(None);
    }
    let is_enough = |knowledge: &Knowledge| match asked {
        Some(cell) => !knowledge.state(knowledge.index(cell)).is_unknown(),
        None => knowledge.safe_cells().next().is_some(),
    };
    if is_enough(&knowledge) || (asked.is_none() && position.codes().contains(&code::SAFE)) {
        return Ok(Some(knowledge));
    }
    let is_centre = |cell: &Cell| {
        let is_near = |asked: Cell| cell.distance(asked) <= WINDOW_RADIUS;
        cell.row.is_multiple_of(WINDOW_SPACING)
            && cell.column.is_multiple_of(WINDOW_SPACING)
            && asked.is_none_or(is_near)
    };
    for centre in position.cells().filter(is_centre) {
        let window = Window::around(position, centre, WINDOW_RADIUS);
        let Some(certain) = window.certain_cells(meter)? else { return Ok(None) };
        for (cell, is_mine) in certain {
            if knowledge.state(knowledge.index(cell)).is_unknown() {
                knowledge.settle(knowledge.index(cell), is_mine);
            }
        }
        if is_enough(&knowledge) {
            return Ok(knowledge.apply_pairs_with(meter)?.is_ok().then_some(knowledge));
        }
    }
    Ok(None)
}
