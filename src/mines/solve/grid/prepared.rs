//! A position made ready to count, or else the proof that it has no layout.

use super::bounds::broken_bound;
use super::conflict::conflict_without_total;
use super::frontier::Frontier;
use super::screening::screened_solver;
use super::solver::Solver;
use crate::budget::Meter;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::logic::{Contradiction, Knowledge};
use crate::mines::model::{Cell, Conflict, Position};

/// Where a bound rules out the total, the totals that work are sought for this many steps, and
/// this many more for each cell.
const LISTING_STEPS: u64 = 100_000_000;
const LISTING_STEPS_PER_CELL: u64 = 200;

/// A position whose clues can all hold.
pub(super) struct Prepared {
    pub(super) knowledge: Knowledge,
    pub(super) solver: Solver,
}

/// How a position was shown to have no layout. It costs more to learn the [`Conflict`].
pub(super) enum Refutation {
    /// Clues around this cell contradict each other.
    Clues(Cell),
    /// The total is past a bound.
    Bound(Conflict),
    /// The clues can hold, but a count found no layout with the total.
    Total(Box<Solver>),
}

impl Prepared {
    /// Prepares `position`. Fails with the conflict if its clues cannot hold or its total breaks a
    /// bound. Any other wrong total shows only in a count.
    pub(super) fn new(position: &Position, meter: &mut Meter) -> Result<Self> {
        Self::or_refutation(position, position.total(), meter)?
            .map_err(|refutation| refutation.into_error(position, meter))
    }

    /// Prepares `position` with `total` in place of its own, or shows that it has no layout.
    pub(super) fn or_refutation(
        position: &Position,
        total: Option<u64>,
        meter: &mut Meter,
    ) -> Result<Result<Self, Refutation>> {
        let mut knowledge = Knowledge::new(position);
        meter.spend(4 * knowledge.length())?;
        if let Err(Contradiction(clue)) = knowledge.apply_pairs_with(meter)? {
            return Ok(Err(Refutation::Clues(knowledge.cell(clue))));
        }
        let frontier = Frontier::new(&knowledge, meter)?;
        if let Some(conflict) = total.and_then(|total| broken_bound(&knowledge, &frontier, total)) {
            return Ok(Err(Refutation::Bound(conflict)));
        }
        Ok(match screened_solver(position, &knowledge, frontier, total, meter)? {
            Ok(solver) => Ok(Self { knowledge, solver }),
            Err(Contradiction(clue)) => Err(Refutation::Clues(knowledge.cell(clue))),
        })
    }

    /// The refutation of a position in which a count found no layout.
    pub(super) fn wrong_total(self) -> Refutation {
        Refutation::Total(Box::new(self.solver))
    }
}

impl Refutation {
    /// The error for an impossible position. That there is no layout is already proved, so this is
    /// the error even if the budget does not stretch to the conflict.
    pub(super) fn into_error(self, position: &Position, meter: &mut Meter) -> Error {
        if let Ok(conflict) = self.conflict(position, meter) {
            return conflict.into_error();
        }
        let (code, problem, missing) = match self {
            Self::Bound(conflict) => return conflict.into_error(),
            Self::Clues(near) => {
                (Code::CluesConflict, format!("clues conflict around {near}"), "which")
            }
            Self::Total(_) => {
                (Code::TotalConflict, "no layout has its total".into(), "which would work")
            }
        };
        Error::new(
            code,
            format!("the position is impossible: {problem}"),
            phrase!["raise ", Setting::Timeout, " or ", Setting::Memory, " to learn ", missing],
        )
    }

    fn conflict(&self, position: &Position, meter: &mut Meter) -> Result<Conflict> {
        match self {
            Self::Clues(near) => {
                Ok(Conflict::Clues(conflict_without_total(position, *near, meter)?))
            }
            Self::Total(solver) => Ok(Conflict::Total {
                given: position.total().unwrap_or(0),
                possible: solver.possible_totals(meter)?,
            }),
            Self::Bound(bound) => {
                let steps = LISTING_STEPS + LISTING_STEPS_PER_CELL * position.codes().len() as u64;
                let exact = meter.attempt(steps, |meter| {
                    let refutation = match Prepared::or_refutation(position, None, meter)? {
                        Ok(prepared) => prepared.wrong_total(),
                        Err(refutation) => refutation,
                    };
                    refutation.conflict(position, meter)
                })?;
                Ok(exact.unwrap_or_else(|| bound.clone()))
            }
        }
    }
}
