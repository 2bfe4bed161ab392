//! Random places for the ends of jumps. No end is ever on the first or the last square, or on
//! one that costs a turn.

use std::collections::BTreeSet;

use super::layout_cost::PlacedJump;
use super::sketch::Sketch;
use crate::snakes::model::{Grid, Point};
use crate::support::Random;

pub(super) struct Placer {
    squares: u32,
    grid: Grid,
    miss: BTreeSet<u32>,
    pub(super) random: Random,
}

impl Placer {
    pub(super) fn new(squares: u32, grid: Grid, miss: BTreeSet<u32>, seed: u64) -> Self {
        Self { squares, grid, miss, random: Random::new(seed, 0) }
    }

    /// A first board, with each end on the free square that is nearest to its sketch.
    pub(super) fn first_placement(&self, sketches: &[Sketch]) -> Vec<PlacedJump> {
        let mut free: Vec<u32> = (2..self.squares).filter(|end| !self.miss.contains(end)).collect();
        let mut jumps = Vec::new();
        for sketch in sketches {
            let foot = self.take_nearest(&mut free, sketch.foot, None);
            let top = self.take_nearest(&mut free, sketch.top, Some(self.grid.row(foot)));
            jumps.push(PlacedJump::new([foot, top], sketch.is_ladder, self.grid));
        }
        jumps
    }

    /// Takes a square out of `free`, and one in `avoided_row` only if there is no other.
    fn take_nearest(&self, free: &mut Vec<u32>, place: Point, avoided_row: Option<u32>) -> u32 {
        let remoteness = |index: &usize| {
            let square = free[*index];
            let distance = (self.grid.centre(square) - place).length();
            // Floats that are not negative have the order of their bits.
            (Some(self.grid.row(square)) == avoided_row, distance.to_bits())
        };
        let nearest = (0..free.len()).min_by_key(remoteness);
        free.swap_remove(nearest.expect("the board was checked to have room for every end"))
    }

    /// One or both ends of one of `jumps`, each with a square to go to. `None` if there is no
    /// jump, or a square was drawn that cannot hold an end.
    pub(super) fn swaps(&mut self, jumps: &[PlacedJump]) -> Option<Vec<(u32, u32)>> {
        let index = self.random.below(jumps.len().max(1));
        let PlacedJump { low, high, .. } = *jumps.get(index)?;
        let swaps = match self.random.below(8) {
            0 => vec![(low, self.anywhere())],
            1 => vec![(high, self.anywhere())],
            2 => vec![(low, self.near(low, 3)?), (high, self.near(high, 3)?)],
            3 => vec![(low, self.near(low, 1)?), (high, self.near(high, 1)?)],
            4 | 5 => vec![(low, self.near(low, 2)?)],
            _ => vec![(high, self.near(high, 2)?)],
        };
        swaps.iter().all(|(_, end)| !self.miss.contains(end)).then_some(swaps)
    }

    fn anywhere(&mut self) -> u32 {
        2 + self.random.below(self.squares as usize - 2) as u32
    }

    /// A square within `reach` rows and columns of `square`, if the one drawn can hold an end.
    fn near(&mut self, square: u32, reach: u32) -> Option<u32> {
        let row = self.shifted(self.grid.row(square), reach, self.grid.rows)?;
        let column = self.shifted(self.grid.column(square), reach, self.grid.columns)?;
        let near = self.grid.square(row, column);
        (2..self.squares).contains(&near).then_some(near)
    }

    /// A number within `reach` of `from`, if the one drawn is from 0 to `bound - 1`.
    fn shifted(&mut self, from: u32, reach: u32, bound: u32) -> Option<u32> {
        let draw = self.random.below(2 * reach as usize + 1) as u32;
        let to = (from + draw).checked_sub(reach)?;
        (to < bound).then_some(to)
    }
}
