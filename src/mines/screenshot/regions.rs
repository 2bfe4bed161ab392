//! The connected regions of blank cells. A 0 never touches a covered cell, so each is all open or
//! all covered.

use super::floats::quantile;
use super::glyphs::Glyph;
use super::grid::Grid;

pub(super) struct Region {
    pub(super) cells: Vec<usize>,
    /// How many digits it touches.
    pub(super) clues: usize,
    /// Whether it touches a flag, or a clue that needs its cells for mines.
    pub(super) must_be_covered: bool,
}

impl Region {
    /// `values` has one for each cell of the grid.
    pub(super) fn median(&self, values: &[f32]) -> f32 {
        quantile(self.cells.iter().map(|&index| values[index]).collect(), 0.5).unwrap_or(1.0)
    }
}

pub(super) fn regions(grid: Grid, glyphs: &[Glyph]) -> Vec<Region> {
    // For each cell, the last region that held or touched it.
    let mut reached = vec![None; glyphs.len()];
    let mut regions = Vec::new();
    for first in grid.indices() {
        if glyphs[first] != Glyph::Blank || reached[first].is_some() {
            continue;
        }
        let mark = Some(regions.len());
        reached[first] = mark;
        let mut cells = vec![first];
        let mut border = Vec::new();
        let mut next = 0;
        while let Some(&index) = cells.get(next) {
            for neighbour in grid.neighbours(index) {
                if std::mem::replace(&mut reached[neighbour], mark) != mark {
                    let list =
                        if glyphs[neighbour] == Glyph::Blank { &mut cells } else { &mut border };
                    list.push(neighbour);
                }
            }
            next += 1;
        }
        let could_be_mine_elsewhere = |&index: &usize| match glyphs[index] {
            Glyph::Digit(_) => false,
            Glyph::Blank => reached[index] != mark,
            _ => true,
        };
        let needs_region = |&index: &usize| match glyphs[index] {
            // A clue on the edge may have its mines beyond a cut.
            Glyph::Digit(mines) => {
                grid.is_inner(index)
                    && grid.neighbours(index).filter(could_be_mine_elsewhere).count() < mines.into()
            }
            glyph => !matches!(glyph, Glyph::Mark | Glyph::Other),
        };
        let clues =
            border.iter().filter(|&&index| matches!(glyphs[index], Glyph::Digit(_))).count();
        regions.push(Region { cells, clues, must_be_covered: border.iter().any(needs_region) });
    }
    regions
}

/// Marks as covered the regions that a clue needs, where it could have its mines in any of several.
/// Those with the least `openness` are taken first, and none with more than `most`: the clue is then
/// more likely misread.
pub(super) fn meet_clues(
    grid: Grid,
    glyphs: &[Glyph],
    regions: &mut [Region],
    openness: &[f32],
    most: f32,
) {
    let mut region_of = vec![None; glyphs.len()];
    for (number, region) in regions.iter().enumerate() {
        for &index in &region.cells {
            region_of[index] = Some(number);
        }
    }
    let usual: Vec<f32> = regions.iter().map(|region| region.median(openness)).collect();
    for index in grid.indices().filter(|&index| grid.is_inner(index)) {
        let Glyph::Digit(mines) = glyphs[index] else { continue };
        let unopened = grid.neighbours(index).filter(|&at| !matches!(glyphs[at], Glyph::Digit(_)));
        let mut places: Vec<Option<usize>> = unopened.map(|at| region_of[at]).collect();
        let doubt = |place: Option<usize>| {
            place.filter(|&it| !regions[it].must_be_covered).map_or(0.0, |it| usual[it])
        };
        places.sort_by(|&a, &b| doubt(a).total_cmp(&doubt(b)));
        for number in places.into_iter().take(mines.into()).flatten() {
            regions[number].must_be_covered |= usual[number] <= most;
        }
    }
}
