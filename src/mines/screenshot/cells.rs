//! The tile in each cell of a grid, and which of them are in doubt.

use super::blanks;
use super::glyphs::{Glyph, GlyphChances};
use super::grid::Grid;
use super::picture::Picture;
use super::rim::Rim;
use crate::mines::model::Tile;

/// A finished game shows all its mines. Fewer than this are more likely something drawn on it.
const FEWEST_MINES: usize = 3;
/// A cell in doubt holds no flag if the chance of one is below this.
const NO_FLAG: f32 = 0.003;

pub(super) struct Cells {
    pub(super) grid: Grid,
    pub(super) tiles: Vec<Tile>,
    pub(super) is_unsure: Vec<bool>,
    /// Whether each cell could be a flag that is not seen for sure.
    pub(super) may_hide_flag: Vec<bool>,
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
        let count = |wanted: Glyph| glyphs.iter().filter(|&&glyph| glyph == wanted).count();
        let is_over = count(Glyph::Mine) >= FEWEST_MINES.max(count(Glyph::Mark));

        let mut cells = Self {
            grid,
            tiles: Vec::new(),
            is_unsure: Vec::new(),
            may_hide_flag: Vec::new(),
            rims,
            openness,
        };
        for (&glyph, blank) in glyphs.iter().zip(&blanks) {
            cells.tiles.push(if blank.is_open { Tile::Clue(0) } else { glyph.tile() });
            cells.is_unsure.push(match glyph {
                Glyph::Blank => !blank.is_sure,
                Glyph::Mine => !is_over,
                _ => matches!(glyph, Glyph::Mark | Glyph::Other),
            });
        }
        for index in grid.indices() {
            let is_beside_zero = cells.sure_neighbours(index).any(|tile| tile == Tile::Clue(0));
            let openness = cells.openness[index];
            match glyphs[index] {
                Glyph::Mark if openness < 1.0 / blanks::CLEAR_RATIO && !is_beside_zero => {
                    cells.is_unsure[index] = false;
                }
                Glyph::Mark | Glyph::Other => {
                    cells.tiles[index] = cells.likeliest_tile(index, &chances[index]);
                }
                _ => {}
            }
            let flag = chances[index].likeliest(|glyph| glyph == Glyph::Flag).1;
            let may_hide_flag = match glyphs[index] {
                Glyph::Mark => !is_beside_zero,
                Glyph::Other => flag > NO_FLAG,
                _ => false,
            };
            cells.may_hide_flag.push(may_hide_flag);
        }
        cells
    }

    fn sure_neighbours(&self, index: usize) -> impl Iterator<Item = Tile> {
        self.grid.neighbours(index).filter(|&at| !self.is_unsure[at]).map(|at| self.tiles[at])
    }

    /// The likeliest tile in a cell whose glyph is in doubt.
    fn likeliest_tile(&self, index: usize, chances: &GlyphChances) -> Tile {
        let sure_neighbours = || self.sure_neighbours(index);
        let is_open = self.openness[index] > blanks::CLEAR_RATIO
            || sure_neighbours().any(|tile| tile == Tile::Clue(0));
        match chances.likeliest(|_| true).0 {
            Glyph::Blank | Glyph::Mark | Glyph::Other if !is_open => Tile::Covered,
            Glyph::Blank | Glyph::Mark | Glyph::Other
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
