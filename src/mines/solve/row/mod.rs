//! One-row fields, in closed form. `docs/methods.md` has the argument.
//!
//! To count, [`counter`] feeds the row to a [`kernel`], in [`portable`], AVX2 or NEON code. That
//! steps a [`window`] of 64 cells along it, in several [`lanes`] at once, and the result is a
//! [`RowSummary`]. [`pinned`] works cell by cell instead, for odds, samples and the list of
//! layouts. [`explain`] makes an [`Explanation`] from it, with the sentences in [`wording`].

#[cfg(target_arch = "x86_64")]
mod avx2;
mod counter;
mod explain;
mod explanation;
mod kernel;
mod lanes;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod pinned;
mod portable;
#[cfg(test)]
mod tests;
mod window;
mod wording;

use std::f64::consts::LOG10_2;

pub(crate) use counter::RowCounter;
pub use explanation::{Chain, Explanation, Product};
pub(crate) use kernel::Kernel;
pub(crate) use pinned::PinnedRow;

use super::layout_count::Count;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::model::{Cell, Conflict};
use crate::number::{Modulus, Natural, binomial, check_printable};

/// All that decides the count of a row, in a few words however long the row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RowSummary {
    /// Chains with two fillings.
    free: u64,
    /// The free chains whose fillings differ by one mine.
    odd: u64,
    fewest_mines: u64,
    /// The column of the first clue that cannot hold together with those before it.
    broken_clue: Option<u64>,
}

/// The layouts of a row: 2^`doublings` x C(`odd`, `extra`), as `extra` of the `odd` chains take
/// their larger filling.
#[derive(Clone, Copy, Debug)]
struct Choices {
    doublings: u64,
    odd: u64,
    extra: u64,
}

impl Choices {
    fn log10(self) -> f64 {
        self.doublings as f64 * LOG10_2 + binomial::log10(self.odd, self.extra)
    }
}

impl RowSummary {
    pub(crate) fn of(codes: &[u8], counts_mines: bool) -> Self {
        let mut counter = RowCounter::new(Kernel::best(), counts_mines);
        counter.extend(codes);
        counter.finish()
    }

    pub(crate) fn has_layout(self, total: Option<u64>) -> bool {
        self.choices(total).is_ok()
    }

    fn choices(self, total: Option<u64>) -> Result<Choices, Conflict> {
        let Self { free, odd, fewest_mines, broken_clue } = self;
        if let Some(column) = broken_clue {
            return Err(Conflict::FirstClue(Cell::new(
                0,
                usize::try_from(column).unwrap_or(usize::MAX),
            )));
        }
        let Some(given) = total else { return Ok(Choices { doublings: free, odd: 0, extra: 0 }) };
        match given.checked_sub(fewest_mines).filter(|&extra| extra <= odd) {
            Some(extra) => Ok(Choices { doublings: free - odd, odd, extra }),
            None => {
                Err(Conflict::Total { given, possible: vec![fewest_mines..=fewest_mines + odd] })
            }
        }
    }

    pub(crate) fn count(
        self,
        total: Option<u64>,
        modulus: Option<Modulus>,
        meter: &mut Meter,
    ) -> Result<Count> {
        let choices @ Choices { doublings, odd, extra } = match self.choices(total) {
            Ok(choices) => choices,
            Err(conflict) => return Ok(Count::zero(modulus, Some(conflict))),
        };
        let log10 = choices.log10();
        meter.set_progress("multiplying", 0, 1);
        let layouts = match modulus {
            Some(modulus) => {
                let ways = binomial::modulo(odd, extra, modulus, meter)?;
                modulus.multiply(modulus.power(2, doublings), ways).into()
            }
            None => {
                check_printable(log10, meter)?;
                Natural(binomial::exact(odd, extra, meter)? << doublings as usize)
            }
        };
        Ok(Count::new(layouts, modulus, log10))
    }
}
