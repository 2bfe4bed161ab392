//! Choosing the inputs of a set, so that a set of any count has some of each kind.

use std::collections::BTreeMap;

use super::case::Case;
use crate::budget::Meter;
use crate::message::{Code, Error, Result, Setting, phrase};

/// An input that may become a case.
pub(crate) struct Candidate {
    /// What it tests, as part of a file's name.
    pub(crate) kind: &'static str,
    /// The side of a board, or the cells of a field.
    pub(crate) size: usize,
    pub(crate) input: String,
}

impl Candidate {
    pub(crate) const TINY: &str = "tiny";
}

type Candidates<'a> = &'a mut dyn Iterator<Item = Candidate>;

/// A problem's inputs, by kind. Each kind is made lazily, with its most useful inputs first.
pub(crate) struct Sources<'a> {
    /// Every input, smallest first.
    pub(crate) all: Candidates<'a>,
    /// How many inputs there are of each of the first few sizes.
    pub(crate) tiny_counts: &'a [usize],
    /// Those in the problem's statement.
    pub(crate) examples: Candidates<'a>,
    pub(crate) largest: Candidates<'a>,
    pub(crate) edge_cases: Candidates<'a>,
    /// Random inputs without end, which may repeat.
    pub(crate) random: Candidates<'a>,
    /// The memory that making and answering the largest input takes.
    pub(crate) working_bytes: u64,
}

/// The distinct inputs chosen so far, up to `count`.
struct Selection<'m, 'b> {
    /// For each size and input, the order in which it was chosen, and its kind.
    chosen: BTreeMap<(usize, String), (usize, &'static str)>,
    count: usize,
    bytes: u64,
    meter: &'m mut Meter<'b>,
}

/// `count` different inputs, or all that there are, smallest first.
pub(super) fn select(sources: Sources, count: usize, meter: &mut Meter) -> Result<Vec<Candidate>> {
    const DRAWS_A_CASE: usize = 4;
    let Sources { all, tiny_counts, examples, largest, edge_cases, random, working_bytes } =
        sources;
    let mut selection = Selection { chosen: BTreeMap::new(), count, bytes: 0, meter };
    selection.reserve(working_bytes)?;
    selection.take_from(largest)?;
    while selection.take_from(examples)? {}
    for _ in 0..tiny_case_count(tiny_counts, count) {
        selection.take_from(all)?;
    }
    for _ in 0..DRAWS_A_CASE * count {
        selection.take_from(largest)?;
        selection.take_from(edge_cases)?;
        selection.take_from(edge_cases)?;
        selection.take_from(random)?;
    }
    // Where there are few inputs, random draws miss the last of them.
    while selection.take_from(all)? {}

    let mut chosen = Vec::from_iter(selection.chosen);
    chosen.sort_unstable_by_key(|&((size, _), (order, _))| (size, order));
    Ok(chosen
        .into_iter()
        .map(|((size, input), (_, kind))| Candidate { kind, size, input })
        .collect())
}

/// How many tiny inputs to take: all those of the smallest sizes, up to a fifth of the set.
fn tiny_case_count(tiny_counts: &[usize], count: usize) -> usize {
    let totals = (0..=tiny_counts.len()).map(|sizes| tiny_counts[..sizes].iter().sum::<usize>());
    totals.filter(|total| 5 * total <= count).max().unwrap_or(0)
}

impl Selection<'_, '_> {
    /// Adds the next input unless it is a repeat. Gives false if none is wanted or none is left.
    fn take_from(&mut self, source: Candidates) -> Result<bool> {
        const STEPS_A_BYTE: usize = 100;
        let order = self.chosen.len();
        if order == self.count {
            return Ok(false);
        }
        let Some(Candidate { kind, size, mut input }) = source.next() else { return Ok(false) };
        input.shrink_to_fit();
        let length = input.len();
        self.chosen.entry((size, input)).or_insert((order, kind));
        if self.chosen.len() > order {
            self.reserve(length as u64 + 2 * size_of::<Case>() as u64)?;
        }
        self.meter.set_progress("making cases", order, self.count);
        self.meter.spend(length.saturating_mul(STEPS_A_BYTE))?;
        Ok(true)
    }

    fn reserve(&mut self, bytes: u64) -> Result<()> {
        self.bytes += bytes;
        if self.meter.has_room(self.bytes) {
            return Ok(());
        }
        let smaller = phrase![", or lower ", Setting::MaxSize, " or ", Setting::Count];
        let remedy = phrase!["raise ", Setting::Memory, smaller];
        Err(Error::new(Code::OutOfMemory, "the cases do not fit in the memory limit", remedy))
    }
}
