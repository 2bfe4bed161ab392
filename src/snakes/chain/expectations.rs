//! What a token can expect: the turns left from each square, and its visits to each.

use super::MarkovChain;
use super::arithmetic::Real;
use super::cut::Cut;
use super::method::{Method, Query};
use crate::budget::Meter;
use crate::message::Result;
use crate::number::Wide;

/// The expected visits and turns left, each indexed by square.
pub(crate) struct Expectations {
    /// Steps made from the square over the whole game.
    pub(crate) visits: Vec<f64>,
    /// Turns from the square until the game ends or the token is trapped.
    pub(crate) turns_left: Vec<f64>,
}

/// The mean turns from each square.
pub(super) struct Means<V> {
    pub(super) by_square: Vec<V>,
    pub(super) from_start: Wide,
    pub(super) largest: Wide,
}

impl MarkovChain<'_> {
    /// The mean turns, if the game always ends.
    pub(crate) fn mean(&self, meter: &mut Meter) -> Result<Option<Wide>> {
        if !self.traps.is_empty() {
            return Ok(None);
        }
        self.answer(&MeanQuery, self.best_cut(), meter).map(Some)
    }

    /// The visits and turns left for every square. It always eliminates, so it is for small boards.
    pub(crate) fn expectations(&self, meter: &mut Meter) -> Result<Expectations> {
        self.answer(&ExpectationsQuery, Cut::Nothing, meter)
    }

    /// The mean turns from each square, or `None` if `V` cannot hold the square of the largest.
    pub(super) fn means<V: Real>(
        &self,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Means<V>>> {
        let turns = self.rewards(&[], meter, |_, step| V::from(self.turns(step).into()))?;
        let Some(by_square) = method.expected_sums(&turns, None, None, meter)? else {
            return Ok(None);
        };
        let largest =
            by_square.iter().fold(V::default(), |largest, &mean| largest.max_or_infinity(mean));
        if (V::from(1.0) / (V::from(1.0) + largest * largest)).is_near_underflow() {
            return Ok(None);
        }
        let from_start = by_square[self.start()].into();
        Ok(Some(Means { by_square, from_start, largest: largest.into() }))
    }

    /// A bound on the expected rolls of a game whose mean is so many `turns`.
    pub(super) fn most_rolls(&self, turns: Wide) -> Wide {
        let last_throws = self.throws().iter().filter(|throw| !throw.earns_another);
        let ends_turn: f64 = last_throws.map(|throw| throw.chance).sum();
        turns / ends_turn.into()
    }
}

struct MeanQuery;

impl Query for MeanQuery {
    type Answer = Wide;

    fn ask<V: Real>(
        &self,
        chain: &MarkovChain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Wide>> {
        Ok(chain.means(method, meter)?.map(|means| means.from_start))
    }
}

struct ExpectationsQuery;

impl Query for ExpectationsQuery {
    type Answer = Expectations;

    fn ask<V: Real>(
        &self,
        chain: &MarkovChain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Expectations>> {
        let Some(means) = chain.means(method, meter)? else { return Ok(None) };
        let Some(visits) = method.visits(meter)? else { return Ok(None) };
        if chain.live.iter().any(|square| visits[square as usize].is_near_underflow()) {
            return Ok(None);
        }
        let floats = |values: Vec<V>| values.into_iter().map(V::to_f64).collect();
        Ok(Some(Expectations { visits: floats(visits), turns_left: floats(means.by_square) }))
    }
}
