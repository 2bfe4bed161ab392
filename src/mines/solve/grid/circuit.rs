//! The tables' entries and which make which, worked out once for every number type.
//!
//! An entry is one assignment of partial sums to a table's boundary. Its key holds a sum in each
//! four bits, so merging two entries is one addition, and testing every clue at once is two more.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::frontier::{Frontier, Group};
use super::plan::Plan;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Contradiction;

const ONES: u128 = u128::MAX / 15;
const SEVENS: u128 = 7 * ONES;
const EIGHTS: u128 = 8 * ONES;

/// Up to this many pairs, scanning beats hashing and sorting.
const FEW_PAIRS: usize = 64;
/// Small tables are charged to the budget this many at a time.
const BATCH: usize = 1024;

/// Entries `left` and `right` of two tables fit together as entry `merged`.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) left: u32,
    pub(super) right: u32,
    pub(super) merged: u32,
}

/// Entries are numbered across all tables. Every link is part of some layout of the frontier.
pub(super) struct Circuit {
    /// Where each table's entries start, and after the last table, where they end.
    first_entries: Vec<u32>,
    /// The same for each merge's links.
    first_links: Vec<u32>,
    links: Vec<Link>,
    /// For each entry of a group, the mines that it puts there.
    pub(super) group_mines: Vec<u8>,
    /// Whether each entry is part of some layout of the frontier.
    pub(super) is_live: Vec<bool>,
    pub(super) merges: Vec<[u32; 2]>,
}

/// For each clue on a table's boundary, in its slot: how many of its cells the table holds, and
/// how many of all its cells are mines and are safe.
#[derive(Clone, Copy, Default)]
struct ClueCounts {
    held: u128,
    mines: u128,
    safes: u128,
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
        let mut builder = Builder {
            keys: Vec::with_capacity(4 * tables),
            links: Vec::with_capacity(3 * tables),
            numbers: FxHashMap::default(),
            by_closing: Vec::new(),
            other_bytes: frontier.bytes() + tables * size_of::<ClueCounts>(),
        };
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
            meter.reach("merging", number, plan.merges.len());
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
        self.links.shrink_to(BATCH * FEW_PAIRS);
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

/// A clue of the last group to have joined a `table` that has no entry.
fn contradiction_in(mut table: usize, frontier: &Frontier, plan: &Plan) -> Contradiction {
    while let Some(merge) = table.checked_sub(frontier.groups.len()) {
        table = plan.merges[merge][1] as usize;
    }
    let clue = frontier.groups[table].clues[0];
    Contradiction(frontier.clues[clue as usize].index as usize)
}

/// A group's counts, the key of one mine in it, and how many mines it can hold.
fn group_table(frontier: &Frontier, group: &Group, slots: &[u8]) -> (ClueCounts, u128, Range<u8>) {
    let (mut counts, mut unit, mut fewest, mut most) = (ClueCounts::default(), 0, 0, group.size);
    for &number in &group.clues {
        let clue = &frontier.clues[number as usize];
        (fewest, most) = (fewest.max(group.size.saturating_sub(clue.safes)), most.min(clue.mines));
        let slot = if clue.groups.len() > 1 { 1u128 << (4 * slots[number as usize]) } else { 0 };
        unit |= slot;
        counts.mines |= slot * u128::from(clue.mines);
        counts.safes |= slot * u128::from(clue.safes);
    }
    counts.held = unit * u128::from(group.size);
    (counts, unit, fewest..most + 1)
}

struct Builder {
    keys: Vec<u128>,
    links: Vec<Link>,
    /// The entries of the table being made, by key.
    numbers: FxHashMap<u128, u32>,
    /// One side's entries, in order of their sums for the clues that the merge completes.
    by_closing: Vec<(u128, u32)>,
    /// The memory that is held outside the builder.
    other_bytes: usize,
}

impl Builder {
    fn merge(
        &mut self,
        sides: [Range<u32>; 2],
        left: ClueCounts,
        right: ClueCounts,
        meter: &mut Meter,
    ) -> Result<ClueCounts> {
        let (held, mines, safes) =
            (left.held + right.held, left.mines | right.mines, left.safes | right.safes);
        // Adding 7 - n to a number up to 8 sets its top bit if it is over n, and never carries.
        let open = (((mines + safes - held + SEVENS) & EIGHTS) >> 3) * 15;
        let (mine_test, safe_test) = (SEVENS - mines, held + (SEVENS - safes));
        let fits = |sums: u128| ((sums + mine_test) | (safe_test - sums)) & EIGHTS == 0;

        let [many, few] = if sides[0].len() >= sides[1].len() {
            sides
        } else {
            [sides[1].clone(), sides[0].clone()]
        };
        if many.len() * few.len() <= FEW_PAIRS {
            self.merge_few(many, few, open, fits);
        } else {
            self.merge_many(many, few, (open, mines), fits, meter)?;
        }
        Ok(ClueCounts { held: held & open, mines: mines & open, safes: safes & open })
    }

    #[inline]
    fn merge_few(
        &mut self,
        many: Range<u32>,
        few: Range<u32>,
        open: u128,
        fits: impl Fn(u128) -> bool,
    ) {
        let first = self.keys.len();
        for left in many {
            for right in few.clone() {
                let sums = self.keys[left as usize] + self.keys[right as usize];
                if !fits(sums) {
                    continue;
                }
                let known = self.keys[first..].iter().position(|&key| key == sums & open);
                let merged = known.map_or(self.keys.len(), |known| first + known) as u32;
                if known.is_none() {
                    self.keys.push(sums & open);
                }
                self.links.push(Link { left, right, merged });
            }
        }
    }

    /// Pairs each entry only with those that complete the same clues exactly.
    fn merge_many(
        &mut self,
        many: Range<u32>,
        few: Range<u32>,
        (open, mines): (u128, u128),
        fits: impl Fn(u128) -> bool,
        meter: &mut Meter,
    ) -> Result<()> {
        let held = self.bytes();
        self.by_closing.clear();
        meter.grow(&mut self.by_closing, few.len(), held)?;
        meter.spend(30 * few.len())?;
        self.by_closing.extend(few.map(|entry| (self.keys[entry as usize] & !open, entry)));
        self.by_closing.sort_unstable();
        // Clearing takes as long as the largest table so far, which small ones should not pay.
        if self.numbers.capacity() > 16 * many.len() {
            self.numbers = FxHashMap::default();
        }
        self.numbers.clear();
        for left in many {
            let wanted = (mines - self.keys[left as usize]) & !open;
            let start = self.by_closing.partition_point(|&(sums, _)| sums < wanted);
            let partners =
                self.by_closing[start..].iter().take_while(|&&(sums, _)| sums == wanted).count();
            self.make_room(partners, meter)?;
            for &(_, right) in &self.by_closing[start..][..partners] {
                let sums = self.keys[left as usize] + self.keys[right as usize];
                if fits(sums) {
                    let merged = *self.numbers.entry(sums & open).or_insert_with(|| {
                        self.keys.push(sums & open);
                        self.keys.len() as u32 - 1
                    });
                    self.links.push(Link { left, right, merged });
                }
            }
        }
        Ok(())
    }

    /// Charges for `pairs` more links and entries, and allocates for them without aborting.
    #[inline]
    fn make_room(&mut self, pairs: usize, meter: &mut Meter) -> Result<()> {
        meter.spend(20 + 30 * pairs)?;
        let held = self.bytes();
        meter.grow(&mut self.keys, pairs, held)?;
        meter.grow(&mut self.links, pairs, held)?;
        self.numbers.try_reserve(pairs).map_err(|_| meter.out_of_memory())
    }

    /// Charges for a batch of small tables, if table `number` is the last of one.
    #[inline]
    fn charge_batch(&self, number: usize, meter: &mut Meter) -> Result<()> {
        if number % BATCH == BATCH - 1 {
            meter.spend(100 * BATCH)?;
            meter.check_memory(self.bytes() as u64)?;
        }
        Ok(())
    }

    #[inline]
    fn bytes(&self) -> usize {
        // A map that grows holds its old and its new places at once.
        let map = 3 * (size_of::<(u128, u32)>() + 6) * self.numbers.capacity();
        let lists = size_of_val(&self.keys[..])
            + size_of_val(&self.links[..])
            + self.by_closing.capacity() * size_of::<(u128, u32)>();
        self.other_bytes + lists + map
    }
}
