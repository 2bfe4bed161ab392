//! What a cell looks like round its edge, where no glyph reaches.

use super::grid::Grid;
use super::picture::Picture;
use crate::mines::model::Cell;

/// How far in each ring of samples lies, in cells. A bevel is about an eighth of a cell wide.
const DEPTHS: [f32; 3] = [0.04, 0.1, 0.16];
const PLACES_ALONG_A_SIDE: [f32; 5] = [0.16, 0.22, 0.5, 0.78, 0.84];
/// The outer ring counts for least, as the neighbours and the lines between them show in it.
const WEIGHTS: [i16; 3] = [5, 8, 7];
/// The cap on each difference between two rims, so that one side that differs, as at the board's
/// edge, does not outweigh three that agree.
const MOST_DIFFERENT: i16 = 40;
/// The three channels of each of four sides.
const LEVELS_A_RING: usize = 12;
/// The levels in a rim, padded with zeros to a whole number of vectors.
const LEVELS: usize = (DEPTHS.len() * LEVELS_A_RING).next_multiple_of(8);
const WEIGHT_OF_EACH_LEVEL: [i16; LEVELS] = {
    let mut weights = [0; LEVELS];
    let mut at = 0;
    while at < DEPTHS.len() * LEVELS_A_RING {
        weights[at] = WEIGHTS[at / LEVELS_A_RING];
        at += 1;
    }
    weights
};

/// For each ring, the median colour of each side.
#[derive(Clone, Copy)]
pub(super) struct Rim([i16; LEVELS]);

impl Rim {
    pub(super) fn of_each_cell(picture: &Picture, grid: Grid) -> Vec<Self> {
        grid.indices().map(|index| Self::new(picture, grid, grid.cell(index))).collect()
    }

    fn new(picture: &Picture, grid: Grid, cell: Cell) -> Self {
        let sampler = picture.sampler(grid.columns.pitch * (DEPTHS[1] - DEPTHS[0]));
        let mut levels = [0; LEVELS];
        for (ring, depth) in levels.chunks_mut(LEVELS_A_RING).zip(DEPTHS) {
            for (side, colour) in ring.chunks_mut(3).enumerate() {
                let depth = if side % 2 == 0 { depth } else { 1.0 - depth };
                let samples = PLACES_ALONG_A_SIDE.map(|along| {
                    let (across, down) = if side < 2 { (depth, along) } else { (along, depth) };
                    let (x, y) = grid.point(cell, across, down);
                    sampler.at(x, y)
                });
                for (channel, level) in colour.iter_mut().enumerate() {
                    *level = median(samples.map(|sample| sample[channel] as i16));
                }
            }
        }
        Self(levels)
    }

    /// The rim with most of its mean colour subtracted. Light may drift across a board, but a bevel
    /// stays.
    pub(super) fn with_mean_reduced(mut self) -> Self {
        const TAKEN: f32 = 0.6;
        let (colours, _) = self.0[..DEPTHS.len() * LEVELS_A_RING].as_chunks_mut::<3>();
        for channel in 0..3 {
            let sum: i16 = colours.iter().map(|colour| colour[channel]).sum();
            let taken = (TAKEN * f32::from(sum) / colours.len() as f32).round() as i16;
            for colour in colours.iter_mut() {
                colour[channel] -= taken;
            }
        }
        self
    }

    /// The weighted mean difference between two rims, in levels of 255.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let weighted = |at: usize| {
            (self.0[at] - other.0[at]).abs().min(MOST_DIFFERENT) * WEIGHT_OF_EACH_LEVEL[at]
        };
        let total: i16 = (0..LEVELS).map(weighted).sum();
        f32::from(total) / f32::from(WEIGHT_OF_EACH_LEVEL.iter().sum::<i16>())
    }
}

fn median([a, b, c, d, e]: [i16; 5]) -> i16 {
    // The lowest and the highest of four cannot be the median of five.
    let low = a.min(b).max(c.min(d));
    let high = a.max(b).min(c.max(d));
    e.clamp(low.min(high), low.max(high))
}

/// At most `most` of `cells`, spread through the list, to bound the work of comparing with them.
pub(super) fn spread_sample(cells: Vec<usize>, most: usize) -> Vec<usize> {
    let kept = cells.len().min(most);
    (0..kept).map(|number| cells[number * cells.len() / kept]).collect()
}

#[cfg(test)]
mod tests {
    use super::median;

    #[test]
    fn the_median_is_the_middle_of_the_sorted_levels() {
        for number in 0..5i16.pow(5) {
            let levels = [0, 1, 2, 3, 4].map(|place| number / 5i16.pow(place) % 5);
            let mut sorted = levels;
            sorted.sort_unstable();
            assert_eq!(median(levels), sorted[2], "{levels:?}");
        }
    }
}
