//! A conflict with no clue to spare, by solving ever smaller sets of clues. It prefers the clues
//! that come first, and takes a solve or more for each clue that it keeps.

use std::ops::Range;

use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::model::{Cell, Position, code};
use crate::mines::solve::grid::solver::Solver;

/// Some of `clues` that cannot hold, with `total` if there is one. `None` if they all can.
pub(super) fn minimal(
    position: &Position,
    total: Option<u64>,
    clues: Vec<Cell>,
    meter: &mut Meter,
) -> Result<Option<Vec<Cell>>> {
    let part = if total.is_some() { with_only } else { cropped };
    minimal_subset(clues, |clues| Ok(!can_hold(&part(position, clues), meter)?))
}

/// A minimal subset of `candidates` that `is_enough`, in reading order. Any superset of such a set
/// must be enough too. Earlier candidates are preferred: the shortest prefix that is enough ends on
/// a clue that is needed, and so on down.
fn minimal_subset(
    mut candidates: Vec<Cell>,
    mut is_enough: impl FnMut(&[Cell]) -> Result<bool>,
) -> Result<Option<Vec<Cell>>> {
    let mut length = 1;
    while !is_enough(&candidates[..length.min(candidates.len())])? {
        if length >= candidates.len() {
            return Ok(None);
        }
        length *= 2;
    }
    candidates.truncate(length);
    let mut needed = Vec::new();
    loop {
        // Strides from the end double, so a long chain costs one test for each clue.
        let mut too_few: Option<usize> = None;
        let mut enough = candidates.len();
        let mut stride = 1;
        while enough > too_few.map_or(0, |length| length + 1) {
            let length =
                too_few.map_or(enough.saturating_sub(stride), |too_few| too_few.midpoint(enough));
            if is_enough(&[&needed, &candidates[..length]].concat())? {
                enough = length;
                stride *= 2;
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
    Ok(Some(needed))
}

/// `position` with every clue but `clues` as just a safe cell.
pub(crate) fn with_only(position: &Position, clues: &[Cell]) -> Position {
    part_with_only(position, clues, 0..position.height(), 0..position.width())
        .with_total(position.total())
}

/// As [`with_only`], but cut down to the cells around `clues`, and so without a total.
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
    if knowledge.apply_pairs_with(meter)?.is_err() {
        return Ok(false);
    }
    let Ok(solver) = Solver::new(&knowledge, position.total(), meter)? else { return Ok(false) };
    Ok(position.total().is_none() || solver.is_possible(meter)?)
}
