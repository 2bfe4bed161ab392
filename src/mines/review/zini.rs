//! Greedy ZiNi: the clicks of a player who sees the mines, and always makes the chord that saves most.
//!
//! A cell's premium is the 3BV that a chord there would clear, less the clicks that it needs. Only
//! the premiums near a change are worked out again, so a board of n cells takes O(n log n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use super::openings::{CellKind, OpeningMap};
use crate::budget::Meter;
use crate::message::Result;

const STEPS_PER_PREMIUM: usize = 60;

struct GreedyPlayer<'a> {
    map: &'a OpeningMap,
    /// Whether each cell is open, or flagged if it is a mine.
    is_done: Vec<bool>,
    /// Every cell whose premium is not negative, as (premium, column, row), among entries that are
    /// out of date. The first by columns wins a tie.
    chords: BinaryHeap<(i32, Reverse<(usize, usize)>)>,
    /// The cells whose premium may have changed.
    stale: Vec<usize>,
    is_stale: Vec<bool>,
}

pub(super) fn zini(map: &OpeningMap, meter: &mut Meter) -> Result<usize> {
    let width = map.width;
    let cells = map.kinds.len();
    let mut player = GreedyPlayer {
        map,
        is_done: vec![false; cells],
        chords: BinaryHeap::new(),
        stale: (0..cells).collect(),
        is_stale: vec![true; cells],
    };
    let by_columns = (0..width).flat_map(|column| (column..cells).step_by(width));
    let mut singles = by_columns
        .filter(|&cell| matches!(map.kinds[cell], CellKind::Zero(_) | CellKind::Isolated));
    let mut clicks = 0;
    loop {
        if let Some(cell) = player.best_chord(meter)? {
            clicks += player.cost(cell) as usize;
            map.with_neighbours(cell).for_each(|near| player.finish(near));
        } else if let Some(cell) = singles.find(|&cell| !player.is_done[cell]) {
            clicks += 1;
            player.finish(cell);
        } else {
            return Ok(clicks);
        }
    }
}

impl GreedyPlayer<'_> {
    fn best_chord(&mut self, meter: &mut Meter) -> Result<Option<usize>> {
        let width = self.map.width;
        while let Some(cell) = self.stale.pop() {
            meter.spend(STEPS_PER_PREMIUM)?;
            self.is_stale[cell] = false;
            if let Some(premium) = self.premium(cell) {
                self.chords.push((premium, Reverse((cell % width, cell / width))));
            }
        }
        while let Some((premium, Reverse((column, row)))) = self.chords.pop() {
            let cell = row * width + column;
            if self.premium(cell) == Some(premium) {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    /// The 3BV that a chord on `cell` would clear, less its cost. `None` for a mine, or if that is
    /// negative.
    fn premium(&self, cell: usize) -> Option<i32> {
        if self.map.kinds[cell] == CellKind::Mine {
            return None;
        }
        let mut isolated = 0;
        let mut openings = ArrayVec::<u32, 9>::new();
        for near in self.map.with_neighbours(cell).filter(|&near| !self.is_done[near]) {
            match self.map.kinds[near] {
                CellKind::Isolated => isolated += 1,
                CellKind::Zero(opening) if !openings.contains(&opening) => openings.push(opening),
                _ => {}
            }
        }
        let gain = isolated + openings.len() as i32;
        (gain > 0).then(|| gain - self.cost(cell)).filter(|&premium| premium >= 0)
    }

    /// The clicks that open `cell`, flag its mines and chord it.
    fn cost(&self, cell: usize) -> i32 {
        let needs_click = |&near: &usize| {
            !self.is_done[near] && (near == cell || self.map.kinds[near] == CellKind::Mine)
        };
        1 + self.map.with_neighbours(cell).filter(needs_click).count() as i32
    }

    /// Flags a mine, or opens any other cell and what that spreads to.
    fn finish(&mut self, first: usize) {
        let mut waiting = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next {
            if !std::mem::replace(&mut self.is_done[cell], true) {
                let is_zero = matches!(self.map.kinds[cell], CellKind::Zero(_));
                for near in self.map.with_neighbours(cell) {
                    if !std::mem::replace(&mut self.is_stale[near], true) {
                        self.stale.push(near);
                    }
                    if is_zero && !self.is_done[near] {
                        waiting.push(near);
                    }
                }
            }
            next = waiting.pop();
        }
    }
}
