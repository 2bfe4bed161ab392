//! The tile in each cell of a grid, and which of them are in doubt.

use super::blanks;
use super::glyphs::{Chances, Glyph};
use super::grid::Grid;
use super::picture::Picture;
use super::rim::Rim;
use crate::mines::model::Tile;

pub(super) struct Cells {
    pub(super) grid: Grid,
    pub(super) tiles: Vec<Tile>,
    pub(super) is_unsure: Vec<bool>,
    pub(super) rims: Vec<Rim>,
    /// As [`blanks::openness`] gives it.
    pub(super) openness: Vec<f32>,
}

impl Cells {
    pub(super) fn read(picture: &Picture, grid: Grid) -> Self {
        let plain =
            |chances: &[Chances]| -> Vec<Glyph> { chances.iter().map(Chances::plain).collect() };
        let rims: Vec<Rim> =
            Rim::of_each_cell(picture, grid).into_iter().map(Rim::in_relief).collect();
        let mut chances = Chances::of_each_cell(picture, grid);
        let openness = blanks::openness(grid, &plain(&chances), &rims);
        for (chances, &openness) in chances.iter_mut().zip(&openness) {
            chances.allow_for_openness(openness);
        }
        let glyphs = plain(&chances);
        let blanks = blanks::judge(grid, &glyphs, &openness);

        let mut cells = Self { grid, tiles: Vec::new(), is_unsure: Vec::new(), rims, openness };
        for (&glyph, blank) in glyphs.iter().zip(&blanks) {
            cells.tiles.push(if blank.is_open { Tile::Clue(0) } else { glyph.tile() });
            cells
                .is_unsure
                .push(glyph == Glyph::Other || (glyph == Glyph::Blank && !blank.is_sure));
        }
        for index in grid.indices().filter(|&index| glyphs[index] == Glyph::Other) {
            cells.tiles[index] = cells.guess(index, &chances[index]);
        }
        cells
    }

    /// The likeliest tile in a cell whose glyph is not plain.
    fn guess(&self, index: usize, chances: &Chances) -> Tile {
        let sure_neighbours = || {
            self.grid.neighbours(index).filter(|&at| !self.is_unsure[at]).map(|at| self.tiles[at])
        };
        let is_open = self.openness[index] > blanks::PLAINLY
            || sure_neighbours().any(|tile| tile == Tile::Clue(0));
        match chances.likeliest(|_| true).0 {
            Glyph::Blank | Glyph::Other if !is_open => Tile::Covered,
            Glyph::Blank | Glyph::Other
                if sure_neighbours().all(|tile| matches!(tile, Tile::Clue(_))) =>
            {
                Tile::Clue(0)
            }
            Glyph::Other => chances.likeliest(|glyph| matches!(glyph, Glyph::Digit(_))).0.tile(),
            glyph => glyph.tile(),
        }
    }

    /// Whether the cell is a clue with fewer unopened neighbours than it needs.
    pub(super) fn is_starved(&self, index: usize) -> bool {
        let Tile::Clue(mines) = self.tiles[index] else { return false };
        let unopened =
            self.grid.neighbours(index).filter(|&at| !matches!(self.tiles[at], Tile::Clue(_)));
        unopened.count() < mines.into()
    }
}
