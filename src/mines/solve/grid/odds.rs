//! A grid's odds, by classes of cells.

use dashu_int::UBig;

use super::arithmetic::Exact;
use super::prepared::Prepared;
use super::solver::{ByGroup, Solver};
use super::splits::Split;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::Position;
use crate::mines::solve::odds_classes::OddsClasses;
use crate::number::{Fraction, reduction_steps, words};

/// Each cell's class with its chance, and log10 of the number of layouts.
pub(crate) fn odds(
    position: &Position,
    is_exact: bool,
    meter: &mut Meter,
) -> Result<(OddsClasses, f64)> {
    let prepared = Prepared::new(position, meter)?;
    let Some(chances) = prepared.solver.chances(meter)? else {
        return Err(prepared.wrong_total().into_error(position, meter));
    };
    let mut classes = classes(&prepared.knowledge, &prepared.solver, &chances.by_group);
    if is_exact {
        let weighed = prepared.solver.weigh(&mut Exact, meter)?;
        let splits = prepared.solver.split(&Exact, &weighed, meter)?;
        drop(weighed);
        classes = classes.with_fractions(fractions(splits, meter)?);
    }
    Ok((classes, chances.log10))
}

/// Each cell's class with its chance. The interior is the first uncertain class, and the groups
/// follow.
pub(crate) fn classes(
    knowledge: &Knowledge,
    solver: &Solver,
    chances: &ByGroup<f64>,
) -> OddsClasses {
    let class_of = |state: &State| match state {
        State::Safe => OddsClasses::SAFE,
        State::Mine => OddsClasses::MINE,
        State::Unknown => OddsClasses::FIRST_UNCERTAIN,
    };
    let mut by_cell: Vec<u32> = knowledge.states().iter().map(class_of).collect();
    for (class, group) in (OddsClasses::FIRST_UNCERTAIN + 1..).zip(&solver.frontier.groups) {
        for cell in solver.frontier.cells_of(group, knowledge) {
            by_cell[cell] = class;
        }
    }
    // The rows move up over the margin.
    let mut filled = 0;
    for row in knowledge.rows() {
        by_cell.copy_within(row.clone(), filled);
        filled += row.len();
    }
    by_cell.truncate(filled);
    OddsClasses::new(by_cell).with_chances(chances.clone().by_class())
}

/// Each uncertain class's chance in lowest terms.
pub(super) fn fractions(splits: ByGroup<Split<UBig>>, meter: &mut Meter) -> Result<Vec<Fraction>> {
    let classes = splits.groups.len() + 1;
    let mut fractions = Vec::with_capacity(classes);
    for split in splits.by_class() {
        let layouts = &split.mined + split.safe;
        meter.set_progress("reducing", fractions.len(), classes);
        meter.spend(reduction_steps(words(&layouts)))?;
        fractions.push(Fraction::new(split.mined, layouts));
    }
    Ok(fractions)
}
