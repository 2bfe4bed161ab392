//! A depth-first search over sets of layouts, which remembers each set's wins.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::budget::Meter;
use crate::message::Result;
use crate::support::Random;

/// What a cell shows in a layout where it is a mine.
pub(super) const MINE: u8 = 9;
/// Room for every value shown. Indexing modulo this power of two needs no bounds check.
const SHOWN_VALUES: usize = 16;
/// The most that a remembered set takes, which is while the map of them grows.
const BYTES_PER_KNOWN_SET: usize = 120;

/// A cell to open.
#[derive(Clone, Copy)]
struct Move {
    cell: u8,
    safe_layouts: u32,
}

type Range = std::ops::Range<usize>;

pub(super) struct Search<'a, 'b> {
    /// What each cell shows in each layout.
    shown: Vec<Vec<u8>>,
    /// Random numbers whose sum is the key of a set of layouts. At 128 bits, no two sets share one.
    tags: Vec<u128>,
    known_wins: FxHashMap<u128, u32>,
    /// Stacks, of which each level of the search owns a range.
    layouts: Vec<u32>,
    moves: Vec<Move>,
    steps_left: usize,
    meter: &'a mut Meter<'b>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(
        shown: Vec<Vec<u8>>,
        layouts: usize,
        steps: usize,
        meter: &'a mut Meter<'b>,
    ) -> Self {
        let mut random = Random::new(0, 0);
        Self {
            tags: (0..layouts).map(|_| random.bits()).collect(),
            known_wins: FxHashMap::default(),
            layouts: (0..layouts as u32).collect(),
            moves: (0..shown.len())
                .map(|cell| Move { cell: cell as u8, safe_layouts: 0 })
                .collect(),
            shown,
            steps_left: steps,
            meter,
        }
    }

    /// Up to `wanted` cells with their wins, best first, and fewer if the steps run out. Each is
    /// found before the next is sought, so asking for runners-up never changes or loses the best.
    pub(super) fn best_cells(mut self, wanted: usize) -> Result<Vec<(usize, u32)>> {
        let layouts = 0..self.layouts.len();
        let living = self.living_moves(layouts.clone(), 0..self.moves.len());
        if living.is_empty() {
            // Nothing more can be learnt, so any one layout is as good as another to bet on.
            let mut cells: Vec<usize> = (0..self.shown.len()).collect();
            cells.sort_by_cached_key(|&cell| Reverse(self.safe_layouts(cell)));
            return Ok(cells.into_iter().take(wanted).map(|cell| (cell, 1)).collect());
        }
        let mut untaken = self.moves[living.clone()].to_vec();
        let mut ranked = Vec::new();
        while ranked.len() < wanted && !untaken.is_empty() {
            let mut best_place = 0;
            let mut best_wins = 0;
            for (place, &first) in untaken.iter().enumerate() {
                let wins = self.wins_after(first, layouts.clone(), living.clone(), best_wins)?;
                let Some(wins) = wins else { return Ok(ranked) };
                if wins > best_wins {
                    best_place = place;
                    best_wins = wins;
                }
            }
            let best = untaken.remove(best_place);
            ranked.push((usize::from(best.cell), best_wins));
        }
        Ok(ranked)
    }

    /// The wins after opening `cell` first, even if it is dead. `None` if the steps run out.
    pub(super) fn wins_from(mut self, cell: usize) -> Result<Option<u32>> {
        let first = Move { cell: cell as u8, safe_layouts: self.safe_layouts(cell) };
        self.wins_after(first, 0..self.layouts.len(), 0..self.moves.len(), 0)
    }

    pub(super) fn layout_count(&self) -> usize {
        self.tags.len()
    }

    fn safe_layouts(&self, cell: usize) -> u32 {
        self.shown[cell].iter().filter(|&&shown| shown != MINE).count() as u32
    }

    /// Pushes those of `moves` that are not dead among `layouts`, safest first.
    fn living_moves(&mut self, layouts: Range, moves: Range) -> Range {
        let first = self.moves.len();
        for index in moves {
            let cell = self.moves[index].cell;
            let shown = &self.shown[usize::from(cell)];
            let mut seen = 0u32;
            let mut safe_layouts = 0;
            for &layout in &self.layouts[layouts.clone()] {
                let value = shown[layout as usize];
                seen |= 1 << (usize::from(value) % SHOWN_VALUES);
                safe_layouts += u32::from(value != MINE);
            }
            let numbers = seen & !(1 << MINE);
            if numbers.count_ones() > 1 {
                self.moves.push(Move { cell, safe_layouts });
            }
        }
        self.moves[first..]
            .sort_unstable_by_key(|living| (u32::MAX - living.safe_layouts, living.cell));
        first..self.moves.len()
    }

    /// The most of `layouts` that can be won. `None`, here and below, once the steps run out.
    fn wins(&mut self, layouts: Range, moves: Range) -> Result<Option<u32>> {
        let mut key = 0u128;
        for &layout in &self.layouts[layouts.clone()] {
            key = key.wrapping_add(self.tags[layout as usize]);
        }
        if let Some(&wins) = self.known_wins.get(&key) {
            return Ok(Some(wins));
        }
        let steps = 50 + (layouts.len() + 4) * moves.len();
        self.meter.spend(steps)?;
        self.steps_left = self.steps_left.saturating_sub(steps);
        if self.steps_left == 0 {
            return Ok(None);
        }
        let living = self.living_moves(layouts.clone(), moves);
        let mut best = 1;
        for index in living.clone() {
            let next = self.moves[index];
            if next.safe_layouts <= best {
                break;
            }
            let Some(wins) = self.wins_after(next, layouts.clone(), living.clone(), best)? else {
                return Ok(None);
            };
            best = best.max(wins);
            if next.safe_layouts as usize == layouts.len() {
                break;
            }
        }
        self.moves.truncate(living.start);
        self.meter.check_memory((BYTES_PER_KNOWN_SET * self.known_wins.len()) as u64)?;
        self.known_wins.insert(key, best);
        Ok(Some(best))
    }

    /// The wins after making `next`, or any number up to `floor` if they are no more than that.
    fn wins_after(
        &mut self,
        next: Move,
        layouts: Range,
        moves: Range,
        floor: u32,
    ) -> Result<Option<u32>> {
        let base = self.layouts.len();
        let ends = self.split(next.cell, layouts);
        // Every safe layout is counted as won until the search of its part shows otherwise.
        let mut wins = next.safe_layouts;
        let mut start = base;
        for &end in &ends[..usize::from(MINE)] {
            if end - start > 1 && wins > floor {
                let Some(won) = self.wins(start..end, moves.clone())? else { return Ok(None) };
                wins -= (end - start) as u32 - won;
            }
            start = end;
        }
        self.layouts.truncate(base);
        Ok(Some(wins))
    }

    /// Pushes a copy of `layouts`, sorted by what `cell` shows, and gives where each part ends.
    #[inline]
    fn split(&mut self, cell: u8, layouts: Range) -> [usize; SHOWN_VALUES] {
        let shown = &self.shown[usize::from(cell)];
        let part_of = |layout: u32| usize::from(shown[layout as usize]) % SHOWN_VALUES;
        let mut sizes = [0; SHOWN_VALUES];
        for &layout in &self.layouts[layouts.clone()] {
            sizes[part_of(layout)] += 1;
        }
        // Each part starts out empty, and its end moves up as it fills.
        let mut ends = [0; SHOWN_VALUES];
        let mut length = self.layouts.len();
        for (end, size) in ends.iter_mut().zip(sizes) {
            *end = length;
            length += size;
        }
        self.layouts.resize(length, 0);
        for index in layouts {
            let layout = self.layouts[index];
            let end = &mut ends[part_of(layout)];
            self.layouts[*end] = layout;
            *end += 1;
        }
        ends
    }
}
