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

use super::Chain;
use super::field::Field;
use crate::budget::Meter;
use crate::error::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    Nothing,
    Snakes,
    LongerThan(u32),
}

impl Cut {
    #[inline]
    pub(super) fn takes(self, from: u32, to: u32) -> bool {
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

pub(in crate::snakes) struct Factor<'a, F: Field> {
    chain: &'a Chain<'a>,
    field: F,
    cut: Cut,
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
    #[inline]
    fn add(&mut self, field: &impl Field<Value = V>, column: u32, a: V, b: V) {
        // Coming back to the same square is left out: the pivot accounts for it.
        if column == self.square {
            return;
        }
        let weight = &mut self.weights[column as usize];
        if field.is_zero(*weight) {
            if column > self.square { self.higher.push(column) } else { self.lower.push(column) }
        }
        *weight = field.add_product(*weight, a, b);
    }
}

impl<'a, F: Field> Factor<'a, F> {
    /// `None` if `field` cannot divide by some pivot.
    pub(super) fn new(
        chain: &'a Chain<'a>,
        field: F,
        chances: Vec<F::Value>,
        cut: Cut,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let (length, zero, ordinary) =
            (chain.ends.len(), F::Value::default(), chain.game.ordinary_squares());
        let (mut scales, mut above, mut below) =
            (vec![zero; length], Vec::new(), Vec::<Term<F::Value>>::new());
        // The chance of leaving the system from each square without passing through a lower one.
        let mut leaks = vec![field.one(); length];
        // A square's terms in `below` run from the mark of the next square to its own.
        let mut marks = vec![0u32; length + 1];
        let mut row = Row {
            square: 0,
            weights: vec![zero; length],
            higher: BinaryHeap::new(),
            lower: Vec::new(),
        };
        for square in (0..chain.last()).rev() {
            marks[square as usize] = below.len() as u32;
            if !chain.live.contains(square) {
                continue;
            }
            row.square = square;
            let (mut leak, mut work) = (zero, 4 * chances.len());
            let mut take_from = |row: &mut Row<F::Value>, higher: u32, weight: F::Value| {
                let terms =
                    &below[marks[higher as usize + 1] as usize..marks[higher as usize] as usize];
                terms.iter().for_each(|term| row.add(&field, term.column, weight, term.weight));
                work += 3 * terms.len();
                field.multiply(weight, leaks[higher as usize])
            };
            let is_ordinary = ordinary.contains(&square);
            for step in chain.steps(square) {
                let (chance, land) = (chances[step.index], step.land.unwrap_or(square));
                if land == step.to && is_ordinary {
                    leak = field.add(leak, take_from(&mut row, step.to, chance));
                } else if cut.takes(land, step.to) || !chain.live.contains(step.to) {
                    leak = field.add(leak, chance);
                } else if step.to > land && is_ordinary {
                    leak = field.add(leak, take_from(&mut row, step.to, chance));
                } else {
                    row.add(&field, step.to, chance, field.one());
                }
            }
            while let Some(column) = row.higher.pop() {
                let weight = std::mem::take(&mut row.weights[column as usize]);
                leak = field.add(leak, take_from(&mut row, column, weight));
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
                pivot = field.add(pivot, weight);
                below.push(Term { row: square, column, weight });
            }
            let Some(scale) = field.invert(pivot) else { return Ok(None) };
            below[first..]
                .iter_mut()
                .for_each(|term| term.weight = field.multiply(term.weight, scale));
            (scales[square as usize], leaks[square as usize], marks[square as usize]) =
                (scale, field.multiply(leak, scale), below.len() as u32);
        }
        Ok(Some(Self { chain, field, cut, chances, scales, above, below }))
    }

    /// About how many steps one solve takes.
    pub(super) fn cost(&self) -> usize {
        self.scales.len() * (2 + self.chances.len()) + 2 * (self.above.len() + self.below.len())
    }

    /// The expected sum of `rewards` from each square, if nothing is cut.
    pub(super) fn solve(&self, rewards: &[F::Value]) -> Vec<F::Value> {
        let mut values = vec![F::Value::default(); rewards.len()];
        self.sweep(|square| rewards[square], &mut values.clone(), &mut values);
        values
    }

    /// Fills `values`. On entry `landings` holds the value of landing on each cut jump, and 0 for
    /// every other snake; the rest of it is scratch.
    #[inline]
    pub(super) fn sweep(
        &self,
        reward: impl Fn(usize) -> F::Value,
        landings: &mut [F::Value],
        values: &mut [F::Value],
    ) {
        let (chain, field, ordinary) =
            (self.chain, &self.field, self.chain.game.ordinary_squares());
        let mut above = &self.above[..];
        for square in (0..chain.last()).rev() {
            let (index, mut sum) = (square as usize, reward(square as usize));
            while let [term, rest @ ..] = above
                && term.row == square
            {
                (sum, above) =
                    (field.add_product(sum, term.weight, values[term.column as usize]), rest);
            }
            if ordinary.contains(&square) {
                // The nearest square was computed last, so it is added last.
                for (&(roll, _), &chance) in chain.rolls.iter().zip(&self.chances).rev() {
                    sum = field.add_product(sum, chance, landings[index + roll as usize]);
                }
            } else {
                for step in chain.steps(square) {
                    if let Some(land) = step.land.filter(|&land| self.cut.takes(land, step.to)) {
                        sum = field.add_product(
                            sum,
                            self.chances[step.index],
                            landings[land as usize],
                        );
                    }
                }
            }
            let (value, end) = (field.multiply(sum, self.scales[index]), chain.ends[index]);
            values[index] = value;
            if end == square {
                landings[index] = value;
            } else if end > square && !self.cut.takes(square, end) {
                landings[index] = values[end as usize];
            }
        }
        for term in self.below.iter().rev() {
            values[term.row as usize] = field.add_product(
                values[term.row as usize],
                term.weight,
                values[term.column as usize],
            );
        }
    }
}
