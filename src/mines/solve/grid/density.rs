//! A grid's odds where each cell holds a mine with a given chance, in place of a total.

use std::ops::RangeInclusive;

use super::arithmetic::{Arithmetic, Exact, WideFloats};
use super::chances::uncertain;
use super::floats::Approximate;
use super::odds::{classes, fractions};
use super::prepared::Prepared;
use super::solver::{ByGroup, Solver};
use super::splits::Split;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::model::{Density, Position};
use crate::mines::solve::odds_classes::OddsClasses;
use crate::number::Wide;

/// Each cell's class with its chance. `position` has no total.
pub(crate) fn odds_at_density(
    position: &Position,
    density: Density,
    is_exact: bool,
    meter: &mut Meter,
) -> Result<OddsClasses> {
    let Prepared { knowledge, solver } = Prepared::new(position, meter)?;
    // A wide float never underflows, so a weight of zero is a proof.
    let chance = |split: &Split<Wide>| match (split.mined.is_zero(), split.safe.is_zero()) {
        (false, false) => uncertain(WideFloats::share(split.mined, split.safe)),
        (is_safe, _) => f64::from(!is_safe),
    };
    let groups = split(&solver, WideFloats, density, meter)?.groups.iter().map(chance).collect();
    let by_group = ByGroup { groups, interior: uncertain(density.to_f64()) };
    let classes = classes(&knowledge, &solver, &by_group);
    if !is_exact {
        return Ok(classes);
    }
    Ok(classes.with_fractions(fractions(split(&solver, Exact, density, meter)?, meter)?))
}

fn split<A: Arithmetic>(
    solver: &Solver,
    numbers: A,
    density: Density,
    meter: &mut Meter,
) -> Result<ByGroup<Split<A::Value>>> {
    let (mined, safe) = density.weights();
    let cell = Split { mined: numbers.integer(mined), safe: numbers.integer(safe) };
    let mut arithmetic = AtDensity { numbers, cell };
    let weighed = solver.weigh(&mut arithmetic, meter)?;
    let groups = solver.split(&arithmetic, &weighed, meter)?.groups;
    Ok(ByGroup { groups, interior: arithmetic.cell })
}

/// Counts in `numbers`, with a factor for each mine and another for each safe cell.
struct AtDensity<A: Arithmetic> {
    numbers: A,
    cell: Split<A::Value>,
}

impl<A: Arithmetic> Arithmetic for AtDensity<A> {
    type Value = A::Value;
    const STEPS: usize = A::STEPS;
    const GROWS: bool = A::GROWS;

    fn integer(&self, number: u64) -> A::Value {
        self.numbers.integer(number)
    }

    #[inline]
    fn add_product(&self, sum: &mut A::Value, a: &A::Value, b: &A::Value) {
        self.numbers.add_product(sum, a, b);
    }

    fn weigh(&self, ways: u64, mines: u8, cells: u8) -> A::Value {
        (0..cells).fold(self.integer(ways), |weight, cell| {
            let factor = if cell < mines { &self.cell.mined } else { &self.cell.safe };
            let mut product = A::Value::default();
            self.add_product(&mut product, &weight, factor);
            product
        })
    }

    fn binomials(&self, _: u64, _: RangeInclusive<u64>, _: &mut Meter) -> Result<Vec<A::Value>> {
        unreachable!("binomials serve only to meet a total")
    }

    fn words(value: &A::Value) -> usize {
        A::words(value)
    }
}
