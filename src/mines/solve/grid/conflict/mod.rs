//! Clues that cannot all hold, with none to spare.
//!
//! Most conflicts are a few clues close together, which [`bisection`] finds among the nearest. For
//! any other, [`suspects`] gathers the clues that the contradiction rests on. If those lie along a
//! narrow line, [`deletion`] leaves out the spare ones in linear time, with a [`truth_table`] for
//! each.

mod bisection;
mod deletion;
mod suspects;
#[cfg(test)]
mod tests;
mod truth_table;

pub(crate) use self::bisection::with_only;
use self::deletion::ClueLine;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::model::{Cell, Position, code};

/// A conflict is first sought within this many rows and columns, for this many steps.
const NEARBY: usize = 32;
const NEARBY_STEPS: u64 = 30_000_000;

/// Clues of an impossible position that cannot all hold, sought first around `near`. If it has
/// a total, that is taken as given.
pub(crate) fn conflicting_clues(
    position: &Position,
    near: Cell,
    meter: &mut Meter,
) -> Result<Vec<Cell>> {
    if position.total().is_none() {
        return conflict_without_total(position, near, meter);
    }
    let clues = nearest_first(clues_within(position, near, usize::MAX), near);
    Ok(bisection::minimal(position, position.total(), clues, meter)?.unwrap_or_default())
}

/// As [`conflicting_clues`], for a position whose clues conflict whatever its total.
pub(super) fn conflict_without_total(
    position: &Position,
    near: Cell,
    meter: &mut Meter,
) -> Result<Vec<Cell>> {
    let nearby = nearest_first(clues_within(position, near, NEARBY), near);
    let search = |meter: &mut Meter| bisection::minimal(position, None, nearby, meter);
    match meter.attempt(NEARBY_STEPS, search)?.flatten() {
        Some(clues) => Ok(clues),
        None => conflict_anywhere(position, near, meter),
    }
}

fn conflict_anywhere(position: &Position, near: Cell, meter: &mut Meter) -> Result<Vec<Cell>> {
    meter.set_progress("explaining", 0, 1);
    let suspects = suspects::find(position, meter)?;
    let shown = Knowledge::new(position);
    let line = ClueLine::new(&shown, &suspects, meter)?;
    if line.is_narrow(meter) {
        return Ok(line.minimal(meter)?.into_iter().map(|clue| shown.cell(clue)).collect());
    }
    drop(line);
    let clues = nearest_first(suspects.into_iter().map(|clue| shown.cell(clue)).collect(), near);
    Ok(bisection::minimal(position, None, clues, meter)?.unwrap_or_default())
}

/// The clues up to `reach` rows and columns from `centre`, in reading order.
fn clues_within(position: &Position, centre: Cell, reach: usize) -> Vec<Cell> {
    let around =
        |at: usize, size: usize| at.saturating_sub(reach)..=at.saturating_add(reach).min(size - 1);
    let mut clues = Vec::new();
    for row in around(centre.row, position.height()) {
        let codes = &position.codes()[row * position.width()..];
        let columns = around(centre.column, position.width());
        let shown = columns.filter(|&column| code::is_clue(codes[column]));
        clues.extend(shown.map(|column| Cell::new(row, column)));
    }
    clues
}

fn nearest_first(mut clues: Vec<Cell>, centre: Cell) -> Vec<Cell> {
    let square = |a: usize, b: usize| (a.abs_diff(b) as u64).pow(2);
    clues.sort_by_key(|clue| square(clue.row, centre.row) + square(clue.column, centre.column));
    clues
}
