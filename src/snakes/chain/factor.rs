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

use super::arithmetic::Arithmetic;
use super::cut::Cut;
use super::{BLOCK, MarkovChain};
use crate::budget::Meter;
use crate::message::Result;

/// Square `row` takes `weight` times the value of square `column`.
#[derive(Clone, Copy)]
pub(super) struct Term<V> {
    pub(super) row: u32,
    pub(super) column: u32,
    pub(super) weight: V,
}

/// The chain's linear system, factorised.
pub(super) struct Factor<'a, F: Arithmetic> {
    pub(super) chain: &'a MarkovChain<'a>,
    pub(super) arithmetic: F,
    /// For each square, the index of the value that a landing on it takes. After the squares' own
    /// values come a zero, for the snakes that `below` deals with, and then one for each cut jump.
    pub(super) sources: Vec<u32>,
    /// The cut jumps' destinations.
    pub(super) cut_ends: Vec<u32>,
    /// The chance of each step, by its index.
    pub(super) chances: Vec<F::Value>,
    /// One over each live square's pivot, and 0 for the rest.
    pub(super) scales: Vec<F::Value>,
    /// Terms in the constants of higher squares, beyond those that an ordinary roll gives, in
    /// descending order of row.
    pub(super) above: Vec<Term<F::Value>>,
    /// Terms in the values of lower squares, in descending order of row.
    pub(super) below: Vec<Term<F::Value>>,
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
        for term in terms {
            self.add(arithmetic, term.column, weight, term.weight);
        }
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
    /// Factorises the system. `None` if the chances get too small for `arithmetic`, or it cannot
    /// divide by some pivot.
    pub(super) fn new(
        chain: &'a MarkovChain<'a>,
        arithmetic: F,
        chances: Vec<F::Value>,
        cut: Cut,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        meter.check_memory(chain.factor_bytes::<F::Value>(0))?;
        let length = chain.ends.len();
        let zero = F::Value::default();
        let ordinary = chain.ordinary_squares();
        let eliminated = length as u32;
        let (sources, cut_ends) = sources_and_cut_ends(chain, cut);
        let mut scales = vec![zero; length];
        let mut above = Vec::new();
        let mut below = Vec::<Term<F::Value>>::new();
        // The chance of leaving the system from each square without passing through a lower one.
        let mut exit_chances = vec![arithmetic.one(); length + 1 + cut_ends.len()];
        // A square's terms in `below` run from `term_ends[square + 1]` to `term_ends[square]`.
        let mut term_ends = vec![0u32; exit_chances.len() + 1];
        let mut row = Row {
            square: 0,
            weights: vec![zero; length],
            higher: BinaryHeap::new(),
            lower: Vec::new(),
        };
        let total_chance = chances.iter().fold(zero, |sum, &chance| arithmetic.add(sum, chance));
        let plain_scale = if cut == Cut::Snakes { arithmetic.invert(total_chance) } else { None };
        for square in (0..chain.last()).rev() {
            let index = square as usize;
            let is_ordinary = ordinary.contains(&square);
            // With no way back from here or from above, every roll leaves the system.
            if let Some(scale) = plain_scale
                && below.is_empty()
                && is_ordinary
            {
                meter.spend(1)?;
                scales[index] = if chain.live.contains(square) { scale } else { zero };
                continue;
            }
            term_ends[index] = below.len() as u32;
            if square % BLOCK == BLOCK - 1 {
                chain.prefetch(square, square, &exit_chances);
                chain.prefetch(square, square, &term_ends);
            }
            if !chain.live.contains(square) {
                continue;
            }
            row.square = square;
            // Adds a higher square's terms to the row, and gives the chance of exiting through it.
            let take_from = |row: &mut Row<F::Value>, higher: u32, weight, work: &mut usize| {
                let higher = higher as usize;
                let terms = &below[term_ends[higher + 1] as usize..term_ends[higher] as usize];
                if !terms.is_empty() {
                    row.add_all(&arithmetic, terms, weight);
                }
                *work += 3 * terms.len();
                arithmetic.multiply(weight, exit_chances[higher])
            };
            let mut exit_chance = zero;
            let mut work = 4 * chain.steps_a_square();
            for step in chain.steps(square) {
                let chance = chances[step.index];
                let source = step.land.map_or(square, |land| sources[land as usize]);
                if is_ordinary && source != eliminated {
                    exit_chance =
                        arithmetic.add(exit_chance, take_from(&mut row, source, chance, &mut work));
                } else if source > eliminated || !chain.live.contains(step.to) {
                    exit_chance = arithmetic.add(exit_chance, chance);
                } else {
                    row.add(&arithmetic, step.to, chance, arithmetic.one());
                }
            }
            while let Some(column) = row.higher.pop() {
                let weight = std::mem::take(&mut row.weights[column as usize]);
                if !arithmetic.is_zero(weight) {
                    exit_chance =
                        arithmetic.add(exit_chance, take_from(&mut row, column, weight, &mut work));
                    above.push(Term { row: square, column, weight });
                    meter.spend(std::mem::take(&mut work))?;
                }
            }
            meter.set_progress("solving", (chain.last() - square) as usize, length);
            meter.spend(work)?;
            let held = chain.factor_bytes::<F::Value>((above.len() + below.len()) as u64);
            meter.grow(&mut below, row.lower.len(), held as usize)?;

            let first = below.len();
            let mut pivot = exit_chance;
            for column in row.lower.drain(..) {
                // A column is listed again after each weight that underflowed.
                let weight = std::mem::take(&mut row.weights[column as usize]);
                if !arithmetic.is_zero(weight) {
                    pivot = arithmetic.add(pivot, weight);
                    below.push(Term { row: square, column, weight });
                }
            }
            let Some(scale) = arithmetic.invert(pivot) else { return Ok(None) };
            for term in &mut below[first..] {
                term.weight = arithmetic.multiply(term.weight, scale);
            }
            scales[index] = scale;
            exit_chances[index] = arithmetic.multiply(exit_chance, scale);
            term_ends[index] = below.len() as u32;
            // An exit chance this small means turns too many for this type, so give up early.
            if cut == Cut::Nothing && arithmetic.is_square_near_underflow(exit_chances[index]) {
                return Ok(None);
            }
        }
        Ok(Some(Self { chain, arithmetic, sources, cut_ends, chances, scales, above, below }))
    }

    /// Those of the terms [below](Self::below) that the values of the cut jumps depend on.
    pub(super) fn terms_for_cuts(&self) -> Vec<Term<F::Value>> {
        let mut is_needed = vec![false; self.scales.len()];
        for square in self.below.iter().map(|term| term.column).chain(self.cut_ends.iter().copied())
        {
            is_needed[square as usize] = true;
        }
        self.below.iter().filter(|term| is_needed[term.row as usize]).copied().collect()
    }

    pub(super) fn terms(&self) -> usize {
        self.above.len() + self.below.len()
    }
}

/// [`Factor::sources`] and [`Factor::cut_ends`].
fn sources_and_cut_ends(chain: &MarkovChain, cut: Cut) -> (Vec<u32>, Vec<u32>) {
    let eliminated = chain.ends.len() as u32;
    let mut sources = chain.ends.clone();
    let mut cut_ends = Vec::new();
    for (from, to) in chain.game.jumps().iter() {
        if cut.removes(from, to) {
            cut_ends.push(to);
            sources[from as usize] = eliminated + cut_ends.len() as u32;
        } else if to < from {
            // The last square's value is 0, as a trap's is.
            sources[from as usize] =
                if chain.live.contains(to) { eliminated } else { chain.last() };
        }
    }
    (sources, cut_ends)
}
