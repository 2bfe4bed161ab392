//! Exact counts, odds and samples on any grid. `docs/methods.md` explains the method.
//!
//! A position passes through these stages, each of which takes only the one before:
//!
//! 1. [`Knowledge`] settles the cells that one or two clues force.
//! 2. [`frontier`] groups the other cells that clues touch.
//! 3. [`plan`] chooses a tree along which to merge the groups' tables.
//! 4. [`circuit`] finds the tables' entries.
//! 5. [`sums`] counts over the circuit in one of the number types of [`arithmetic`], and
//!    [`solver`] adds the interior and the total.

mod analysis;
mod arithmetic;
mod chances;
mod circuit;
mod floats;
mod frontier;
mod minimal_clues;
mod plan;
mod sample;
mod solver;
mod sums;
#[cfg(test)]
mod tests;

pub(crate) use self::analysis::Analysis;
pub(crate) use self::minimal_clues::{conflicting_clues, with_only};
pub(crate) use self::sample::Sampler;
pub(crate) use self::solver::Solver;

use self::arithmetic::Exact;
use self::solver::ByGroup;
use super::layout_count::Count;
use super::odds_classes::OddsClasses;
use crate::budget::Meter;
use crate::message::{Code, Error, ErrorKind, Result, Setting, phrase};
use crate::mines::logic::Contradiction;
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::{Conflict, Position};
use crate::number::{Fraction, Modulus, Natural, binomial, check_digits};

/// A position whose clues can all hold.
struct Prepared {
    knowledge: Knowledge,
    solver: Solver,
}

impl Prepared {
    fn new(position: &Position, meter: &mut Meter) -> Result<Self> {
        let mut knowledge = Knowledge::new(position);
        let solver = match knowledge.apply_pairs() {
            Ok(()) => Solver::new(&knowledge, position.total(), meter)?,
            Err(contradiction) => Err(contradiction),
        };
        let Contradiction(clue) = match solver {
            Ok(solver) => return Ok(Self { knowledge, solver }),
            Err(contradiction) => contradiction,
        };
        let near = knowledge.cell(clue);
        Err(match conflicting_clues(&position.clone().with_total(None), near, meter) {
            Ok(clues) => Conflict::into_error(Conflict::Clues(clues)),
            // That there is no layout is proved, even if the budget did not stretch to the reason.
            Err(_) => Error::new(
                Code::CluesConflict,
                format!("the position is impossible: clues conflict around {near}"),
                phrase!["raise ", Setting::Timeout, " or ", Setting::Memory, " to learn which"],
            ),
        })
    }

    /// `answer`, which is missing only if no layout has the total.
    fn unless_wrong_total<T>(&self, answer: Option<T>, meter: &mut Meter) -> Result<T> {
        match answer {
            Some(answer) => Ok(answer),
            None => Err(Conflict::into_error(Conflict::Total {
                given: self.solver.total.unwrap_or(0),
                possible: self.solver.possible_totals(meter)?,
            })),
        }
    }

    fn layouts(&self, modulus: Option<Modulus>, meter: &mut Meter) -> Result<Natural> {
        let solver = &self.solver;
        let free_cells = if solver.total.is_some() { 0 } else { solver.interior };
        if let Some(mut modulus) = modulus {
            let weight = solver.weigh(&mut modulus, meter)?.weight;
            return Ok(modulus.multiply(weight, modulus.power(2, free_cells)).into());
        }
        let weighed = solver.weigh(&mut Exact, meter)?;
        // The completions are only in proportion to the binomials, so any one fixes the scale.
        let mut completions = (weighed.sums.whole().0..).zip(&weighed.completions);
        Ok(Natural(
            match completions
                .find_map(|(mines, completion)| Some((solver.interior_mines(mines)?, completion)))
            {
                Some((inside, completion)) => {
                    weighed.weight * binomial::exact(solver.interior, inside) / completion
                }
                None => weighed.weight << free_cells as usize,
            },
        ))
    }

    /// Every group is a class, and so is the interior.
    fn classes(&self) -> OddsClasses {
        let (knowledge, frontier) = (&self.knowledge, &self.solver.frontier);
        let class_of = |index| match knowledge.state(index) {
            State::Safe => OddsClasses::SAFE,
            State::Mine => OddsClasses::MINE,
            State::Unknown => OddsClasses::FIRST_OPEN,
        };
        let mut padded: Vec<u32> = (0..knowledge.length()).map(class_of).collect();
        for (class, group) in (OddsClasses::FIRST_OPEN + 1..).zip(&frontier.groups) {
            frontier.cells_of(group, knowledge).for_each(|cell| padded[cell] = class);
        }
        let mut by_cell = Vec::with_capacity(padded.len());
        knowledge.rows().for_each(|row| by_cell.extend_from_slice(&padded[row]));
        OddsClasses::new(by_cell)
    }
}

impl<T> ByGroup<T> {
    /// In the order of [`Prepared::classes`].
    fn by_class(self) -> impl Iterator<Item = T> {
        std::iter::once(self.interior).chain(self.groups)
    }
}

pub(crate) fn count(
    position: &Position,
    modulus: Option<Modulus>,
    meter: &mut Meter,
) -> Result<Count> {
    let count = Prepared::new(position, meter).and_then(|prepared| {
        let log10 = prepared.unless_wrong_total(prepared.solver.log10(meter)?, meter)?;
        if modulus.is_none() {
            check_digits(log10)?;
        }
        Ok(Count::new(prepared.layouts(modulus, meter)?, modulus, log10))
    });
    match count {
        Err(error) if error.kind() == ErrorKind::Impossible => {
            Ok(Count::zero(modulus, error.conflict().cloned()))
        }
        other => other,
    }
}

/// Each cell's class with its chance, and log10 of the number of layouts.
pub(crate) fn odds(
    position: &Position,
    is_exact: bool,
    meter: &mut Meter,
) -> Result<(OddsClasses, f64)> {
    let prepared = Prepared::new(position, meter)?;
    let solver = &prepared.solver;
    let chances = prepared.unless_wrong_total(solver.chances(meter)?, meter)?;
    let mut classes = prepared.classes().with_chances(chances.by_group.by_class());
    if is_exact {
        let splits = solver.split(&Exact, &solver.weigh(&mut Exact, meter)?, meter)?.by_class();
        let fractions = splits.map(|split| {
            meter.spend(<Exact as arithmetic::Arithmetic>::STEPS * 100)?;
            Ok(Fraction::new(split.mined.clone(), split.mined + split.safe))
        });
        classes = classes.with_fractions(fractions.collect::<Result<Vec<_>>>()?);
    }
    Ok((classes, chances.log10))
}

pub(crate) fn sampler(position: &Position, meter: &mut Meter) -> Result<Sampler> {
    let prepared = Prepared::new(position, meter)?;
    let (weighed, _) = prepared.unless_wrong_total(prepared.solver.approximate(meter)?, meter)?;
    Ok(Sampler { knowledge: prepared.knowledge, solver: prepared.solver, weighed })
}
