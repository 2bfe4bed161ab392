//! Random places for the ends of jumps. No end is ever on the first or the last square.

use super::looks::Piece;
use crate::snakes::model::Winding;
use crate::support::Random;

/// Draws of a square near one end of a new piece, before any free square will do for the other.
const NEARBY_TRIES: usize = 30;

pub(super) struct Placer {
    squares: u32,
    winding: Winding,
    pub(super) random: Random,
}

impl Placer {
    pub(super) fn new(squares: u32, winding: Winding, seed: u64) -> Self {
        Self { squares, winding, random: Random::new(seed, 0) }
    }

    /// A first board: short pieces on free squares, as far as there is room for them.
    pub(super) fn scatter(&mut self, ladders: usize, snakes: usize) -> Vec<Piece> {
        let mut free: Vec<u32> = (2..self.squares).collect();
        let mut pieces = Vec::new();
        for index in 0..ladders + snakes {
            let first = free.swap_remove(self.random.below(free.len()));
            let second = free.swap_remove(self.other_end(first, &free));
            pieces.push(Piece::new([first, second], index < ladders, self.winding));
        }
        pieces
    }

    /// The index in `free` of a square, if possible near `first` and in another row.
    fn other_end(&mut self, first: u32, free: &[u32]) -> usize {
        for _ in 0..NEARBY_TRIES {
            if let Some(near) = self.near(first, 3)
                && self.winding.row(near) != self.winding.row(first)
                && let Some(index) = free.iter().position(|&square| square == near)
            {
                return index;
            }
        }
        self.random.below(free.len())
    }

    /// One or both ends of one of `pieces`, each with a square to go to. `None` if there is no
    /// piece, or a square was drawn that cannot hold an end.
    pub(super) fn swaps(&mut self, pieces: &[Piece]) -> Option<Vec<(u32, u32)>> {
        let index = self.random.below(pieces.len().max(1));
        let Piece { low, high, .. } = *pieces.get(index)?;
        Some(match self.random.below(8) {
            0 => vec![(low, self.anywhere())],
            1 => vec![(high, self.anywhere())],
            2 => {
                let foot = self.anywhere();
                vec![(low, foot), (high, self.near(foot, 3)?)]
            }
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
