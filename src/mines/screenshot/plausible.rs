//! Whether a grid that has been read is a game, rather than a table, a sudoku or another puzzle.

use super::cells::{Cells, LEAST_CLUE_OPENNESS};
use super::floats::quantile;
use crate::mines::model::Tile;

/// The share of cells that may be in doubt, and of digits that may break the rules.
const ERROR_SHARE: f32 = 0.05;
/// The share allowed instead where digits ring an opening, which is rare in anything but a game.
const ERROR_SHARE_WITH_OPENING: f32 = 0.25;
/// A pointer or a player's ring leaves a few cells in doubt, however small the crop.
const HIDDEN_CELLS: f32 = 3.0;
const UNSURE_CELLS_A_DIGIT: usize = 2;
const DIGITS_ROUND_AN_OPENING: usize = 3;
/// Covered cells with a higher median openness look like those with digits, as in a printed table.
const MOST_COVERED_OPENNESS: f32 = 0.7;
/// Neighbouring covered cells are alike if their rims are closer than this.
const ALIKE: f32 = 10.0;

impl Cells {
    pub(super) fn is_game_in_play(&self) -> bool {
        let digits = self.sure_cells(|tile| matches!(tile, Tile::Clue(1..)));
        let broken = digits.iter().filter(|&&index| self.breaks_the_rules(index)).count();
        let by_zeros = digits.iter().filter(|&&index| self.count_around(index, Tile::Clue(0)) > 0);
        let allowed = if by_zeros.count() >= DIGITS_ROUND_AN_OPENING {
            ERROR_SHARE_WITH_OPENING
        } else {
            ERROR_SHARE
        };
        let covered = self.sure_cells(|tile| matches!(tile, Tile::Covered | Tile::Flag));
        let openness = quantile(covered.iter().map(|&index| self.openness[index]).collect(), 0.5);
        // Whatever is drawn on a cell that is plainly covered, it is still one of a game's.
        let is_puzzling = |&index: &usize| self.openness[index] >= LEAST_CLUE_OPENNESS;
        let puzzling = self.unsure_cells().filter(is_puzzling).count();
        !digits.is_empty()
            && self.tiles.iter().any(|tile| !matches!(tile, Tile::Clue(_)))
            && broken as f32 <= allowed * digits.len() as f32
            && puzzling as f32 <= allowed * self.tiles.len() as f32 + HIDDEN_CELLS
            && self.unsure_cells().count() <= UNSURE_CELLS_A_DIGIT * digits.len()
            && openness.is_none_or(|openness| openness < MOST_COVERED_OPENNESS)
    }

    /// Whether every cell is covered, and all are alike.
    pub(super) fn could_be_new_game(&self) -> bool {
        let steps = self.rims.windows(2).map(|pair| pair[0].distance(&pair[1]));
        self.tiles.iter().all(|tile| matches!(tile, Tile::Covered | Tile::Flag))
            && self.unsure_cells().count() as f32 <= ERROR_SHARE * self.tiles.len() as f32
            && quantile(steps.collect(), 0.75).is_some_and(|step| step < ALIKE)
    }

    fn sure_cells(&self, is_wanted: fn(Tile) -> bool) -> Vec<usize> {
        self.grid
            .indices()
            .filter(|&index| is_wanted(self.tiles[index]) && !self.is_unsure[index])
            .collect()
    }

    fn breaks_the_rules(&self, index: usize) -> bool {
        let Tile::Clue(mines) = self.tiles[index] else { return false };
        self.count_around(index, Tile::Mine) > mines.into()
            || (self.grid.is_inner(index) && self.lacks_unopened_neighbours(index))
    }

    fn count_around(&self, index: usize, wanted: Tile) -> usize {
        self.grid.neighbours(index).filter(|&at| self.tiles[at] == wanted).count()
    }

    /// Those that are in doubt although they are in view.
    fn unsure_cells(&self) -> impl Iterator<Item = usize> {
        self.grid.indices().filter(|&index| self.is_unsure[index] && !self.is_clipped[index])
    }
}
