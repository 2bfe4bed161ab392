//! The tile in each cell of a grid, and which of them are in doubt.

use super::blanks;
use super::glyphs::{Glyph, GlyphChances};
use super::grid::Grid;
use super::picture::Picture;
use super::rim::Rim;
use crate::mines::model::Tile;

pub(super) struct Cells {
    pub(super) grid: Grid,
    pub(super) tiles: Vec<Tile>,
    pub(super) is_unsure: Vec<bool>,
    pub(super) rims: Vec<Rim>,
    /// How many times as far each cell is from the covered look as from the open one.
    pub(super) openness: Vec<f32>,
}

impl Cells {
    pub(super) fn read(picture: &Picture, grid: Grid) -> Self {
        let sure_glyphs = |chances: &[GlyphChances]| -> Vec<Glyph> {
            chances.iter().map(GlyphChances::sure_glyph).collect()
        };
        let rims: Vec<Rim> =
            Rim::of_each_cell(picture, grid).into_iter().map(Rim::with_mean_reduced).collect();
        let mut chances = GlyphChances::of_each_cell(picture, grid);
        let openness = blanks::openness(grid, &sure_glyphs(&chances), &rims);
        for (chances, &openness) in chances.iter_mut().zip(&openness) {
            chances.allow_for_openness(openness);
        }
        let glyphs = sure_glyphs(&chances);
        let blanks = blanks::judge(grid, &glyphs, &openness);

        let mut cells = Self { grid, tiles: Vec::new(), is_unsure: Vec::new(), rims, openness };
        for (&glyph, blank) in glyphs.iter().zip(&blanks) {
            cells.tiles.push(if blank.is_open { Tile::Clue(0) } else { glyph.tile() });
            cells
                .is_unsure
                .push(glyph == Glyph::Other || (glyph == Glyph::Blank && !blank.is_sure));
        }
        for index in grid.indices().filter(|&index| glyphs[index] == Glyph::Other) {
            cells.tiles[index] = cells.likeliest_tile(index, &chances[index]);
        }
        cells
    }

    /// The likeliest tile in a cell whose glyph is in doubt.
    fn likeliest_tile(&self, index: usize, chances: &GlyphChances) -> Tile {
        let sure_neighbours = || {
            self.grid.neighbours(index).filter(|&at| !self.is_unsure[at]).map(|at| self.tiles[at])
        };
        let is_open = self.openness[index] > blanks::CLEAR_RATIO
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
    pub(super) fn lacks_unopened_neighbours(&self, index: usize) -> bool {
        let Tile::Clue(mines) = self.tiles[index] else { return false };
        let unopened =
            self.grid.neighbours(index).filter(|&at| !matches!(self.tiles[at], Tile::Clue(_)));
        unopened.count() < mines.into()
    }
}
