//! Telling covered cells from open ones, in a look that is not known beforehand.
//!
//! The regions that must be covered show what a covered cell looks like in this picture, and the
//! digits show what an open one looks like.

use super::floats::{lesser, quantile};
use super::glyphs::Glyph;
use super::grid::Grid;
use super::regions::{Region, meet_clues, regions};
use super::rim::{Rim, spread_sample};

const MOST_EXAMPLES: usize = 200;
/// A cell is clearly open, or clearly covered, if it is this many times as far from the other look.
pub(super) const CLEAR_RATIO: f32 = 1.6;
/// Added to the distances from the open and covered looks before they are compared, in levels of
/// 255.
const NOISE: f32 = 1.5;
/// A region that touches this many clues, and that none of them needs, is very likely open.
const CONVINCING_CLUES: usize = 5;
/// A blank that is this far from every open cell is not plainly open, however unlike the covered
/// ones it is. It may be painted, or be the only covered cell in view.
const STRANGE: f32 = 14.0;

/// Whether a blank cell is open, and whether that is beyond doubt.
#[derive(Clone, Copy, Default)]
pub(super) struct Blank {
    pub(super) is_open: bool,
    pub(super) is_sure: bool,
}

/// How many times as far each cell is from the covered look as from the open one.
pub(super) fn openness(grid: Grid, glyphs: &[Glyph], rims: &[Rim]) -> Vec<f32> {
    let showing = |wanted: fn(Glyph) -> bool| -> Vec<usize> {
        grid.indices().filter(|&index| wanted(glyphs[index])).collect()
    };
    let distances_to = |examples: Vec<usize>| -> Vec<f32> {
        let examples = spread_sample(examples, MOST_EXAMPLES);
        let nearest = |index: usize| {
            // A misread cell must not vouch for itself.
            let others = examples.iter().filter(|&&at| at != index || examples.len() == 1);
            others.map(|&at| rims[index].distance(&rims[at])).fold(255.0, lesser)
        };
        grid.indices().map(|index| nearest(index) + NOISE).collect()
    };
    let mut digits = showing(|glyph| matches!(glyph, Glyph::Digit(_)));
    let from_flags = distances_to(showing(|glyph| glyph == Glyph::Flag));
    let from_closed = |regions: &[Region], from_digits: &[f32]| -> Vec<f32> {
        let from_covered = distances_to(covered_examples(regions, glyphs, from_digits));
        from_covered.iter().zip(&from_flags).map(|(&covered, &flag)| covered.min(flag)).collect()
    };
    let mut regions = regions(grid, glyphs);
    let rough_closed = from_closed(&regions, &distances_to(digits.clone()));

    // A digit that a player wrote on a covered cell must not show the open look.
    let usual = quantile(digits.iter().map(|&index| rough_closed[index]).collect(), 0.7);
    digits.retain(|&index| rough_closed[index] > usual.unwrap_or(0.0) / 3.0);
    let from_digits = distances_to(digits);
    let roughly = |index: usize| rough_closed[index].min(STRANGE) / from_digits[index];
    let roughly: Vec<f32> = grid.indices().map(roughly).collect();
    meet_clues(grid, glyphs, &mut regions, &roughly, CLEAR_RATIO);
    let from_closed = from_closed(&regions, &from_digits);

    // Where digits lie on coloured tiles, only the open regions themselves show the open look.
    let mut open = Vec::new();
    for region in &regions {
        let is_new_look = |&&index: &&usize| from_closed[index] > from_digits[index] / CLEAR_RATIO;
        if !region.must_be_covered && region.clues >= CONVINCING_CLUES && region.cells.len() > 1 {
            open.extend(region.cells.iter().filter(is_new_look));
        }
    }
    let from_open = distances_to(open);
    let ratio = |index: usize| {
        let furthest = if glyphs[index] == Glyph::Blank { STRANGE } else { f32::MAX };
        from_closed[index].min(furthest) / from_digits[index].min(from_open[index])
    };
    grid.indices().map(ratio).collect()
}

/// The cells with no flag that show what a covered cell looks like.
fn covered_examples(regions: &[Region], glyphs: &[Glyph], from_digits: &[f32]) -> Vec<usize> {
    let needed = regions.iter().filter(|region| region.must_be_covered);
    let mut covered: Vec<usize> = needed.flat_map(|region| &region.cells).copied().collect();
    if covered.is_empty() && !glyphs.contains(&Glyph::Flag) {
        covered.extend((0..glyphs.len()).filter(|&index| glyphs[index] == Glyph::Mark));
        // Some cell hides a mine, and the region that is least like the digits is the likeliest.
        let unlike =
            |a: &&Region, b: &&Region| a.median(from_digits).total_cmp(&b.median(from_digits));
        covered.extend(regions.iter().max_by(unlike).iter().flat_map(|region| &region.cells));
    }
    // One misread glyph can make an open region seem needed, so those like the digits are left out.
    let unlike_digits = covered.iter().map(|&index| from_digits[index]).collect();
    let usual = quantile(unlike_digits, 0.8).unwrap_or(0.0);
    covered.retain(|&index| from_digits[index] > usual / 2.0);
    covered
}

/// Judges each region of blank cells open or covered. The entries of other cells mean nothing.
pub(super) fn judge(grid: Grid, glyphs: &[Glyph], openness: &[f32]) -> Vec<Blank> {
    let mut blanks = vec![Blank::default(); glyphs.len()];
    for region in regions(grid, glyphs) {
        let usual = region.median(openness);
        let is_open = usual > if region.must_be_covered { CLEAR_RATIO } else { 1.0 };
        let is_clear = match is_open {
            _ if region.must_be_covered => true,
            true => usual > CLEAR_RATIO || region.clues >= CONVINCING_CLUES,
            false => usual < 1.0 / CLEAR_RATIO || region.clues == 0,
        };
        for &index in &region.cells {
            let dissent = if is_open { 1.0 / openness[index] } else { openness[index] };
            blanks[index] = Blank { is_open, is_sure: is_clear && dissent < CLEAR_RATIO };
        }
    }
    blanks
}
