//! Random places for the ends of jumps. No end is ever on the first or the last square.

use super::looks::Piece;
use super::sketch::Sketch;
use crate::snakes::model::{Point, Winding};
use crate::support::Random;

pub(super) struct Placer {
    squares: u32,
    winding: Winding,
    pub(super) random: Random,
}

impl Placer {
    pub(super) fn new(squares: u32, winding: Winding, seed: u64) -> Self {
        Self { squares, winding, random: Random::new(seed, 0) }
    }

    /// A first board, with each end on the free square that is nearest to its sketch.
    pub(super) fn trace(&self, sketches: &[Sketch]) -> Vec<Piece> {
        let mut free: Vec<u32> = (2..self.squares).collect();
        let mut pieces = Vec::new();
        for sketch in sketches {
            let foot = self.take_nearest(&mut free, sketch.foot, None);
            let top = self.take_nearest(&mut free, sketch.top, Some(self.winding.row(foot)));
            pieces.push(Piece::new([foot, top], sketch.is_ladder, self.winding));
        }
        pieces
    }

    /// Takes a square out of `free`, and one in `shunned_row` only if there is no other.
    fn take_nearest(&self, free: &mut Vec<u32>, place: Point, shunned_row: Option<u32>) -> u32 {
        let remoteness = |index: &usize| {
            let square = free[*index];
            let distance = (self.winding.centre(square) - place).length();
            // Floats that are not negative have the order of their bits.
            (Some(self.winding.row(square)) == shunned_row, distance.to_bits())
        };
        let nearest = (0..free.len()).min_by_key(remoteness);
        free.swap_remove(nearest.expect("the board was checked to have room for every end"))
    }

    /// One or both ends of one of `pieces`, each with a square to go to. `None` if there is no
    /// piece, or a square was drawn that cannot hold an end.
    pub(super) fn swaps(&mut self, pieces: &[Piece]) -> Option<Vec<(u32, u32)>> {
        let index = self.random.below(pieces.len().max(1));
        let Piece { low, high, .. } = *pieces.get(index)?;
        Some(match self.random.below(8) {
            0 => vec![(low, self.anywhere())],
            1 => vec![(high, self.anywhere())],
            2 => vec![(low, self.near(low, 3)?), (high, self.near(high, 3)?)],
            3 => vec![(low, self.near(low, 1)?), (high, self.near(high, 1)?)],
            4 | 5 => vec![(low, self.near(low, 2)?)],
            _ => vec![(high, self.near(high, 2)?)],
        })
    }

    fn anywhere(&mut self) -> u32 {
        2 + self.random.below(self.squares as usize - 2) as u32
    }

    /// A square within `reach` rows and columns of `square`, if the one drawn can hold an end.
    fn near(&mut self, square: u32, reach: u32) -> Option<u32> {
        let row = self.shifted(self.winding.row(square), reach, self.winding.rows)?;
        let column = self.shifted(self.winding.column(square), reach, self.winding.columns)?;
        let near = self.winding.square(row, column);
        (2..self.squares).contains(&near).then_some(near)
    }

    /// A number within `reach` of `from`, if the one drawn is from 0 to `bound - 1`.
    fn shifted(&mut self, from: u32, reach: u32, bound: u32) -> Option<u32> {
        let draw = self.random.below(2 * reach as usize + 1) as u32;
        let to = (from + draw).checked_sub(reach)?;
        (to < bound).then_some(to)
    }
}
