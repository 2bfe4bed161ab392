//! Looking for a contradiction where that is cheap, before a costly count is begun.

use std::ops::Range;

use super::circuit::Circuit;
use super::frontier::Frontier;
use super::plan::Plan;
use super::solver::Solver;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::{Contradiction, Knowledge, State};
use crate::mines::model::{Cell, Position, code};

/// A part of the frontier is costly past this many predicted steps, plus `COSTLY_PER_GROUP` for
/// each group of the whole. Planning it alone would then take longer than the screening does.
const COSTLY: f64 = 1e10;
const COSTLY_PER_GROUP: f64 = 1e6;
/// Windows hold the clues in a square of this many cells a side, and overlap by half.
const WINDOW: usize = 8;

/// As [`Solver::new`]. If some part of the frontier is costly, the other parts are tried first,
/// and then each small window.
pub(super) fn screened_solver(
    position: &Position,
    knowledge: &Knowledge,
    frontier: Frontier,
    total: Option<u64>,
    meter: &mut Meter,
) -> Result<Result<Solver, Contradiction>> {
    let ceiling = COSTLY + COSTLY_PER_GROUP * frontier.groups.len() as f64;
    let mut plan = Plan::with_ceiling(ceiling, &frontier, total.is_some(), meter)?;
    if plan.is_partial {
        if let Err(contradiction) = Circuit::new(&frontier, plan, meter)? {
            return Ok(Err(contradiction));
        }
        let search = |meter: &mut Meter| search_windows(position, knowledge, meter);
        if let Some(contradiction) = meter.while_holding(frontier.bytes(), search)? {
            return Ok(Err(contradiction));
        }
        plan = Plan::new(&frontier, total.is_some(), meter)?;
    }
    Solver::from_plan(knowledge, frontier, plan, total, meter)
}

fn search_windows(
    position: &Position,
    knowledge: &Knowledge,
    meter: &mut Meter,
) -> Result<Option<Contradiction>> {
    let spans = |size: usize| {
        (0..size).step_by(WINDOW / 2).map(move |start| start..(start + WINDOW).min(size))
    };
    for rows in spans(position.height()) {
        meter.set_progress("screening", rows.start, position.height());
        for columns in spans(position.width()) {
            let window = Knowledge::new(&window(position, knowledge, &rows, &columns));
            meter.spend(20 * window.length())?;
            if let Err(Contradiction(clue)) = Solver::new(&window, None, meter)? {
                let inside = window.cell(clue);
                let cell =
                    Cell::new(rows.start + inside.row - 1, columns.start + inside.column - 1);
                return Ok(Some(Contradiction(knowledge.index(cell))));
            }
        }
    }
    Ok(None)
}

/// What is known in these rows and columns and one cell around them, with only the clues inside.
fn window(
    position: &Position,
    knowledge: &Knowledge,
    rows: &Range<usize>,
    columns: &Range<usize>,
) -> Position {
    let width = columns.len() + 2;
    let corner = knowledge.index(Cell::new(rows.start, columns.start)) - knowledge.stride() - 1;
    let mut codes = Vec::new();
    for row in 0..rows.len() + 2 {
        let states = &knowledge.states()[corner + row * knowledge.stride()..][..width];
        codes.extend(states.iter().map(|state| match state {
            State::Safe => code::SAFE,
            State::Unknown => code::COVERED,
            State::Mine => code::MINE,
        }));
    }
    for (down, row) in (1..).zip(rows.clone()) {
        let shown = &position.codes()[row * position.width()..][columns.clone()];
        for (code, &shown) in codes[down * width + 1..].iter_mut().zip(shown) {
            if code::is_clue(shown) {
                *code = shown;
            }
        }
    }
    Position::from_codes(width, codes, None)
}
