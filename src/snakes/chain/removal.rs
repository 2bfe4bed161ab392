//! What taking a jump away does to the mean.
//!
//! The two means can agree in all their digits, so the change is not found by subtracting them.
//! Each landing on the freed square leaves the token there instead of at the jump's end. So the
//! change is the expected landings in the game without the jump, times the [gap](super::gap)
//! between those two squares in the game with it. Under house rules a landing has too many
//! outcomes for that, and the two means are worked out to as many digits as their gap needs.

use super::arithmetic::Real;
use super::gap::Arrival;
use super::method::{Method, Query};
use super::{MarkovChain, Transition};
use crate::budget::Meter;
use crate::message::Result;
use crate::number::Wide;
use crate::snakes::model::{Board, Game, Jump};

/// The game without one jump. A figure is `None` if it may not end, or is too long for a float.
pub(crate) struct Removal {
    pub(crate) mean: Option<f64>,
    /// `mean` minus the mean with the jump.
    pub(crate) change: Option<f64>,
}

/// Landings that end elsewhere once a jump is gone.
struct Diverted {
    /// The expected number of such landings in a game without the jump.
    count: Wide,
    /// Where such a landing ends without the jump, and with it.
    arrivals: [Arrival; 2],
}

impl MarkovChain<'_> {
    /// The effect of removing each of the board's jumps, in order. Changes are given only if the
    /// game `has_mean`.
    pub(crate) fn removals(&self, has_mean: bool, meter: &mut Meter) -> Result<Vec<Removal>> {
        if !self.game.rules().has_plain_turns() {
            return self.removals_by_difference(has_mean, meter);
        }
        let mut removals = Vec::new();
        let mut all_diverted = Vec::new();
        for (index, jump) in self.game.board().jumps().enumerate() {
            let game = without(self.game, jump)?;
            let chain = MarkovChain::new(&game, meter)?;
            let mut removal = Removal { mean: None, change: None };
            if chain.traps.is_empty() {
                let kinds = if has_mean { self.kinds_of_landing(jump) } else { Vec::new() };
                let query = DivertedQuery { original: self, kinds };
                let (mean, diverted) = chain.answer(&query, chain.best_cut(), meter)?;
                removal.mean = Some(mean.to_f64()).filter(|mean| mean.is_finite());
                if has_mean && removal.mean.is_some() {
                    removal.change = Some(0.0);
                    all_diverted.extend(diverted.into_iter().map(|diverted| (index, diverted)));
                }
            }
            removals.push(removal);
        }

        let pairs: Vec<_> = all_diverted.iter().map(|(_, diverted)| diverted.arrivals).collect();
        let gaps = MarkovChain::from_every_square(self.game, meter)?.gaps(&pairs, meter)?;
        for ((index, diverted), gap) in all_diverted.into_iter().zip(gaps) {
            if let Some(change) = &mut removals[index].change {
                *change += gap.times(diverted.count);
            }
        }
        Ok(removals)
    }

    fn removals_by_difference(&self, has_mean: bool, meter: &mut Meter) -> Result<Vec<Removal>> {
        let baseline = has_mean.then(|| self.baseline(meter)).transpose()?;
        let remove = |jump| {
            let game = without(self.game, jump)?;
            let chain = MarkovChain::new(&game, meter)?;
            let mean = chain.mean(meter)?.map(Wide::to_f64).filter(|mean| mean.is_finite());
            let gap = mean.and(baseline.as_ref()).map(|baseline| chain.gap_over(baseline, meter));
            Ok(Removal { mean, change: gap.transpose()?.map(|gap| gap.times(Wide::ONE)) })
        };
        self.game.board().jumps().map(remove).collect()
    }

    /// The pairs of arrivals that a landing on `jump` can have. A roll that earns another ends
    /// the turn only on the last square, so a jump to or from there has two. Their gaps differ by
    /// one turn, and any game takes at least one, so they never have opposite signs.
    fn kinds_of_landing(&self, jump: Jump) -> Vec<[Arrival; 2]> {
        let squares = [jump.from, self.ends[jump.from as usize]];
        let mut kinds = vec![squares.map(|square| Arrival { square, costs_turn: false })];
        if self.game.rules().roll_again && squares.contains(&self.last()) {
            kinds.push(squares.map(|square| Arrival { square, costs_turn: square == self.last() }));
        }
        kinds
    }
}

fn without(game: &Game, removed: Jump) -> Result<Game> {
    let others = game.board().jumps().filter(|&jump| jump != removed);
    let board = Board::new(game.board().squares(), others.map(|jump| (jump.from, jump.to)))?;
    Game::new(board, game.rules().clone())
}

/// Asks the game without a jump for its mean, and for its diverted landings of each kind.
struct DivertedQuery<'a> {
    original: &'a MarkovChain<'a>,
    kinds: Vec<[Arrival; 2]>,
}

impl DivertedQuery<'_> {
    /// The index in `kinds` of a step that is diverted.
    fn kind_of(&self, step: Transition) -> Option<usize> {
        let is_diverted = self.original.ends[step.land? as usize] != step.to;
        let is_second_kind =
            self.kinds.len() > 1 && self.original.throws()[step.index].earns_another;
        is_diverted.then_some(usize::from(is_second_kind))
    }
}

impl Query for DivertedQuery<'_> {
    type Answer = (Wide, Vec<Diverted>);

    fn ask<V: Real>(
        &self,
        chain: &MarkovChain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Self::Answer>> {
        let Some(means) = chain.means(method, meter)? else { return Ok(None) };
        let rolls = chain.most_rolls(means.from_start).to_f64();
        let mut diverted = Vec::new();
        for (kind, &arrivals) in self.kinds.iter().enumerate() {
            let counted = |_, step| V::from(f64::from(self.kind_of(step) == Some(kind)));
            let rewards = chain.rewards(&[], meter, counted)?;
            if rewards.iter().all(|reward| reward.is_zero()) {
                continue;
            }
            let Some(counts) = method.expected_sums(&rewards, Some(rolls), None, meter)? else {
                return Ok(None);
            };
            let count = counts[chain.start()];
            if count.is_near_underflow() {
                return Ok(None);
            }
            diverted.push(Diverted { count: count.into(), arrivals });
        }
        Ok(Some((means.from_start, diverted)))
    }
}
