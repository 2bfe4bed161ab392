//! A game as an absorbing Markov chain, and the linear systems that give its expectations.
//!
//! Every `Query` has the form "what is the expected sum of a reward over the game's [`steps`]?":
//! see [`expectations`], [`moments`] and [`removal`]. [`reachability`] first finds the squares that
//! take part. [`method`] then chooses a solver, by the fill-in that [`cut`] estimates.
//!
//! - Elimination: [`factor`] factorises the system and [`sweep`] solves with it, in any
//!   [`arithmetic`]. [`exact`] runs it modulo primes for fractions, and [`gap`] in
//!   [`double_double`] floats for small differences.
//! - Iteration, where elimination would fill in: [`iteration`] runs [`gcr`] over the long jumps,
//!   with a [`sparse_sweep`] for each step, until [`approximation`] proves the answer.

mod approximation;
mod arithmetic;
mod cut;
mod double_double;
mod exact;
mod expectations;
mod factor;
mod gap;
mod gcr;
mod iteration;
mod method;
mod moments;
mod reachability;
mod removal;
mod sparse_sweep;
mod steps;
mod sweep;
#[cfg(test)]
mod tests;

pub(super) use self::moments::Moments;

use std::ops::Range;

use self::steps::{Steps, Transition};
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::{Game, Move, SquareSet, Throw, Turn};

/// How many squares have their jumps prefetched together.
const BLOCK: u32 = 1024;
/// The memory that the solvers' vectors take for each square, before any fill-in.
const BYTES_A_SQUARE: u64 = 80;

pub(super) struct MarkovChain<'a> {
    pub(super) game: &'a Game,
    /// The square that the token is followed from.
    start: u32,
    steps: Steps<'a>,
    /// Where a token that lands on each square ends up.
    pub(super) ends: Vec<u32>,
    /// The squares, short of the last, that a token can stand on and still finish from.
    pub(super) live: SquareSet,
    /// The squares that a token can stand on and never finish from, ascending.
    pub(super) traps: Vec<u32>,
}

impl<'a> MarkovChain<'a> {
    pub(super) fn new(game: &'a Game, meter: &mut Meter) -> Result<Self> {
        Self::from_square(game, game.rules().start, meter)
    }

    /// The chain of a token that stands on `start` as its turn begins.
    pub(super) fn from_square(game: &'a Game, start: u32, meter: &mut Meter) -> Result<Self> {
        let mut chain = Self { start, ..Self::with_no_squares(game, meter)? };
        let last = chain.last();
        let reachable = chain.reachable(meter)?;
        chain.live = SquareSet::from_mask(&reachable[..last as usize], last);
        if !chain.finishes_in_one_pass(&reachable, meter)? {
            let finishing = chain.able_to_reach(&[last], meter)?;
            chain.traps = chain.live.iter().filter(|&square| !finishing.contains(square)).collect();
            for &trap in &chain.traps {
                chain.live.remove(trap);
            }
        }
        Ok(chain)
    }

    /// The chain in which every square that can finish is live, whether or not a token gets there.
    fn from_every_square(game: &'a Game, meter: &mut Meter) -> Result<Self> {
        let mut chain = Self::with_no_squares(game, meter)?;
        chain.live = chain.able_to_reach(&[chain.last()], meter)?;
        chain.live.remove(chain.last());
        Ok(chain)
    }

    fn with_no_squares(game: &'a Game, meter: &mut Meter) -> Result<Self> {
        let last = game.board().squares();
        meter.check_memory(BYTES_A_SQUARE * u64::from(last))?;
        let mut ends: Vec<u32> = (0..=last).collect();
        for (from, to) in game.jumps().iter() {
            ends[from as usize] = to;
        }
        let start = game.rules().start;
        let steps = Steps::new(game, meter)?;
        Ok(Self { game, start, steps, ends, live: SquareSet::new(last), traps: Vec::new() })
    }

    fn live_count(&self) -> usize {
        self.live.words().iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn last(&self) -> u32 {
        self.game.board().squares()
    }

    pub(super) fn start(&self) -> usize {
        self.start as usize
    }

    #[inline]
    pub(super) fn throws(&self) -> &[Throw] {
        &self.steps.throws
    }

    /// The squares from which each throw simply lands so many squares on, and ends the turn unless
    /// it earns another roll.
    #[inline]
    pub(super) fn ordinary_squares(&self) -> Range<u32> {
        self.steps.ordinary.clone()
    }

    /// The other squares that a token rolls from.
    pub(super) fn edge_squares(&self) -> impl Iterator<Item = u32> + use<> {
        self.steps.listed_squares()
    }

    /// About how many steps lead from a square.
    #[inline]
    pub(super) fn steps_a_square(&self) -> usize {
        self.steps.per_square
    }

    /// Every step from `square`, which is short of the last.
    #[inline]
    pub(super) fn steps(&self, square: u32) -> impl Iterator<Item = Transition> + '_ {
        // One of the two lists is empty, which gives ordinary squares a loop of their own.
        let (throws, listed) = if self.steps.ordinary.contains(&square) {
            (self.throws(), &[][..])
        } else {
            (&[][..], self.steps.listed_from(square))
        };
        let ordinary = throws.iter().enumerate().map(move |(index, throw)| {
            let land = square + throw.roll;
            let to = self.ends[land as usize];
            let turns = u8::from(!throw.earns_another || to == self.last());
            Transition { index, chance: throw.chance, land: Some(land), to, turns }
        });
        ordinary.chain(listed.iter().copied())
    }

    /// Shows `on_throw` each throw of a step from `square`: the turn so far, its move and its chance.
    pub(super) fn for_each_throw(
        &self,
        square: u32,
        meter: &mut Meter,
        on_throw: impl FnMut(Turn, Option<Move>, &f64),
    ) -> Result<()> {
        self.steps.play_in_floats(square, meter, on_throw).map(drop)
    }

    /// The turns that `step` spends. One that leads into a trap ends its turn.
    #[inline]
    fn turns(&self, step: Transition) -> u8 {
        if step.turns == 0 { u8::from(!self.live.contains(step.to)) } else { step.turns }
    }

    /// Reads `values` where the jumps in the block of `square` lead, but no lower than `floor`.
    /// Made together, these reads wait for memory once; made as each jump is met, they wait in turn.
    fn prefetch<V: Copy>(&self, square: u32, floor: u32, values: &[V]) {
        let first = square / BLOCK * BLOCK;
        for &to in self.game.jumps().targets_from(first..self.last().min(first + BLOCK)) {
            std::hint::black_box(values.get(to.max(floor) as usize).copied());
        }
    }

    /// Calls `visit` on the live squares in order. It prefetches the `values` at the ends of their
    /// jumps, for `visit` to read.
    #[inline]
    fn visit_live<V: Copy>(
        &self,
        values: &[V],
        meter: &mut Meter,
        mut visit: impl FnMut(u32),
    ) -> Result<()> {
        for first in (0..self.last()).step_by(BLOCK as usize) {
            let block = first..self.last().min(first + BLOCK);
            meter.spend(2 * block.len() * self.steps_a_square())?;
            self.prefetch(first, 0, values);
            block.filter(|&square| self.live.contains(square)).for_each(&mut visit);
        }
        Ok(())
    }

    /// For each live square, the mean of `reward` over its steps; 0 for the rest. `values` is what
    /// `reward` reads, and is prefetched.
    fn rewards<V: arithmetic::Real>(
        &self,
        values: &[V],
        meter: &mut Meter,
        reward: impl Fn(usize, Transition) -> V,
    ) -> Result<Vec<V>> {
        let mut rewards = vec![V::default(); self.ends.len()];
        self.visit_live(values, meter, |square| {
            rewards[square as usize] = self
                .steps(square)
                .map(|step| V::from(step.chance) * reward(square as usize, step))
                .sum();
        })?;
        Ok(rewards)
    }
}
