//! The entries of every table, and which pairs of entries merge into which. They are worked out
//! once, for all number types.

use std::ops::Range;

use super::entries::{Builder, ClueCounts, Link};
use super::frontier::{Frontier, Group};
use super::plan::Plan;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Contradiction;

/// Entries are numbered across all tables. Every link is part of some layout of the frontier.
pub(super) struct Circuit {
    /// Where each table's entries start, and after the last table, where they end.
    first_entries: Vec<u32>,
    /// Where each merge's links start, and after the last merge, where they end.
    first_links: Vec<u32>,
    links: Vec<Link>,
    /// For each entry of a group, the mines that it puts there.
    pub(super) group_mines: Vec<u8>,
    /// Whether each entry is part of some layout of the frontier.
    pub(super) is_live: Vec<bool>,
    pub(super) merges: Vec<[u32; 2]>,
}

impl Circuit {
    /// The circuit, or a clue near where the clues contradict each other.
    pub(super) fn new(
        frontier: &Frontier,
        plan: Plan,
        meter: &mut Meter,
    ) -> Result<Result<Self, Contradiction>> {
        let groups = frontier.groups.len();
        let tables = groups + plan.merges.len();
        let other_bytes = frontier.bytes() + tables * size_of::<ClueCounts>();
        let mut builder = Builder::new(tables, other_bytes);
        meter.check_memory(builder.bytes() as u64)?;
        let mut counts_by_table = Vec::with_capacity(tables);
        let mut group_mines = Vec::with_capacity(3 * groups);
        let mut first_entries = Vec::with_capacity(tables + 1);
        let mut first_links = Vec::with_capacity(groups + 1);
        first_entries.push(0);
        for (number, group) in frontier.groups.iter().enumerate() {
            let (counts, unit, mines) = group_table(frontier, group, &plan.slots);
            if mines.is_empty() {
                return Ok(Err(contradiction_in(number, frontier, &plan)));
            }
            builder.keys.extend(mines.clone().map(|mines| unit * u128::from(mines)));
            group_mines.extend(mines);
            counts_by_table.push(counts);
            first_entries.push(builder.keys.len() as u32);
            builder.charge_batch(number, meter)?;
        }
        for (number, &[left, right]) in plan.merges.iter().enumerate() {
            meter.set_progress("merging", number, plan.merges.len());
            first_links.push(builder.links.len() as u32);
            let entries =
                |table: u32| first_entries[table as usize]..first_entries[table as usize + 1];
            let counts = builder.merge(
                [entries(left), entries(right)],
                counts_by_table[left as usize],
                counts_by_table[right as usize],
                meter,
            )?;
            if builder.links.len() as u32 == first_links[number] {
                return Ok(Err(contradiction_in(groups + number, frontier, &plan)));
            }
            counts_by_table.push(counts);
            first_entries.push(builder.keys.len() as u32);
            builder.charge_batch(number, meter)?;
        }
        first_links.push(builder.links.len() as u32);
        let is_live = vec![false; builder.keys.len()];
        let links = builder.links;
        let mut circuit =
            Self { first_entries, first_links, links, group_mines, is_live, merges: plan.merges };
        meter.spend(5 * circuit.links.len())?;
        circuit.prune();
        Ok(Ok(circuit))
    }

    /// Drops the links that lead to no layout.
    fn prune(&mut self) {
        if let Some(root) = self.is_live.last_mut() {
            *root = true;
        }
        for link in self.links.iter().rev() {
            let is_live = self.is_live[link.merged as usize];
            self.is_live[link.left as usize] |= is_live;
            self.is_live[link.right as usize] |= is_live;
        }
        let mut kept = 0;
        let mut seen = 0;
        for end in &mut self.first_links {
            for index in seen..*end as usize {
                let link = self.links[index];
                self.links[kept] = link;
                kept += usize::from(self.is_live[link.merged as usize]);
            }
            seen = *end as usize;
            *end = kept as u32;
        }
        self.links.truncate(kept);
        // Giving back a small list's spare room would cost more time than it is worth.
        self.links.shrink_to(1 << 16);
    }

    pub(super) fn groups(&self) -> usize {
        self.first_entries.len() - 1 - self.merges.len()
    }

    #[inline]
    pub(super) fn entries(&self, table: usize) -> Range<usize> {
        self.first_entries[table] as usize..self.first_entries[table + 1] as usize
    }

    #[inline]
    pub(super) fn links(&self, merge: usize) -> &[Link] {
        &self.links[self.first_links[merge] as usize..self.first_links[merge + 1] as usize]
    }

    /// Which of a merge's two tables holds `entry`.
    pub(super) fn table_of(&self, merge: usize, entry: u32) -> usize {
        let [first, second] = self.merges[merge].map(|table| table as usize);
        if self.entries(first).contains(&(entry as usize)) { first } else { second }
    }

    /// How many links come before a merge's, and how many there are in all.
    pub(super) fn progress(&self, merge: usize) -> (usize, usize) {
        (self.first_links[merge] as usize, self.links.len())
    }

    pub(super) fn bytes(&self) -> usize {
        self.links.capacity() * size_of::<Link>() + self.is_live.len()
    }
}

/// For a `table` that has no entry, a clue of the last group to have joined it.
fn contradiction_in(mut table: usize, frontier: &Frontier, plan: &Plan) -> Contradiction {
    while let Some(merge) = table.checked_sub(frontier.groups.len()) {
        table = plan.merges[merge][1] as usize;
    }
    let clue = frontier.groups[table].clues[0];
    Contradiction(frontier.clues[clue as usize].index as usize)
}

/// A group's counts, the key of one mine in it, and how many mines it can hold.
fn group_table(frontier: &Frontier, group: &Group, slots: &[u8]) -> (ClueCounts, u128, Range<u8>) {
    let mut counts = ClueCounts::default();
    let mut unit = 0;
    let mut fewest = 0;
    let mut most = group.size;
    for &number in &group.clues {
        let clue = &frontier.clues[number as usize];
        fewest = fewest.max(group.size.saturating_sub(clue.safes));
        most = most.min(clue.mines);
        let slot = if clue.groups.len() > 1 { 1u128 << (4 * slots[number as usize]) } else { 0 };
        unit |= slot;
        counts.mines |= slot * u128::from(clue.mines);
        counts.safes |= slot * u128::from(clue.safes);
    }
    counts.held = unit * u128::from(group.size);
    (counts, unit, fewest..most + 1)
}
