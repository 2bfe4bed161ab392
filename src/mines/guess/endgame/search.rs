//! A depth-first search over sets of layouts, which remembers what it learns of each set's wins.
//!
//! Each call has a `floor`: the wins that it must beat to matter. A result above that is exact, and
//! any other is only an upper bound.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::table::{LANES, MINE, Table};
use crate::budget::Meter;
use crate::message::Result;
use crate::support::{Random, ones};

/// More than the number of values that a cell can show. Indexing modulo this power of two needs no
/// bounds check.
const SHOWN_VALUES: usize = 16;
/// The bytes that a remembered set takes at the peak, which is while the map of them grows.
const BYTES_PER_KNOWN_SET: usize = 120;
/// What a layout takes beside the table: its mask, its tag, and its places on the stack.
const BYTES_PER_LAYOUT: usize = 96;

/// How far a search goes.
#[derive(Clone, Copy)]
pub(crate) struct SearchLimits {
    /// How many of the safest moves are tried in each position after the first move.
    pub(crate) breadth: usize,
    /// The steps after which the search is given up.
    pub(crate) steps: usize,
}

/// A cell to open.
#[derive(Clone, Copy)]
struct Click {
    cell: u8,
    safe_layouts: u32,
}

/// What is remembered of a set of layouts.
#[derive(Clone, Copy)]
struct Memo {
    wins: u32,
    /// Whether `wins` is exact, rather than an upper bound.
    is_exact: bool,
}

type Range = std::ops::Range<usize>;
/// The blocks of the table that may still have a living cell, as a mask.
type Blocks = u64;

pub(super) struct EndgameSearch<'a, 'b> {
    table: Table,
    /// Random numbers whose sum is the key of a set of layouts. At 128 bits, no two sets share one.
    tags: Vec<u128>,
    known: FxHashMap<u128, Memo>,
    /// `layouts` and `moves` are stacks, of which each level of the search owns a range.
    layouts: Vec<u32>,
    moves: Vec<Click>,
    /// The search's limits, whose steps count down as they are spent.
    limits: SearchLimits,
    meter: &'a mut Meter<'b>,
}

impl<'a, 'b> EndgameSearch<'a, 'b> {
    /// The memory that a search takes before it has remembered anything.
    pub(super) fn bytes(cells: usize, layouts: usize) -> usize {
        layouts * (BYTES_PER_LAYOUT + cells.next_multiple_of(LANES))
    }

    pub(super) fn new(table: Table, limits: SearchLimits, meter: &'a mut Meter<'b>) -> Self {
        let mut random = Random::new(0, 0);
        Self {
            tags: (0..table.layouts).map(|_| random.bits()).collect(),
            known: FxHashMap::default(),
            layouts: (0..table.layouts as u32).collect(),
            moves: Vec::new(),
            table,
            limits,
            meter,
        }
    }

    /// The cells that are not dead, safest first. If all are, nothing more can be learnt, and any
    /// cell is as good as another to bet on.
    pub(super) fn first_moves(&mut self) -> Vec<usize> {
        let (living, _) = self.living_moves(0..self.table.layouts, self.table.all_blocks());
        let mut cells: Vec<usize> = self.moves.drain(living).map(|next| next.cell.into()).collect();
        if cells.is_empty() {
            cells.extend(0..self.table.cells);
            cells.sort_by_cached_key(|&cell| Reverse(self.first_move(cell).safe_layouts));
        }
        cells
    }

    /// Up to `wanted` of `cells` with their wins, best first, and fewer if the steps run out. Each is
    /// found before the next is sought, so asking for runners-up never changes or loses the best.
    pub(super) fn rank(&mut self, cells: &[usize], wanted: usize) -> Result<Vec<(usize, u32)>> {
        let mut untaken: Vec<Click> = cells.iter().map(|&cell| self.first_move(cell)).collect();
        let blocks = self.table.all_blocks();
        let mut ranked = Vec::new();
        while ranked.len() < wanted && !untaken.is_empty() {
            let mut best_place = 0;
            let mut best_wins = 0;
            for (place, &first) in untaken.iter().enumerate() {
                let wins = self.wins_after(first, 0..self.table.layouts, blocks, best_wins)?;
                let Some(wins) = wins else { return Ok(ranked) };
                if wins > best_wins {
                    best_place = place;
                    best_wins = wins;
                }
            }
            ranked.push((untaken.remove(best_place).cell.into(), best_wins));
        }
        Ok(ranked)
    }

    fn first_move(&self, cell: usize) -> Click {
        let shown = (0..self.table.layouts as u32).map(self.table.shown_at(cell));
        Click {
            cell: cell as u8,
            safe_layouts: shown.filter(|&shown| shown != MINE).count() as u32,
        }
    }

    /// Pushes the moves that are not dead among `layouts`, safest first. If one is certainly safe it
    /// is pushed alone, as it costs nothing.
    fn living_moves(&mut self, layouts: Range, blocks: Blocks) -> (Range, Blocks) {
        let first = self.moves.len();
        let mut living_blocks = blocks;
        for block in ones(blocks) {
            let summary = self.table.summary(block as usize, &self.layouts[layouts.clone()]);
            if summary.living == 0 {
                living_blocks &= !(1 << block);
            }
            for lane in ones(summary.living.into()) {
                let mines = summary.mines[lane as usize % LANES];
                let cell = (block * LANES as u32 + lane) as u8;
                self.moves.push(Click { cell, safe_layouts: layouts.len() as u32 - mines });
                if mines == 0 {
                    self.moves.drain(first..self.moves.len() - 1);
                    return (first..first + 1, living_blocks);
                }
            }
        }
        self.moves[first..].sort_unstable_by_key(|next| (Reverse(next.safe_layouts), next.cell));
        (first..self.moves.len(), living_blocks)
    }

    /// The most of `layouts` that can be won. `None` once the steps run out.
    fn wins(&mut self, layouts: Range, blocks: Blocks, floor: u32) -> Result<Option<u32>> {
        if let [first, second] = self.layouts[layouts.clone()] {
            return Ok(Some(1 + u32::from(self.table.tells_apart(first, second))));
        }
        let mut key = 0u128;
        for &layout in &self.layouts[layouts.clone()] {
            key = key.wrapping_add(self.tags[layout as usize]);
        }
        if let Some(known) = self.known.get(&key)
            && (known.is_exact || known.wins <= floor)
        {
            return Ok(Some(known.wins));
        }
        self.spend(100 + layouts.len() * (6 + 2 * blocks.count_ones() as usize))?;
        if self.limits.steps == 0 {
            return Ok(None);
        }
        let (living, blocks) = self.living_moves(layouts.clone(), blocks);
        let mut best = 1;
        for index in living.clone().take(self.limits.breadth) {
            let next = self.moves[index];
            let Some(wins) = self.wins_after(next, layouts.clone(), blocks, best.max(floor))?
            else {
                return Ok(None);
            };
            best = best.max(wins);
            if next.safe_layouts <= best.max(floor) {
                break;
            }
        }
        self.moves.truncate(living.start);
        let listed = Self::bytes(self.table.cells, self.table.layouts);
        self.meter.check_memory((listed + BYTES_PER_KNOWN_SET * self.known.len()) as u64)?;
        self.known.insert(key, Memo { wins: best, is_exact: best > floor });
        Ok(Some(best))
    }

    /// The most of `layouts` that can be won after opening `next`. `None` once the steps run out.
    fn wins_after(
        &mut self,
        next: Click,
        layouts: Range,
        blocks: Blocks,
        floor: u32,
    ) -> Result<Option<u32>> {
        // Every safe layout is counted as won until the search of its part shows otherwise.
        let mut wins = next.safe_layouts;
        if wins <= floor {
            return Ok(Some(wins));
        }
        self.spend(30 + 3 * layouts.len())?;
        let base = self.layouts.len();
        for part in self.split(next.cell, layouts) {
            let size = part.len() as u32;
            let Some(won) = self.wins(part, blocks, size.saturating_sub(wins - floor))? else {
                return Ok(None);
            };
            wins -= size - won;
            if wins <= floor {
                break;
            }
        }
        self.layouts.truncate(base);
        Ok(Some(wins))
    }

    /// Pushes a copy of `layouts`, sorted by what `cell` shows. Gives the parts in which it is safe
    /// and several layouts are left, smallest first, so that the largest has the highest floor.
    #[inline]
    fn split(&mut self, cell: u8, layouts: Range) -> ArrayVec<Range, SHOWN_VALUES> {
        let shown = self.table.shown_at(cell.into());
        let part_of = |layout: u32| usize::from(shown(layout)) % SHOWN_VALUES;
        let mut sizes = [0; SHOWN_VALUES];
        for &layout in &self.layouts[layouts.clone()] {
            sizes[part_of(layout)] += 1;
        }
        // Each part starts out empty, and its end moves up as it fills.
        let mut ends = [0; SHOWN_VALUES];
        let mut parts = ArrayVec::<Range, SHOWN_VALUES>::new();
        let mut length = self.layouts.len();
        for (value, size) in sizes.into_iter().enumerate() {
            ends[value] = length;
            length += size;
            if size > 1 && value != usize::from(MINE) {
                parts.push(ends[value]..length);
            }
        }
        self.layouts.resize(length, 0);
        for index in layouts {
            let layout = self.layouts[index];
            let end = &mut ends[part_of(layout)];
            self.layouts[*end] = layout;
            *end += 1;
        }
        parts.sort_by_key(Range::len);
        parts
    }

    fn spend(&mut self, steps: usize) -> Result<()> {
        self.limits.steps = self.limits.steps.saturating_sub(steps);
        self.meter.spend(steps)
    }
}
