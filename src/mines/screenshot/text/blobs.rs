//! Connected patches of ink round a board: its characters, among other things.

use std::ops::Range;

use crate::mines::screenshot::floats::quantile;
use crate::mines::screenshot::grid::{Axis, Grid};
use crate::mines::screenshot::picture::{Colour, Picture, brightness};

/// How far from the board to look, in cells.
const REACH: f32 = 6.0;
/// The picture is sampled more coarsely where a cell has over this many pixels a side.
const FINEST_PITCH: f32 = 72.0;
/// The radius of the square whose mean is a sample's background, and the tallest blob, in cells.
const BACKGROUND_RADIUS: f32 = 0.6;
const TALLEST: f32 = 1.8;
/// Ink differs from its background by this much, in levels of 255.
const LEAST_CONTRAST: f32 = 24.0;
/// A patch is split into its characters at this share of its greatest contrast.
const EDGE_OF_INK: f32 = 0.42;
/// The share of the network's window that a character's height fills.
const HEIGHT_IN_WINDOW: f32 = 0.6;

/// The box round a patch, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blob {
    pub(super) left: f32,
    pub(super) right: f32,
    pub(super) top: f32,
    pub(super) bottom: f32,
    /// Whether the ink is lighter than its background.
    pub(super) is_light: bool,
    /// The share of the box that is ink.
    pub(super) filled: f32,
    /// The brightness of the background.
    pub(super) paper: f32,
    /// How far its strongest ink is from that.
    pub(super) contrast: f32,
}

impl Blob {
    pub(super) fn width(&self) -> f32 {
        self.right - self.left
    }

    pub(super) fn height(&self) -> f32 {
        self.bottom - self.top
    }

    /// The space between the two, from side to side.
    pub(super) fn gap(&self, other: &Self) -> f32 {
        (other.left - self.right).max(self.left - other.right)
    }

    /// Whether `other` is in the same ink, and would fit in the same line of text.
    pub(super) fn is_beside(&self, other: &Self) -> bool {
        let slack = self.height() / 3.0;
        self.is_light == other.is_light
            && other.contrast > EDGE_OF_INK * self.contrast
            && other.top >= self.top - slack
            && other.bottom <= self.bottom + slack
    }

    /// The grey at a point of a square, from 0 to 1 each way, that shows this blob and no neighbour.
    pub(super) fn alone(&self, picture: &Picture, across: f32, down: f32) -> Colour {
        const BLUR: f32 = 0.8;
        let side = self.height() / HEIGHT_IN_WINDOW;
        let x = (self.left + self.right) / 2.0 + (across - 0.5) * side;
        let y = (self.top + self.bottom) / 2.0 + (down - 0.5) * side;
        let is_inside = (self.left - BLUR..self.right + BLUR).contains(&x)
            && (self.top - BLUR..self.bottom + BLUR).contains(&y);
        let level = brightness(picture.sampler(side / 24.0).at(x, y));
        [if is_inside && (level > self.paper) == self.is_light { level } else { self.paper }; 3]
    }
}

/// The blobs near `grid` and outside it. One that the picture's edge may cut is left out.
pub(super) fn around(picture: &Picture, grid: Grid) -> Vec<Blob> {
    let area = Area::around(picture, grid);
    let means = area.means((BACKGROUND_RADIUS * grid.rows.pitch / area.step) as usize);
    let mut blobs = Vec::new();
    for sign in [1.0, -1.0] {
        let contrast = |index: usize| sign * (area.levels[index] - means[index]);
        let mut is_ink: Vec<bool> =
            (0..means.len()).map(|it| contrast(it) > LEAST_CONTRAST).collect();
        for first in 0..means.len() {
            let patch = area.take_patch(first, &mut is_ink);
            let (columns, rows) = area.bounds(&patch);
            let is_cut = columns.start == 0 || columns.end == area.width;
            if patch.is_empty()
                || is_cut
                || rows.len() as f32 * area.step > TALLEST * grid.rows.pitch
            {
                continue;
            }
            let Some(paper) = area.level_round(columns, rows) else { continue };
            let ink = |index: usize| sign * (area.levels[index] - paper);
            let edge = EDGE_OF_INK * patch.iter().map(|&it| ink(it)).fold(0.0, f32::max);
            for &index in &patch {
                is_ink[index] = ink(index) > edge;
            }
            for &first in &patch {
                let part = area.take_patch(first, &mut is_ink);
                blobs.extend((!part.is_empty()).then(|| area.blob(&part, sign > 0.0, paper)));
            }
        }
    }
    blobs.retain(|blob| !(grid.columns.holds(blob.left) && grid.rows.holds(blob.top)));
    blobs
}

/// The brightness of a rectangle of the picture, sampled `step` pixels apart.
struct Area {
    left: f32,
    top: f32,
    step: f32,
    width: usize,
    levels: Vec<f32>,
}

impl Area {
    fn around(picture: &Picture, grid: Grid) -> Self {
        let step = (grid.rows.pitch / FINEST_PITCH).ceil();
        let span = |axis: Axis, length: usize| {
            let start = axis.at(-REACH).max(0.0).floor();
            let end = axis.at(axis.count as f32 + REACH).min(length as f32);
            (start, ((end - start) / step) as usize)
        };
        let (left, width) = span(grid.columns, picture.width());
        let (top, height) = span(grid.rows, picture.height());
        let sampler = picture.sampler(step / 2.0);
        let place = |start: f32, index: usize| start + (index as f32 + 0.5) * step;
        let columns: Vec<_> = (0..width).map(|x| sampler.column(place(left, x))).collect();
        let mut levels = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = sampler.row(place(top, y));
            levels.extend(columns.iter().map(|&column| brightness(sampler.colour(column, row))));
        }
        Self { left, top, step, width, levels }
    }

    fn height(&self) -> usize {
        self.levels.len() / self.width
    }

    /// The mean of the square round each sample.
    fn means(&self, radius: usize) -> Vec<f32> {
        // Each pass takes the mean along the rows, and turns the rows into columns.
        let pass = |levels: &[f32], width: usize| {
            let height = levels.len() / width;
            let mut turned = vec![0.0; levels.len()];
            let mut sums = vec![0.0; width + 1];
            for (y, row) in levels.chunks(width).enumerate() {
                for (x, level) in row.iter().enumerate() {
                    sums[x + 1] = sums[x] + level;
                }
                for x in 0..width {
                    let near = x.saturating_sub(radius)..width.min(x + radius + 1);
                    turned[x * height + y] =
                        (sums[near.end] - sums[near.start]) / near.len() as f32;
                }
            }
            turned
        };
        pass(&pass(&self.levels, self.width), self.height())
    }

    /// The samples of ink that are joined to `first`, which are then ink no more.
    fn take_patch(&self, first: usize, is_ink: &mut [bool]) -> Vec<usize> {
        let mut patch = Vec::from_iter(std::mem::take(&mut is_ink[first]).then_some(first));
        let mut next = 0;
        while let Some(&index) = patch.get(next) {
            let near = |at: usize, length: usize| at.saturating_sub(1)..length.min(at + 2);
            for y in near(index / self.width, self.height()) {
                let row = near(index % self.width, self.width).map(|x| y * self.width + x);
                patch.extend(row.filter(|&other| std::mem::take(&mut is_ink[other])));
            }
            next += 1;
        }
        patch
    }

    /// The columns and the rows of a patch.
    fn bounds(&self, patch: &[usize]) -> (Range<usize>, Range<usize>) {
        let span = |place: &dyn Fn(&usize) -> usize| {
            patch.iter().map(place).min().unwrap_or(0)
                ..patch.iter().map(place).max().unwrap_or(0) + 1
        };
        (span(&|index| index % self.width), span(&|index| index / self.width))
    }

    /// The median of the rows just above and below a box. `None` if either is outside the area.
    fn level_round(&self, columns: Range<usize>, rows: Range<usize>) -> Option<f32> {
        let row = |y: usize| self.levels.chunks(self.width).nth(y).map(|row| &row[columns.clone()]);
        quantile([row(rows.start.checked_sub(2)?)?, row(rows.end + 1)?].concat(), 0.5)
    }

    fn blob(&self, patch: &[usize], is_light: bool, paper: f32) -> Blob {
        let (columns, rows) = self.bounds(patch);
        Blob {
            left: self.left + columns.start as f32 * self.step,
            right: self.left + columns.end as f32 * self.step,
            top: self.top + rows.start as f32 * self.step,
            bottom: self.top + rows.end as f32 * self.step,
            is_light,
            filled: patch.len() as f32 / (columns.len() * rows.len()) as f32,
            paper,
            contrast: patch.iter().map(|&it| (self.levels[it] - paper).abs()).fold(0.0, f32::max),
        }
    }
}
