//! Straight edges, however faint: the lines, gaps and changes of shade between cells.

use std::ops::Range;

use crate::mines::screenshot::floats::{greater, lesser};
use crate::mines::screenshot::picture::{Picture, Pixel};

/// Pixels along an edge are summed in bands this wide.
pub(super) const BAND: usize = 3;
/// The step in brightness that counts as half an edge. JPEG's own blocks step by less.
const HALF_EDGE: f32 = 5.0;

/// The edges that run one way. *Across* is at right angles to them, and *along* is with them.
pub(in crate::mines::screenshot) struct Edges {
    pub(super) length_across: usize,
    pub(super) length_along: usize,
    /// For each band and each place across, the steps in brightness summed over all earlier bands.
    sums: Vec<i32>,
}

impl Edges {
    /// The vertical edges and the horizontal ones.
    pub(super) fn of(picture: &Picture) -> [Self; 2] {
        let width = picture.width();
        let height = picture.height();
        let mut levels = Vec::with_capacity(width * height);
        for y in 0..height {
            add_brightness(picture.row(y), &mut levels);
        }
        [
            Self::new(&levels, (width, 1), (height, width)),
            Self::new(&levels, (height, width), (width, 1)),
        ]
    }

    /// `across` and `along` are each a length and the stride through `levels`.
    fn new(levels: &[u8], across: (usize, usize), along: (usize, usize)) -> Self {
        let bands = along.0 / BAND;
        let mut sums = Vec::with_capacity((bands + 1) * across.0);
        sums.resize(across.0, 0);
        let mut edges = Self { length_across: across.0, length_along: bands * BAND, sums };
        for band in 0..bands {
            edges.add_band(&levels[band * BAND * along.1..], across.1, along.1);
        }
        edges
    }

    #[inline(never)]
    fn add_band(&mut self, levels: &[u8], stride_across: usize, stride_along: usize) {
        let level = |place: usize| -> i32 {
            (0..BAND)
                .map(|line| i32::from(levels[line * stride_along + place * stride_across]))
                .sum()
        };
        let band: Vec<i32> = (0..self.length_across).map(level).collect();
        let start = self.sums.len();
        self.sums.extend_from_within(start - self.length_across..);
        for (sum, around) in self.sums[start + 1..].iter_mut().zip(band.windows(3)) {
            *sum += around[2] - around[0];
        }
    }

    /// The pixels whose centres lie in `across`, as far as the picture goes.
    pub(super) fn pixels(&self, across: Range<f32>) -> Range<usize> {
        let pixel = |place: f32| ((place + 0.5) as usize).min(self.length_across);
        pixel(across.start)..pixel(across.end)
    }

    pub(super) fn strip(&self, along: Range<f32>) -> Strip<'_> {
        let bands = self.length_along / BAND;
        let nearest_band = |place: f32| (place / BAND as f32 + 0.5) as usize;
        let first = nearest_band(along.start).min(bands - 1);
        let last = nearest_band(along.end).clamp(first + 1, bands);
        let end_bands = ((last - first) / 6).max(1);
        let sums = |band: usize| &self.sums[band * self.length_across..][..self.length_across];
        Strip {
            sums: [first, first + end_bands, last - end_bands, last].map(sums),
            per_end: 1.0 / (end_bands * BAND) as f32,
            per_whole: 1.0 / ((last - first) * BAND) as f32,
        }
    }

    /// For each pixel `across`, the share of `along` that has an edge at least `run` long.
    pub(super) fn profile(&self, across: Range<usize>, along: Range<f32>, run: f32) -> Vec<f32> {
        let stride = (run / 2.0).max(BAND as f32);
        let runs = ((along.end - along.start - run) / stride) as usize + 1;
        let share = 1.0 / runs as f32;
        let mut profile = vec![0.0; across.len()];
        for number in 0..runs {
            let start = along.start + number as f32 * stride;
            let strip = self.strip(start..start + run);
            for (sum, step) in profile.iter_mut().zip(strip.steps(across.clone())) {
                // A strong edge counts for little more than a faint one, or frames would drown the cells.
                *sum += share * step * step / (step * step + HALF_EDGE * HALF_EDGE);
            }
        }
        profile
    }
}

/// A stretch along the edges, right across the picture.
pub(super) struct Strip<'a> {
    /// The running sums at the strip's start, a little past that, a little before its end, and at
    /// its end.
    sums: [&'a [i32]; 4],
    per_end: f32,
    per_whole: f32,
}

impl Strip<'_> {
    /// For each pixel `across`, the step in brightness that holds at both ends of the strip and on
    /// the whole. A glyph's stroke is too short to give one, and a photograph's too crooked.
    #[inline]
    fn steps(&self, across: Range<usize>) -> impl Iterator<Item = f32> {
        let part = |line: usize| &self.sums[line][across.clone()];
        let start = part(0);
        let past_start = part(1);
        let near_end = part(2);
        let end = part(3);
        (0..across.len()).map(move |at| {
            let at_start = (past_start[at] - start[at]) as f32 * self.per_end;
            let at_end = (end[at] - near_end[at]) as f32 * self.per_end;
            let whole = (end[at] - start[at]) as f32 * self.per_whole;
            let rising = lesser(lesser(at_start, at_end), whole);
            let falling = -greater(greater(at_start, at_end), whole);
            greater(greater(rising, falling), 0.0)
        })
    }

    pub(super) fn strongest(&self, across: Range<usize>) -> f32 {
        // The bits of positive floats are in the order of their values, and compare with no branch.
        f32::from_bits(self.steps(across).map(f32::to_bits).fold(0, u32::max))
    }
}

#[inline(never)]
fn add_brightness(row: &[Pixel], levels: &mut Vec<u8>) {
    levels.extend(row.iter().map(|&pixel| {
        let pixel = u32::from_le_bytes(pixel);
        ((77 * (pixel & 0xFF) + 151 * (pixel >> 8 & 0xFF) + 28 * (pixel >> 16 & 0xFF)) >> 8) as u8
    }));
}
