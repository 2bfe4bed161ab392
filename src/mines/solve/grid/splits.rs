//! The downward pass over a circuit, for any number type.
//!
//! Each term of the [`Sums`] gets the weight of all the ways to complete it. The product of the
//! two, at a group, is the weight of the layouts that put that many mines there.

use super::arithmetic::{Arithmetic, Span};
use super::circuit::Circuit;
use super::frontier::Frontier;
use super::sums::{Sums, spans_of};
use crate::budget::Meter;
use crate::message::Result;
use crate::number::heap_bytes;

/// For one cell, numbers in proportion to the layouts with a mine there and without.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Split<V> {
    pub(super) mined: V,
    pub(super) safe: V,
}

impl<V> Split<V> {
    /// Adds layouts of this `weight` that put `mines` in `cells` cells which are alike.
    #[inline]
    pub(super) fn add(
        &mut self,
        arithmetic: &impl Arithmetic<Value = V>,
        weight: &V,
        mines: u64,
        cells: u64,
    ) {
        arithmetic.add_product(&mut self.mined, weight, &arithmetic.integer(mines));
        arithmetic.add_product(&mut self.safe, weight, &arithmetic.integer(cells - mines));
    }
}

impl<V: Clone + Default> Sums<V> {
    /// The downward pass. `completions` weighs each term of [`Sums::root`].
    pub(super) fn split_groups<A: Arithmetic<Value = V>>(
        &self,
        arithmetic: &A,
        (frontier, circuit): (&Frontier, &Circuit),
        completions: &[V],
        meter: &mut Meter,
    ) -> Result<Vec<Split<V>>> {
        let whole = self.spans[self.spans.len() - 1];
        let mut held = self.bytes();
        if A::GROWS {
            // A term and its weight are together about as long as the number of all layouts. So
            // are both halves of each group's split.
            let words =
                self.longest::<A>(whole) + completions.iter().map(A::words).max().unwrap_or(0);
            let numbers = self.values.len() + 2 * (frontier.groups.len() + completions.len());
            held += (numbers * heap_bytes(words)).saturating_sub(self.heap_bytes);
        }
        let mut outside = Vec::new();
        meter.grow(&mut outside, self.values.len(), held)?;
        outside.resize(self.values.len(), V::default());
        outside[whole.range()].clone_from_slice(completions);
        let mut factors = self.factors.iter().rev().peekable();
        for merge in (0..circuit.merges.len()).rev() {
            let (left_to_do, all) = circuit.progress(merge);
            meter.set_progress("weighing", all - left_to_do, all);
            let spans = &self.spans[circuit.entries(circuit.groups() + merge)];
            let first = spans[0].start as usize;
            let end = spans[spans.len() - 1].range().end;
            let (below, table) = outside[..end].split_at_mut(first);
            if let Some((_, factor)) = factors.next_if(|&&(rescaled, _)| rescaled == merge) {
                table.iter_mut().for_each(|term| {
                    let unscaled = std::mem::take(term);
                    arithmetic.add_product(term, &unscaled, factor);
                });
            }
            for link in circuit.links(merge) {
                let (short, long, merged) = spans_of(&self.spans, link);
                self.pass_down(
                    arithmetic,
                    [short, long],
                    (merged.low, &table[merged.start as usize - first..][..merged.length as usize]),
                    below,
                    meter,
                )?;
            }
            meter.spend(circuit.links(merge).len() * (4 + 2 * A::STEPS))?;
        }
        let mut splits = Vec::with_capacity(frontier.groups.len());
        for (number, group) in frontier.groups.iter().enumerate() {
            let mut split = Split::<V>::default();
            for entry in circuit.entries(number) {
                let mut weight = V::default();
                A::charge([&self.values[entry], &outside[entry]], meter)?;
                arithmetic.add_product(&mut weight, &self.values[entry], &outside[entry]);
                split.add(
                    arithmetic,
                    &weight,
                    circuit.group_mines[entry].into(),
                    group.size.into(),
                );
            }
            splits.push(split);
        }
        Ok(splits)
    }

    /// Passes the weights of a merged entry's terms, from `low` mines up, to the two entries that
    /// make it.
    #[inline]
    fn pass_down<A: Arithmetic<Value = V>>(
        &self,
        arithmetic: &A,
        [short, long]: [Span; 2],
        (low, weights): (u32, &[V]),
        outside: &mut [V],
        meter: &mut Meter,
    ) -> Result<()> {
        for (own, mines) in short.range().zip(short.low + long.low..) {
            // The merged polynomial may have lost its tails.
            let lost = low.saturating_sub(mines).min(long.length);
            let skipped = mines.saturating_sub(low) as usize;
            let others = (long.start + lost) as usize..long.range().end;
            let mut sum = std::mem::take(&mut outside[own]);
            let terms = outside[others.clone()].iter_mut().zip(&self.values[others]);
            for ((other_outside, other), weight) in
                terms.zip(weights.get(skipped..).unwrap_or_default())
            {
                A::charge([other, weight], meter)?;
                arithmetic.add_product(&mut sum, other, weight);
                arithmetic.add_product(other_outside, &self.values[own], weight);
            }
            outside[own] = sum;
            if long.length > 8 {
                meter.spend(long.length as usize * 2 * A::STEPS)?;
            }
        }
        Ok(())
    }
}
