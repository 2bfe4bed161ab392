//! Elimination from the last square down, without subtraction (Grassmann, Taksar and Heyman).
//!
//! Going down, each square's value is written as a constant plus weights on the values of lower
//! squares: the tails of the snakes that pass over it. Going back up fills those in. A pivot is
//! the sum of the chances of leaving, never one minus the chance of coming back, so it keeps its
//! digits however rarely a token gets past.
//!
//! Jumps can be *cut*: landing on one then counts as leaving, with a value that the caller
//! supplies. That makes a factor a preconditioner, and with every snake cut, a backward sweep.

use std::collections::BinaryHeap;
use std::ops::Range;

use super::arithmetic::Arithmetic;
use super::{BLOCK, Chain};
use crate::budget::Meter;
use crate::message::Result;

/// The highest roll of the dice that have a sweep of their own.
const WINDOW: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    Nothing,
    Snakes,
    LongerThan(u32),
}

impl Cut {
    #[inline]
    fn takes(self, from: u32, to: u32) -> bool {
        match self {
            Self::Nothing => false,
            Self::Snakes => to < from,
            Self::LongerThan(length) => from.abs_diff(to) > length,
        }
    }
}

/// Square `row` takes `weight` times the value of square `column`.
#[derive(Clone, Copy)]
struct Term<V> {
    row: u32,
    column: u32,
    weight: V,
}

pub(crate) struct Factor<'a, F: Arithmetic> {
    chain: &'a Chain<'a>,
    arithmetic: F,
    /// Which value a landing on each square takes. After the squares' own values come a zero,
    /// for the snakes that `below` deals with, and then one for each cut jump.
    sources: Vec<u32>,
    /// The cut jumps' destinations.
    pub(super) cut_ends: Vec<u32>,
    /// The chance of each roll.
    chances: Vec<F::Value>,
    /// One over each live square's pivot, and 0 for the rest.
    pub(super) scales: Vec<F::Value>,
    /// Terms in the constants of higher squares, beyond those that an ordinary roll gives, and
    /// terms in the values of lower squares. Both are in descending order of row.
    above: Vec<Term<F::Value>>,
    below: Vec<Term<F::Value>>,
}

/// The row being eliminated.
struct Row<V> {
    square: u32,
    weights: Vec<V>,
    higher: BinaryHeap<u32>,
    lower: Vec<u32>,
}

impl<V: Copy + Default> Row<V> {
    #[inline(never)]
    fn add_all(&mut self, arithmetic: &impl Arithmetic<Value = V>, terms: &[Term<V>], weight: V) {
        terms.iter().for_each(|term| self.add(arithmetic, term.column, weight, term.weight));
    }

    #[inline]
    fn add(&mut self, arithmetic: &impl Arithmetic<Value = V>, column: u32, a: V, b: V) {
        // Coming back to the same square is left out: the pivot accounts for it.
        if column == self.square {
            return;
        }
        let weight = &mut self.weights[column as usize];
        if arithmetic.is_zero(*weight) {
            if column > self.square { self.higher.push(column) } else { self.lower.push(column) }
        }
        *weight = arithmetic.add_product(*weight, a, b);
    }
}

impl<'a, F: Arithmetic> Factor<'a, F> {
    /// `None` if `arithmetic` cannot divide by some pivot.
    pub(super) fn new(
        chain: &'a Chain<'a>,
        arithmetic: F,
        chances: Vec<F::Value>,
        cut: Cut,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let (length, zero, ordinary) =
            (chain.ends.len(), F::Value::default(), chain.game.ordinary_squares());
        let (mut sources, mut cut_ends, eliminated) =
            (chain.ends.clone(), Vec::new(), length as u32);
        for (from, to) in chain.game.jumps().iter() {
            if cut.takes(from, to) {
                cut_ends.push(to);
                sources[from as usize] = eliminated + cut_ends.len() as u32;
            } else if to < from {
                // The last square's value is 0, as a trap's is.
                sources[from as usize] =
                    if chain.live.contains(to) { eliminated } else { chain.last() };
            }
        }
        let (mut scales, mut above, mut below) =
            (vec![zero; length], Vec::new(), Vec::<Term<F::Value>>::new());
        // The chance of leaving the system from each square without passing through a lower one.
        let mut leaks = vec![arithmetic.one(); length + 1 + cut_ends.len()];
        // A square's terms in `below` run from the mark of the next square to its own.
        let mut marks = vec![0u32; leaks.len() + 1];
        let mut row = Row {
            square: 0,
            weights: vec![zero; length],
            higher: BinaryHeap::new(),
            lower: Vec::new(),
        };
        for square in (0..chain.last()).rev() {
            marks[square as usize] = below.len() as u32;
            if square % BLOCK == BLOCK - 1 {
                chain.prefetch(square, square, &leaks);
                chain.prefetch(square, square, &marks);
            }
            if !chain.live.contains(square) {
                continue;
            }
            row.square = square;
            let (mut leak, mut work) = (zero, 4 * chances.len());
            let mut take_from = |row: &mut Row<F::Value>, higher: u32, weight: F::Value| {
                let terms =
                    &below[marks[higher as usize + 1] as usize..marks[higher as usize] as usize];
                if !terms.is_empty() {
                    row.add_all(&arithmetic, terms, weight);
                }
                work += 3 * terms.len();
                arithmetic.multiply(weight, leaks[higher as usize])
            };
            let is_ordinary = ordinary.contains(&square);
            for step in chain.steps(square) {
                let (chance, source) =
                    (chances[step.index], step.land.map_or(square, |land| sources[land as usize]));
                if is_ordinary && source != eliminated {
                    leak = arithmetic.add(leak, take_from(&mut row, source, chance));
                } else if source > eliminated || !chain.live.contains(step.to) {
                    leak = arithmetic.add(leak, chance);
                } else {
                    row.add(&arithmetic, step.to, chance, arithmetic.one());
                }
            }
            while let Some(column) = row.higher.pop() {
                let weight = std::mem::take(&mut row.weights[column as usize]);
                leak = arithmetic.add(leak, take_from(&mut row, column, weight));
                above.push(Term { row: square, column, weight });
            }
            meter.reach("solving", (chain.last() - square) as usize, length);
            meter.spend(work)?;
            let held = length * (3 * size_of::<F::Value>() + 8)
                + size_of_val(&above[..])
                + size_of_val(&below[..]);
            meter.grow(&mut below, row.lower.len(), held)?;

            let (first, mut pivot) = (below.len(), leak);
            for column in row.lower.drain(..) {
                let weight = std::mem::take(&mut row.weights[column as usize]);
                pivot = arithmetic.add(pivot, weight);
                below.push(Term { row: square, column, weight });
            }
            let Some(scale) = arithmetic.invert(pivot) else { return Ok(None) };
            below[first..]
                .iter_mut()
                .for_each(|term| term.weight = arithmetic.multiply(term.weight, scale));
            (scales[square as usize], leaks[square as usize], marks[square as usize]) =
                (scale, arithmetic.multiply(leak, scale), below.len() as u32);
        }
        Ok(Some(Self { chain, arithmetic, sources, cut_ends, chances, scales, above, below }))
    }

    /// About how many steps one solve takes.
    pub(super) fn cost(&self) -> usize {
        self.scales.len() * (2 + self.chances.len()) + 2 * (self.above.len() + self.below.len())
    }

    /// Room for the values of all squares and, after them, of all cut jumps.
    pub(super) fn blank_values(&self) -> Vec<F::Value> {
        vec![F::Value::default(); self.scales.len() + 1 + self.cut_ends.len()]
    }

    /// The expected sum of `rewards` from each square, if nothing is cut.
    pub(super) fn solve(&self, rewards: &[F::Value]) -> Vec<F::Value> {
        let mut values = self.blank_values();
        self.sweep(|square| rewards[square], &mut values);
        values.truncate(rewards.len());
        values
    }

    /// Fills in the squares' `values`, given the cut jumps'.
    #[inline]
    pub(super) fn sweep(&self, reward: impl Fn(usize) -> F::Value + Copy, values: &mut [F::Value]) {
        let (chain, arithmetic, ordinary) =
            (self.chain, &self.arithmetic, self.chain.game.ordinary_squares());
        let has_small_die = chain.game.rules().die.highest() as usize <= WINDOW;
        let (mut above, mut done) = (&self.above[..], chain.last());
        while let Some(square) = done.checked_sub(1) {
            let (index, is_ordinary) = (square as usize, ordinary.contains(&square));
            let run_start = above
                .first()
                .map_or(0, |term| term.row + 1)
                .max(ordinary.start)
                .max(square / BLOCK * BLOCK);
            if square % BLOCK == BLOCK - 1 {
                chain.prefetch(square, square, values);
            }
            if has_small_die
                && is_ordinary
                && run_start <= square
                && index + WINDOW < self.sources.len()
            {
                self.sweep_run(run_start as usize..index + 1, reward, values);
                done = run_start;
                continue;
            }
            let mut sum = reward(index);
            while let [term, rest @ ..] = above
                && term.row == square
            {
                (sum, above) =
                    (arithmetic.add_product(sum, term.weight, values[term.column as usize]), rest);
            }
            let sources = chain
                .steps(square)
                .filter_map(|step| Some((step.index, self.sources[step.land? as usize] as usize)));
            for (roll, source) in
                sources.filter(|&(_, source)| is_ordinary || source > self.sources.len())
            {
                sum = arithmetic.add_product(sum, self.chances[roll], values[source]);
            }
            (values[index], done) = (arithmetic.multiply(sum, self.scales[index]), square);
        }
        for term in self.below.iter().rev() {
            values[term.row as usize] = arithmetic.add_product(
                values[term.row as usize],
                term.weight,
                values[term.column as usize],
            );
        }
    }

    /// The same for ordinary squares with no terms of their own, and a die that fits the window.
    /// The landings ahead stay in registers, and each square waits for one product and one sum.
    #[inline]
    fn sweep_run(
        &self,
        squares: Range<usize>,
        reward: impl Fn(usize) -> F::Value,
        values: &mut [F::Value],
    ) {
        let (arithmetic, mut chances) = (&self.arithmetic, [F::Value::default(); WINDOW]);
        self.chain
            .rolls
            .iter()
            .zip(&self.chances)
            .for_each(|(&(roll, _), &chance)| chances[roll as usize - 1] = chance);
        let mut ahead: [F::Value; WINDOW] =
            std::array::from_fn(|step| values[self.sources[squares.end + step] as usize]);
        for ((square, &source), &scale) in
            squares.clone().zip(&self.sources[squares.clone()]).zip(&self.scales[squares]).rev()
        {
            let farther = (1..WINDOW).rev().fold(reward(square), |sum, step| {
                arithmetic.add_product(sum, chances[step], ahead[step])
            });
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
