//! The tile in each cell of a grid, and which of them are in doubt.

use super::glyphs::{Glyph, GlyphChances};
use super::grid::Grid;
use super::picture::Picture;
use super::rim::{Rim, spread_sample};
use super::{blanks, hidden_flag};
use crate::mines::model::Tile;

/// A finished game shows all its mines. Fewer than this are more likely something drawn on it.
const FEWEST_MINES: usize = 3;
/// A cell in doubt holds no flag if the chance of one is below this.
const NO_FLAG: f32 = 0.002;
const FLAGS_COMPARED: usize = 4;
/// A mark is in doubt if the chance of a flag is above this, as some flags are nearly all cloth.
const PERHAPS_FLAG: f32 = 0.03;
/// A cell in doubt is given as a flag only above this chance, as letters and scribbles get less.
const LIKELY_FLAG: f32 = 0.15;
/// A digit on a cell that looks less open than this is no clue. A player may have written it.
pub(super) const LEAST_CLUE_OPENNESS: f32 = 0.4;
/// A question mark on a cell that looks more open than this may be a 2 or a 7.
const PLAINLY_OPEN: f32 = 3.0;
/// With more of its cell's width or height outside the picture, a digit can pass for another: a 2
/// with no foot is a 7.
const MOST_CLIPPED: (f32, f32) = (0.22, 0.17);

pub(super) struct Cells {
    pub(super) grid: Grid,
    pub(super) tiles: Vec<Tile>,
    pub(super) is_unsure: Vec<bool>,
    /// Whether the picture's edge may hide part of each cell's glyph.
    pub(super) is_clipped: Vec<bool>,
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
        let mut glyphs = sure_glyphs(&chances);
        let is_clipped: Vec<bool> =
            grid.indices().map(|it| is_clipped(picture, grid, it)).collect();
        for (index, glyph) in glyphs.iter_mut().enumerate() {
            let is_doubtful = match glyph {
                Glyph::Digit(_) => openness[index] < LEAST_CLUE_OPENNESS,
                Glyph::QuestionMark => openness[index] > PLAINLY_OPEN || is_clipped[index],
                Glyph::Mark => is_clipped[index],
                _ => false,
            };
            if is_doubtful {
                *glyph = Glyph::Other;
            }
        }
        let blanks = blanks::judge(grid, &glyphs, &openness);
        let count = |wanted: Glyph| glyphs.iter().filter(|&&glyph| glyph == wanted).count();
        let is_over = count(Glyph::Mine) >= FEWEST_MINES.max(count(Glyph::Mark));

        let mut cells = Self {
            grid,
            tiles: Vec::new(),
            is_unsure: Vec::new(),
            is_clipped,
            may_hide_flag: Vec::new(),
            rims,
            openness,
        };
        for (index, (&glyph, blank)) in glyphs.iter().zip(&blanks).enumerate() {
            cells.tiles.push(if blank.is_open { Tile::Clue(0) } else { glyph.tile() });
            cells.is_unsure.push(match glyph {
                Glyph::Blank => !blank.is_sure,
                Glyph::Digit(_) => cells.is_clipped[index],
                Glyph::Mine => !is_over,
                _ => matches!(glyph, Glyph::Mark | Glyph::Other),
            });
        }
        let showing = |wanted: Glyph| -> Vec<usize> {
            let is_shown = |&index: &usize| glyphs[index] == wanted && !cells.is_unsure[index];
            grid.indices().filter(is_shown).collect()
        };
        let flags = spread_sample(showing(Glyph::Flag), FLAGS_COMPARED);
        let bare = showing(Glyph::Blank).into_iter().find(|&index| !blanks[index].is_open);
        for index in grid.indices() {
            let is_beside_zero = cells.sure_neighbours(index).any(|tile| tile == Tile::Clue(0));
            let openness = cells.openness[index];
            let is_covered = openness < 1.0 / blanks::CLEAR_RATIO && !is_beside_zero;
            let flag = chances[index].chance(Glyph::Flag);
            match glyphs[index] {
                Glyph::Mark if is_covered && flag < PERHAPS_FLAG => cells.is_unsure[index] = false,
                // A mine on show lies on an open cell, so this is more likely a black dot.
                Glyph::Mine if is_covered && !is_over => cells.tiles[index] = Tile::Covered,
                Glyph::Mark | Glyph::Other => {
                    cells.tiles[index] = cells.likeliest_tile(index, &chances[index], is_over);
                }
                _ => {}
            }
            let is_hidden = matches!(glyphs[index], Glyph::Mark | Glyph::Other);
            let is_ruled_out = |bare: usize| {
                flag < PERHAPS_FLAG && hidden_flag::is_ruled_out(picture, grid, index, bare, &flags)
            };
            cells
                .may_hide_flag
                .push(is_hidden && flag > NO_FLAG && !bare.is_some_and(is_ruled_out));
        }
        cells
    }

    fn sure_neighbours(&self, index: usize) -> impl Iterator<Item = Tile> {
        self.grid.neighbours(index).filter(|&at| !self.is_unsure[at]).map(|at| self.tiles[at])
    }

    /// The likeliest tile in a cell whose glyph is in doubt. Nothing is solved from it.
    fn likeliest_tile(&self, index: usize, chances: &GlyphChances, is_over: bool) -> Tile {
        let sure_neighbours = || self.sure_neighbours(index);
        let is_open = self.openness[index] > blanks::CLEAR_RATIO
            || sure_neighbours().any(|tile| tile == Tile::Clue(0));
        let is_among_clues = sure_neighbours().all(|tile| matches!(tile, Tile::Clue(_)));
        let room = 8 - sure_neighbours().filter(|tile| matches!(tile, Tile::Clue(_))).count();
        let is_possible = |glyph: Glyph| match glyph {
            Glyph::Blank | Glyph::Mark => !is_open || is_among_clues,
            Glyph::Digit(mines) => {
                usize::from(mines) <= room
                    && (is_open || self.openness[index] >= LEAST_CLUE_OPENNESS)
            }
            Glyph::Mine => is_over,
            Glyph::Flag => chances.chance(Glyph::Flag) > LIKELY_FLAG,
            Glyph::QuestionMark => !is_open,
            Glyph::Other => false,
        };
        match chances.likeliest(is_possible).0 {
            Glyph::Blank | Glyph::Mark if is_open => Tile::Clue(0),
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

fn is_clipped(picture: &Picture, grid: Grid, index: usize) -> bool {
    let (across, down) = MOST_CLIPPED;
    let (left, top) = grid.point(grid.cell(index), across, down);
    let (right, bottom) = grid.point(grid.cell(index), 1.0 - across, 1.0 - down);
    left.min(top) < 0.0 || right > picture.width() as f32 || bottom > picture.height() as f32
}
