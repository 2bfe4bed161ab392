//! Solving with a [`Factor`]: down the board for the constants, and back up for the values.

use std::ops::Range;

use super::BLOCK;
use super::arithmetic::Arithmetic;
use super::factor::{Factor, Term};
use crate::budget::Meter;
use crate::message::Result;

/// A die whose rolls are all up to this has a faster sweep, which keeps a window of so many
/// landings in registers.
pub(super) const WINDOW: usize = 6;
/// How many terms are applied between two reports to the meter.
const TERMS_A_REPORT: usize = 1 << 16;

impl<F: Arithmetic> Factor<'_, F> {
    /// About how many steps one solve takes.
    pub(super) fn cost(&self) -> usize {
        self.scales.len() * (2 + self.chain.steps_a_square()) + 2 * self.terms()
    }

    /// Room for the values of all squares and, after them, of all cut jumps.
    pub(super) fn blank_values(&self) -> Vec<F::Value> {
        vec![F::Value::default(); self.scales.len() + 1 + self.cut_ends.len()]
    }

    /// The expected sum of `rewards` from each square, if nothing is cut.
    pub(super) fn solve(&self, rewards: &[F::Value], meter: &mut Meter) -> Result<Vec<F::Value>> {
        let mut values = self.blank_values();
        self.sweep(|square| rewards[square], &mut values, meter)?;
        values.truncate(rewards.len());
        Ok(values)
    }

    /// The expected turns from each square, if nothing is cut.
    pub(super) fn turns_left(&self, meter: &mut Meter) -> Result<Vec<F::Value>> {
        let mut rewards = vec![F::Value::default(); self.scales.len()];
        for square in self.chain.live.iter() {
            let reward = &mut rewards[square as usize];
            for step in self.chain.steps(square) {
                for _ in 0..self.chain.turns(step) {
                    *reward = self.arithmetic.add(*reward, self.chances[step.index]);
                }
            }
        }
        self.solve(&rewards, meter)
    }

    /// The start's value for a reward of 1 on each square in turn, if nothing is cut. Running the
    /// steps of [`Factor::sweep`] backwards gives them all in the time of one.
    pub(super) fn solve_transposed(&self, meter: &mut Meter) -> Result<Vec<F::Value>> {
        meter.spend(self.cost())?;
        let mut shares = self.blank_values();
        shares[self.chain.start()] = self.arithmetic.one();
        let pass_on = |shares: &mut [F::Value], from: u32, to: u32, weight| {
            let to = to as usize;
            shares[to] = self.arithmetic.add_product(shares[to], weight, shares[from as usize]);
        };
        for term in &self.below {
            pass_on(&mut shares, term.row, term.column, term.weight);
        }
        let ordinary = self.chain.ordinary_squares();
        let mut above = self.above.iter().rev().peekable();
        for (square, &scale) in (0..).zip(&self.scales) {
            shares[square as usize] = self.arithmetic.multiply(shares[square as usize], scale);
            while let Some(term) = above.next_if(|term| term.row == square) {
                pass_on(&mut shares, square, term.column, term.weight);
            }
            if ordinary.contains(&square) {
                for (throw, &chance) in self.chain.throws().iter().zip(&self.chances) {
                    pass_on(
                        &mut shares,
                        square,
                        self.sources[(square + throw.roll) as usize],
                        chance,
                    );
                }
            }
        }
        shares.truncate(self.scales.len());
        Ok(shares)
    }

    /// Fills in the squares' `values`, given the cut jumps'.
    #[inline]
    pub(super) fn sweep(
        &self,
        reward: impl Fn(usize) -> F::Value + Copy,
        values: &mut [F::Value],
        meter: &mut Meter,
    ) -> Result<()> {
        self.sweep_with(&self.below, reward, values, meter)
    }

    /// As [`Factor::sweep`], but only the terms `below` are applied on the way back up.
    #[inline]
    pub(super) fn sweep_with(
        &self,
        below: &[Term<F::Value>],
        reward: impl Fn(usize) -> F::Value + Copy,
        values: &mut [F::Value],
        meter: &mut Meter,
    ) -> Result<()> {
        let run = |squares, above: &mut &[_], values: &mut [_]| {
            self.sweep_run(squares, reward, above, values)
        };
        self.sweep_by_runs(reward, run, below, values, meter)
    }

    /// As [`Factor::sweep_with`]. If the die fits the window, `run` fills in the ordinary squares.
    /// It is given them in runs, from the highest down, and takes their terms off those above.
    #[inline]
    pub(super) fn sweep_by_runs(
        &self,
        reward: impl Fn(usize) -> F::Value,
        mut run: impl FnMut(Range<usize>, &mut &[Term<F::Value>], &mut [F::Value]),
        below: &[Term<F::Value>],
        values: &mut [F::Value],
        meter: &mut Meter,
    ) -> Result<()> {
        let Self { chain, arithmetic, .. } = self;
        let ordinary = chain.ordinary_squares();
        let has_small_die = self.chances_by_roll().is_some();
        let mut above = &self.above[..];
        let mut done = chain.last();
        while let Some(square) = done.checked_sub(1) {
            let index = square as usize;
            if square % BLOCK == BLOCK - 1 {
                chain.prefetch(square, square, values);
                meter.spend(BLOCK as usize * (2 + self.chain.steps_a_square()))?;
            }
            let is_ordinary = ordinary.contains(&square);
            let run_start = ordinary.start.max(square / BLOCK * BLOCK);
            let is_in_run = is_ordinary && index + WINDOW < self.sources.len();
            if has_small_die && is_in_run {
                run(run_start as usize..index + 1, &mut above, values);
                done = run_start;
                continue;
            }
            let mut sum = self.add_terms(reward(index), index, &mut above, values);
            for step in chain.steps(square) {
                let Some(land) = step.land else { continue };
                let source = self.sources[land as usize] as usize;
                if is_ordinary || source > self.sources.len() {
                    sum = arithmetic.add_product(sum, self.chances[step.index], values[source]);
                }
            }
            values[index] = arithmetic.multiply(sum, self.scales[index]);
            done = square;
        }
        meter.spend(
            (chain.last() % BLOCK) as usize * self.chain.steps_a_square() + 2 * self.above.len(),
        )?;
        for terms in below.rchunks(TERMS_A_REPORT) {
            meter.spend(2 * terms.len())?;
            for term in terms.iter().rev() {
                let row = term.row as usize;
                values[row] =
                    arithmetic.add_product(values[row], term.weight, values[term.column as usize]);
            }
        }
        Ok(())
    }

    /// Adds to `sum` the terms of `square`, which it takes from the front of those `above`.
    #[inline]
    pub(super) fn add_terms(
        &self,
        mut sum: F::Value,
        square: usize,
        above: &mut &[Term<F::Value>],
        values: &[F::Value],
    ) -> F::Value {
        while let [term, rest @ ..] = *above
            && term.row as usize == square
        {
            sum = self.arithmetic.add_product(sum, term.weight, values[term.column as usize]);
            *above = rest;
        }
        sum
    }

    /// The chance of each roll from 1 up, if there are ordinary squares and the die fits the window.
    #[inline]
    pub(super) fn chances_by_roll(&self) -> Option<[F::Value; WINDOW]> {
        if self.chain.ordinary_squares().is_empty() {
            return None;
        }
        let mut chances = [F::Value::default(); WINDOW];
        for (throw, &chance) in self.chain.throws().iter().zip(&self.chances) {
            *chances.get_mut(throw.roll as usize - 1)? = chance;
        }
        Some(chances)
    }

    /// The values of landing on `first` and the squares after it.
    #[inline]
    pub(super) fn landings_from(&self, first: usize, values: &[F::Value]) -> [F::Value; WINDOW] {
        std::array::from_fn(|step| values[self.sources[first + step] as usize])
    }

    /// Fills in a run of ordinary `squares`. The landings ahead stay in registers, and each square
    /// waits for one product and one sum.
    #[inline]
    fn sweep_run(
        &self,
        squares: Range<usize>,
        reward: impl Fn(usize) -> F::Value,
        above: &mut &[Term<F::Value>],
        values: &mut [F::Value],
    ) {
        let arithmetic = &self.arithmetic;
        let chances = self.chances_by_roll().expect("only a die that fits has runs");
        let mut ahead = self.landings_from(squares.end, values);
        let sources = &self.sources[squares.clone()];
        let scales = &self.scales[squares.clone()];
        for ((square, &source), &scale) in squares.zip(sources).zip(scales).rev() {
            let own = self.add_terms(reward(square), square, above, values);
            let farther = (1..WINDOW)
                .rev()
                .fold(own, |sum, step| arithmetic.add_product(sum, chances[step], ahead[step]));
            values[square] = arithmetic.add_product(
                arithmetic.multiply(farther, scale),
                arithmetic.multiply(chances[0], scale),
                ahead[0],
            );
            let landing =
                if source as usize == square { values[square] } else { values[source as usize] };
            ahead = std::array::from_fn(|step| if step == 0 { landing } else { ahead[step - 1] });
        }
    }
}
