//! The upward pass over a circuit, for any number type. Each entry gets a polynomial: its layouts,
//! by number of mines.

use super::arithmetic::{Arithmetic, Span};
use super::circuit::Circuit;
use super::entries::Link;
use super::frontier::Frontier;
use crate::budget::{Meter, with_outgrown_blocks};
use crate::message::Result;
use crate::number::heap_bytes;

/// C(n, k) for a group's sizes.
const WAYS: [[u8; 9]; 9] = {
    let mut ways = [[0; 9]; 9];
    let mut index = 0;
    while index < 81 {
        let n = index / 9;
        let k = index % 9;
        ways[n][k] = if k == 0 {
            1
        } else if n == 0 {
            0
        } else {
            ways[n - 1][k - 1] + ways[n - 1][k]
        };
        index += 1;
    }
    ways
};

const EMPTY: Span = Span { start: 0, low: u32::MAX, length: 0 };

/// Every entry's polynomial. The last entry is the whole frontier.
pub(super) struct Sums<V> {
    pub(super) spans: Vec<Span>,
    pub(super) values: Vec<V>,
    /// The merges that were rescaled, in order, with their factors.
    pub(super) factors: Vec<(usize, V)>,
    /// The memory of the frontier, the circuit and the spans.
    fixed_bytes: usize,
    /// The memory that the values hold on the heap.
    pub(super) heap_bytes: usize,
}

impl<V: Clone + Default> Sums<V> {
    /// The upward pass. Without `by_mines`, every polynomial is a single number.
    pub(super) fn new<A: Arithmetic<Value = V>>(
        arithmetic: &mut A,
        (frontier, circuit): (&Frontier, &Circuit),
        by_mines: bool,
        meter: &mut Meter,
    ) -> Result<Self> {
        let entries = circuit.is_live.len();
        let mut sums = Self {
            spans: Vec::new(),
            values: Vec::new(),
            factors: Vec::new(),
            fixed_bytes: frontier.bytes() + circuit.bytes(),
            heap_bytes: 0,
        };
        meter.grow(&mut sums.spans, entries + 1, sums.fixed_bytes)?;
        sums.fixed_bytes += entries * size_of::<Span>();
        meter.grow(&mut sums.values, entries + entries.min(1024), sums.fixed_bytes)?;
        meter.spend(5 * entries)?;
        for (number, group) in frontier.groups.iter().enumerate() {
            for &mines in &circuit.group_mines[circuit.entries(number)] {
                sums.spans.push(Span {
                    start: sums.values.len() as u32,
                    low: if by_mines { mines.into() } else { 0 },
                    length: 1,
                });
                sums.values.push(arithmetic.weigh(
                    WAYS[usize::from(group.size)][usize::from(mines)].into(),
                    mines,
                    group.size,
                ));
            }
        }
        if entries == 0 {
            sums.spans.push(Span { start: 0, low: 0, length: 1 });
            sums.values.push(arithmetic.integer(1));
        }
        sums.spans.resize(entries.max(1), EMPTY);
        for merge in 0..circuit.merges.len() {
            let (done, all) = circuit.progress(merge);
            meter.set_progress("counting", done, all);
            sums.add_table(arithmetic, circuit, merge, meter)?;
        }
        Ok(sums)
    }

    fn add_table<A: Arithmetic<Value = V>>(
        &mut self,
        arithmetic: &mut A,
        circuit: &Circuit,
        merge: usize,
        meter: &mut Meter,
    ) -> Result<()> {
        let entries = circuit.entries(circuit.groups() + merge);
        let links = circuit.links(merge);
        let first = self.values.len();
        meter.spend(links.len() * (4 + A::STEPS))?;
        // Until the table is laid out, `start` holds one more than an entry's most mines.
        for link in links {
            let left = self.spans[link.left as usize];
            let right = self.spans[link.right as usize];
            let low = left.low + right.low;
            let merged = &mut self.spans[link.merged as usize];
            merged.low = merged.low.min(low);
            merged.start = merged.start.max(low + left.length + right.length - 1);
        }
        let mut end = first;
        for span in &mut self.spans[entries.clone()] {
            span.length = span.start.saturating_sub(span.low);
            span.start = end as u32;
            end += span.length as usize;
        }
        let mut held = self.bytes();
        if A::GROWS {
            let (short, long, _) = spans_of(&self.spans, &links[0]);
            held += (end - first) * heap_bytes(self.longest::<A>(short) + self.longest::<A>(long));
        }
        meter.grow(&mut self.values, end - first, held)?;
        self.values.resize(end, V::default());

        let (below, table) = self.values.split_at_mut(first);
        for link in links {
            let (short, long, merged) = spans_of(&self.spans, link);
            let start = (merged.start + short.low + long.low - merged.low) as usize - first;
            if long.length == 1 {
                let factors = [&below[short.start as usize], &below[long.start as usize]];
                A::charge(factors, meter)?;
                arithmetic.add_product(&mut table[start], factors[0], factors[1]);
                continue;
            }
            for (shift, factor) in below[short.range()].iter().enumerate() {
                let terms = &below[long.range()];
                for (sum, term) in table[start + shift..].iter_mut().zip(terms) {
                    A::charge([factor, term], meter)?;
                    arithmetic.add_product(sum, factor, term);
                }
                meter.spend(terms.len() * A::STEPS)?;
            }
        }
        if A::GROWS {
            self.heap_bytes += table.iter().map(|value| heap_bytes(A::words(value))).sum::<usize>();
        }
        self.factors.extend(
            arithmetic
                .normalise(&mut self.spans[entries], &mut self.values)
                .map(|factor| (merge, factor)),
        );
        Ok(())
    }

    /// The memory that the sums hold, with the frontier and the circuit.
    pub(super) fn bytes(&self) -> usize {
        with_outgrown_blocks(self.fixed_bytes + self.heap_bytes + size_of_val(&self.values[..]))
    }

    /// The words in the longest term of a polynomial.
    pub(super) fn longest<A: Arithmetic<Value = V>>(&self, span: Span) -> usize {
        self.values[span.range()].iter().map(A::words).max().unwrap_or(0)
    }

    /// The whole frontier's fewest mines, and its layouts from that number up.
    pub(super) fn root(&self) -> (u64, &[V]) {
        let span = self.spans[self.spans.len() - 1];
        (span.low.into(), &self.values[span.range()])
    }

    /// Each way in which `merge` makes `entry` with `mines`: its two halves, each as an entry and
    /// its mines, and their weights.
    pub(super) fn ways_to_make<'a>(
        &'a self,
        circuit: &'a Circuit,
        merge: usize,
        entry: u32,
        mines: u32,
    ) -> impl Iterator<Item = ([(u32, u32); 2], [&'a V; 2])> + Clone {
        circuit.links(merge).iter().filter(move |link| link.merged == entry).flat_map(move |link| {
            let left = self.spans[link.left as usize];
            let right = self.spans[link.right as usize];
            (left.low..).zip(&self.values[left.range()]).filter_map(move |(left_mines, weight)| {
                let other = self.values[right.range()]
                    .get(mines.checked_sub(left_mines + right.low)? as usize)?;
                Some(([(link.left, left_mines), (link.right, mines - left_mines)], [weight, other]))
            })
        })
    }

    /// The same sums in another number type, for which there must be room beside them.
    pub(super) fn convert<W: From<V>>(self, meter: &Meter) -> Result<Sums<W>> {
        let mut values = Vec::new();
        meter.grow(&mut values, self.values.len(), self.bytes())?;
        values.extend(self.values.into_iter().map(W::from));
        let Self { spans, fixed_bytes, heap_bytes, .. } = self;
        Ok(Sums { spans, values, factors: Vec::new(), fixed_bytes, heap_bytes })
    }
}

/// A link's shorter polynomial, its longer one, and their product's.
#[inline]
pub(super) fn spans_of(spans: &[Span], link: &Link) -> (Span, Span, Span) {
    let left = spans[link.left as usize];
    let right = spans[link.right as usize];
    let merged = spans[link.merged as usize];
    if left.length < right.length { (left, right, merged) } else { (right, left, merged) }
}
