//! The entries of a table that merges two others.
//!
//! An entry is one assignment of partial sums to a table's boundary. Its key holds a sum in each
//! four bits, so merging two entries is one addition, and testing every clue at once is two more.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::budget::{Meter, with_outgrown_blocks};
use crate::message::Result;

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

/// For each clue on a table's boundary, in its slot: how many of its cells the table holds, and
/// how many of all its cells are mines and are safe.
#[derive(Clone, Copy, Default)]
pub(super) struct ClueCounts {
    pub(super) held: u128,
    pub(super) mines: u128,
    pub(super) safes: u128,
}

/// The keys and links of all the tables so far.
pub(super) struct Builder {
    pub(super) keys: Vec<u128>,
    pub(super) links: Vec<Link>,
    /// The entries of the table being made, by key.
    numbers: FxHashMap<u128, u32>,
    /// One side's entries, in order of their sums for the clues that the merge completes.
    by_closing: Vec<(u128, u32)>,
    /// The memory that is held outside the builder.
    other_bytes: usize,
}

impl Builder {
    pub(super) fn new(tables: usize, other_bytes: usize) -> Self {
        Self {
            keys: Vec::with_capacity(4 * tables),
            links: Vec::with_capacity(3 * tables),
            numbers: FxHashMap::default(),
            by_closing: Vec::new(),
            other_bytes,
        }
    }

    /// Adds the table that merges the entries on two `sides`, and gives its counts.
    pub(super) fn merge(
        &mut self,
        sides: [Range<u32>; 2],
        left: ClueCounts,
        right: ClueCounts,
        meter: &mut Meter,
    ) -> Result<ClueCounts> {
        let held = left.held + right.held;
        let mines = left.mines | right.mines;
        let safes = left.safes | right.safes;
        // Adding 7 - n to a number up to 8 sets its top bit if it is over n, and never carries.
        let open = (((mines + safes - held + SEVENS) & EIGHTS) >> 3) * 15;
        let mine_test = SEVENS - mines;
        let safe_test = held + (SEVENS - safes);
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
    pub(super) fn charge_batch(&self, number: usize, meter: &mut Meter) -> Result<()> {
        if number % BATCH == BATCH - 1 {
            meter.spend(100 * BATCH)?;
            meter.check_memory(self.bytes() as u64)?;
        }
        Ok(())
    }

    #[inline]
    pub(super) fn bytes(&self) -> usize {
        // A map that grows holds its old and its new places at once.
        let map = 3 * (size_of::<(u128, u32)>() + 6) * self.numbers.capacity();
        let lists = size_of_val(&self.keys[..])
            + size_of_val(&self.links[..])
            + self.by_closing.capacity() * size_of::<(u128, u32)>();
        self.other_bytes + with_outgrown_blocks(lists) + map
    }
}
