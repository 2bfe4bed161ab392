//! A set of clues that has some property, with none to spare.

use std::ops::Range;

use super::solver::Solver;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::model::{Cell, Position, code};

/// Clues of an impossible position that cannot all hold, sought first around `near`. If it has
/// a total, that is taken as given.
pub(crate) fn conflicting_clues(
    position: &Position,
    near: Cell,
    meter: &mut Meter,
) -> Result<Vec<Cell>> {
    let part = if position.total().is_some() { with_only } else { cropped };
    fewest(clues_by_distance(position, near), |clues| Ok(!can_hold(&part(position, clues), meter)?))
}

fn clues_by_distance(position: &Position, near: Cell) -> Vec<Cell> {
    let clues = position.codes().iter().enumerate().filter(|&(_, &code)| code::is_clue(code));
    let mut clues: Vec<Cell> = clues.map(|(index, _)| position.cell_at(index)).collect();
    clues.sort_by_key(|clue| {
        (clue.row.abs_diff(near.row) as u64).pow(2)
            + (clue.column.abs_diff(near.column) as u64).pow(2)
    });
    clues
}

/// A subset of `candidates` that is enough, but not if any one is left out, in reading order.
/// All of them together must be enough, and adding one must never undo that. Earlier candidates
/// are preferred: the shortest prefix that is enough ends on a clue that is needed, and so on down.
fn fewest(
    mut candidates: Vec<Cell>,
    mut is_enough: impl FnMut(&[Cell]) -> Result<bool>,
) -> Result<Vec<Cell>> {
    let mut length = 1;
    while length < candidates.len() && !is_enough(&candidates[..length])? {
        length *= 2;
    }
    candidates.truncate(length);
    let mut needed = Vec::new();
    loop {
        // Strides from the end double, so a long chain costs one test for each clue.
        let (mut too_few, mut enough, mut stride) = (None::<usize>, candidates.len(), 1);
        while enough > too_few.map_or(0, |length| length + 1) {
            let length =
                too_few.map_or(enough.saturating_sub(stride), |too_few| too_few.midpoint(enough));
            if is_enough(&[&needed, &candidates[..length]].concat())? {
                (enough, stride) = (length, 2 * stride);
            } else {
                too_few = Some(length);
            }
        }
        candidates.truncate(enough);
        match candidates.pop() {
            Some(clue) => needed.push(clue),
            None => break,
        }
    }
    needed.sort_unstable();
    Ok(needed)
}

/// `position` with every clue but `clues` as just a safe cell.
pub(crate) fn with_only(position: &Position, clues: &[Cell]) -> Position {
    part_with_only(position, clues, 0..position.height(), 0..position.width())
        .with_total(position.total())
}

/// The same, cut down to the cells around `clues`, and so without a total.
fn cropped(position: &Position, clues: &[Cell]) -> Position {
    let extent = |along: fn(&Cell) -> usize, size: usize| {
        let places = clues.iter().map(along);
        places.clone().min().unwrap_or(0).saturating_sub(1)
            ..(places.max().unwrap_or(0) + 2).min(size)
    };
    part_with_only(
        position,
        clues,
        extent(|cell| cell.row, position.height()),
        extent(|cell| cell.column, position.width()),
    )
}

fn part_with_only(
    position: &Position,
    clues: &[Cell],
    rows: Range<usize>,
    columns: Range<usize>,
) -> Position {
    let cells =
        rows.clone().flat_map(|row| &position.codes()[row * position.width()..][columns.clone()]);
    let mut codes: Vec<u8> =
        cells.map(|&code| if code::is_clue(code) { code::SAFE } else { code }).collect();
    for clue in clues {
        codes[(clue.row - rows.start) * columns.len() + clue.column - columns.start] =
            position.codes()[clue.row * position.width() + clue.column];
    }
    Position::from_codes(columns.len(), codes, None)
}

fn can_hold(position: &Position, meter: &mut Meter) -> Result<bool> {
    meter.spend(50 * position.codes().len())?;
    let mut knowledge = Knowledge::new(position);
    if knowledge.apply_pairs().is_err() {
        return Ok(false);
    }
    let Ok(solver) = Solver::new(&knowledge, position.total(), meter)? else { return Ok(false) };
    Ok(position.total().is_none() || solver.is_possible(meter)?)
}
