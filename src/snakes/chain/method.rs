//! The choice between iteration and elimination, and between plain and wide floats.

use super::MarkovChain;
use super::arithmetic::{Real, Reals};
use super::cut::Cut;
use super::factor::{Factor, Term};
use super::iteration::Iteration;
use crate::budget::Meter;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::number::Wide;

/// A way to solve for the expected sum of rewards. It gives `None` where it cannot be sure.
pub(super) trait Method<V> {
    /// The expected sum of `rewards` from each square. [`Iteration::solve`] explains the arguments.
    fn expected_sums(
        &mut self,
        rewards: &[V],
        rolls: Option<f64>,
        estimate: Option<&dyn Fn(usize) -> V>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<V>>>;

    /// The expected rolls made from each square.
    fn visits(&mut self, _: &mut Meter) -> Result<Option<Vec<V>>> {
        Ok(None)
    }
}

impl<V: Real> Method<V> for Factor<'_, Reals<V>> {
    fn expected_sums(
        &mut self,
        rewards: &[V],
        _: Option<f64>,
        _: Option<&dyn Fn(usize) -> V>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<V>>> {
        self.solve(rewards, meter).map(Some)
    }

    fn visits(&mut self, meter: &mut Meter) -> Result<Option<Vec<V>>> {
        self.solve_transposed(meter).map(Some)
    }
}

impl Method<f64> for Iteration<'_> {
    fn expected_sums(
        &mut self,
        rewards: &[f64],
        rolls: Option<f64>,
        estimate: Option<&dyn Fn(usize) -> f64>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<f64>>> {
        self.solve(rewards, rolls, estimate, meter)
    }
}

/// A figure that any [`Method`] can be asked for. An answer of `None` passes it on to the next
/// method.
pub(super) trait Query {
    type Answer;

    fn ask<V: Real>(
        &self,
        chain: &MarkovChain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Self::Answer>>;
}

impl MarkovChain<'_> {
    /// Tries iteration if `cut` calls for it, then elimination in floats, then in wide floats.
    pub(super) fn answer<Q: Query>(
        &self,
        query: &Q,
        cut: Cut,
        meter: &mut Meter,
    ) -> Result<Q::Answer> {
        let mut stored_terms = 0.0;
        if cut != Cut::Nothing {
            let fill = self.estimate_fill();
            // A jump in the middle of a step cannot be cut.
            if !self.steps.are_whole_turns()
                && let Some(answer) = self.iterate(query, cut, fill.all_terms, meter)?
            {
                return Ok(answer);
            }
            stored_terms = fill.snake_terms;
        }
        if let Some(answer) = self.eliminate::<f64, Q>(query, stored_terms, meter)? {
            return Ok(answer);
        }
        self.eliminate::<Wide, Q>(query, stored_terms, meter)?.ok_or_else(|| {
            let problem = "the figures for this board cannot be certified to nine digits";
            Error::new(Code::NotCertified, problem, "try fewer snakes, or a smaller board")
        })
    }

    /// Answers by iteration. If an elimination of so many `terms` would fit in memory, it gives up
    /// after about as long as that would take.
    pub(super) fn iterate<Q: Query>(
        &self,
        query: &Q,
        cut: Cut,
        terms: f64,
        meter: &mut Meter,
    ) -> Result<Option<Q::Answer>> {
        let Some(mut iteration) = Iteration::new(self, cut, meter)? else { return Ok(None) };
        if meter.check_memory(self.factor_bytes::<Wide>(terms as u64)).is_ok() {
            iteration.give_up_after((10.0 * terms + 5000.0 * f64::from(self.last())) as u64);
        }
        query.ask(self, &mut iteration, meter)
    }

    /// Answers by elimination. Fails at once if the estimated `stored_terms` do not fit in memory.
    pub(super) fn eliminate<V: Real, Q: Query>(
        &self,
        query: &Q,
        stored_terms: f64,
        meter: &mut Meter,
    ) -> Result<Option<Q::Answer>> {
        let bytes = self.factor_bytes::<V>(stored_terms as u64);
        if stored_terms > 0.0 && meter.check_memory(bytes).is_err() {
            let problem = "the figures for this board cannot be certified to nine digits within \
                           the memory limit, as it has too many long snakes";
            let wanted = self.factor_bytes::<Wide>(stored_terms as u64) as f64 * 1.05;
            let size = match (wanted / f64::from(1 << 20)).ceil() {
                mebibytes @ ..10_000.0 => format!("{mebibytes}MiB"),
                mebibytes => format!("{}GiB", (mebibytes / 1024.0).ceil()),
            };
            let remedy = phrase!["try ", Setting::Memory.set_to(size), ", or fewer snakes"];
            return Err(Error::new(Code::NotCertified, problem, remedy));
        }
        let chances = self.steps.chances();
        match Factor::new(self, Reals::<V>::default(), chances, Cut::Nothing, meter)? {
            Some(mut factor) => query.ask(self, &mut factor, meter),
            None => Ok(None),
        }
    }

    /// The memory of a factor with so many `terms`, and of the vectors that a query needs.
    #[inline]
    pub(super) fn factor_bytes<V>(&self, terms: u64) -> u64 {
        let vectors =
            self.ends.len() as u64 * (8 + 6 * size_of::<V>() as u64) + self.steps.bytes() as u64;
        terms.saturating_mul(size_of::<Term<V>>() as u64).saturating_add(vectors)
    }
}
