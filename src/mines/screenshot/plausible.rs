//! Whether a grid that has been read is a game, rather than a table, a sudoku or another puzzle.

use super::cells::Cells;
use super::floats::quantile;
use crate::mines::model::Tile;

/// The share of cells that may be in doubt, and of digits that may break the rules.
const FEW: f32 = 0.05;
/// The same for a board with an opening, as little else has empty cells in a ring of digits.
const SOME: f32 = 0.25;
const DIGITS_ROUND_AN_OPENING: usize = 3;
/// With a higher openness, the empty cells are the same paper as those with digits.
const PAPER: f32 = 0.7;
/// The most that the rims of two covered cells differ, side by side.
const ALIKE: f32 = 10.0;

impl Cells {
    pub(super) fn is_game_in_play(&self) -> bool {
        let digits = self.sure(|tile| matches!(tile, Tile::Clue(1..)));
        let broken = digits.iter().filter(|&&index| self.is_broken(index)).count();
        let by_zeros = digits.iter().filter(|&&index| self.around(index, Tile::Clue(0)) > 0);
        let allowed = if by_zeros.count() >= DIGITS_ROUND_AN_OPENING { SOME } else { FEW };
        let covered = self.sure(|tile| matches!(tile, Tile::Covered | Tile::Flag));
        let openness = quantile(covered.iter().map(|&index| self.openness[index]).collect(), 0.5);
        !digits.is_empty()
            && self.tiles.iter().any(|tile| !matches!(tile, Tile::Clue(_)))
            && broken as f32 <= allowed * digits.len() as f32
            && self.unsure_share() <= allowed
            && openness.is_none_or(|openness| openness < PAPER)
    }

    /// Whether every cell is covered, and all are alike.
    pub(super) fn could_be_new_game(&self) -> bool {
        let steps = self.rims.windows(2).map(|pair| pair[0].distance(&pair[1]));
        self.tiles.iter().all(|tile| matches!(tile, Tile::Covered | Tile::Flag))
            && self.unsure_share() <= FEW
            && quantile(steps.collect(), 0.75).is_some_and(|step| step < ALIKE)
    }

    fn sure(&self, is_wanted: fn(Tile) -> bool) -> Vec<usize> {
        self.grid
            .indices()
            .filter(|&index| is_wanted(self.tiles[index]) && !self.is_unsure[index])
            .collect()
    }

    fn is_broken(&self, index: usize) -> bool {
        let Tile::Clue(mines) = self.tiles[index] else { return false };
        self.around(index, Tile::Mine) > mines.into()
            || (self.grid.is_inner(index) && self.is_starved(index))
    }

    fn around(&self, index: usize, wanted: Tile) -> usize {
        self.grid.neighbours(index).filter(|&at| self.tiles[at] == wanted).count()
    }

    fn unsure_share(&self) -> f32 {
        1.0 - self.sure(|_| true).len() as f32 / self.tiles.len() as f32
    }
}
