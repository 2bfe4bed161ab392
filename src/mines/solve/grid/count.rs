//! The number of a grid's layouts.

use super::arithmetic::Exact;
use super::prepared::{Prepared, Refutation};
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::model::Position;
use crate::mines::solve::layout_count::{Count, CountOptions};
use crate::number::{Modulus, Natural, binomial, check_printable, product_steps, words};

/// A count of 0 comes with its conflict, if that is asked for and the budget stretches to it.
pub(crate) fn count(
    position: &Position,
    options: CountOptions,
    meter: &mut Meter,
) -> Result<Count> {
    let CountOptions { modulus, find_conflict } = options;
    Ok(match count_or_refutation(position, modulus, meter)? {
        Ok(count) => count,
        Err(refutation) if find_conflict => {
            Count::zero(modulus, refutation.into_error(position, meter).conflict().cloned())
        }
        Err(_) => Count::zero(modulus, None),
    })
}

/// Counts the layouts. `None` if there are none, with no search for the conflict.
pub(crate) fn count_if_possible(
    position: &Position,
    modulus: Option<Modulus>,
    meter: &mut Meter,
) -> Result<Option<Count>> {
    Ok(count_or_refutation(position, modulus, meter)?.ok())
}

fn count_or_refutation(
    position: &Position,
    modulus: Option<Modulus>,
    meter: &mut Meter,
) -> Result<Result<Count, Refutation>> {
    let prepared = match Prepared::or_refutation(position, position.total(), meter)? {
        Ok(prepared) => prepared,
        Err(refutation) => return Ok(Err(refutation)),
    };
    let Some(log10) = prepared.solver.log10(meter)? else {
        return Ok(Err(prepared.wrong_total()));
    };
    if modulus.is_none() {
        check_printable(log10, meter)?;
    }
    Ok(Ok(Count::new(prepared.layouts(modulus, meter)?, modulus, log10)))
}

impl Prepared {
    pub(super) fn layouts(&self, modulus: Option<Modulus>, meter: &mut Meter) -> Result<Natural> {
        let solver = &self.solver;
        let free_cells = if solver.total.is_some() { 0 } else { solver.interior };
        if let Some(mut modulus) = modulus {
            let weight = solver.weigh(&mut modulus, meter)?.weight;
            return Ok(modulus.multiply(weight, modulus.power(2, free_cells)).into());
        }
        let weighed = solver.weigh(&mut Exact, meter)?;
        // The completions are only in proportion to the binomials, so any one fixes the scale.
        let scale = (weighed.sums.root().0..)
            .zip(weighed.completions)
            .find_map(|(mines, completion)| Some((solver.interior_mines(mines)?, completion)));
        let Some((inside, completion)) = scale else {
            return Ok(Natural(weighed.weight << free_cells as usize));
        };
        drop(weighed.sums);
        meter.set_progress("multiplying", 0, 1);
        let scaled = weighed.weight * binomial::exact(solver.interior, inside, meter)?;
        meter.spend(product_steps(words(&scaled), words(&completion)))?;
        Ok(Natural(scaled / completion))
    }
}
