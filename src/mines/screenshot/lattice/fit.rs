//! Moving a grid's lines onto the picture's, to a fraction of a pixel.

use std::array::from_fn;
use std::f32::consts::TAU;

use super::edges::Edges;
use super::outline::Outline;
use crate::mines::screenshot::grid::{Axis, Grid};

/// The shortest edge that counts, in cells: longer than most glyphs, and shorter than a tile.
const RUN: f32 = 0.72;
/// This much of the first and last cells is left out, as a frame's edges would pull the lines.
const MARGIN: f32 = 0.3;
/// The pitches tried move the last line by up to this many cells, in `TRIES` steps each way.
const REACH: f32 = 0.4;
const TRIES: i32 = 10;
/// Thin lines put much of their power in the harmonics, which also fix the pitch more sharply.
const HARMONICS: usize = 4;
/// Edges further than this from a line, in cells, are taken for the strokes of glyphs.
const LINE_ZONE: f32 = 0.3;
/// A seed whose squares have a lower mean score is tried at `SHIFTS` places each way.
const WELL_OUTLINED: f32 = 0.1;
const SHIFTS: usize = 6;

/// For a grid of which only the pitch is known.
pub(super) fn placed(edges: &[Edges; 2], seed: Grid) -> Grid {
    let grid = fit_both(edges, seed, 0.5);
    if mean_score(edges, grid) >= WELL_OUTLINED {
        return grid;
    }
    // Where the lines are faint, the digits' strokes outweigh them.
    let shifted = |axis: Axis, step: usize| {
        let first = if axis.start < 0.0 { 0.5 } else { 0.0 };
        let start = axis.at(first + step as f32 / SHIFTS as f32);
        Axis { start, count: axis.count.saturating_sub(1).max(2), ..axis }
    };
    let tries = (0..SHIFTS * SHIFTS).map(|number| Grid {
        columns: shifted(grid.columns, number % SHIFTS),
        rows: shifted(grid.rows, number / SHIFTS),
    });
    let scored = tries.map(|grid| (mean_score(edges, grid), grid));
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(grid, |(_, best)| fitted(edges, best))
}

/// For a grid whose lines are nearly in place.
pub(super) fn fitted(edges: &[Edges; 2], grid: Grid) -> Grid {
    fit_both(edges, grid, LINE_ZONE)
}

fn mean_score(edges: &[Edges; 2], grid: Grid) -> f32 {
    let outlines = Outline::of_each_cell(edges, grid);
    outlines.iter().map(|outline| outline.score()).sum::<f32>() / outlines.len() as f32
}

fn fit_both([vertical, horizontal]: &[Edges; 2], grid: Grid, zone: f32) -> Grid {
    Grid {
        columns: fit(vertical, grid.columns, grid.rows, zone),
        rows: fit(horizontal, grid.rows, grid.columns, zone),
    }
}

/// Only the edges within `zone` cells of the lines of `axis` count.
fn fit(edges: &Edges, axis: Axis, other: Axis, zone: f32) -> Axis {
    let pixels = edges.pixels(axis.at(MARGIN)..axis.at(axis.count as f32 - MARGIN));
    let mut profile = edges.profile(pixels.clone(), other.start..other.end(), RUN * other.pitch);
    for (value, pixel) in profile.iter_mut().zip(pixels.clone()) {
        let place = (pixel as f32 + 0.5 - axis.start) / axis.pitch;
        if (place - place.round()).abs() > zone {
            *value = 0.0;
        }
    }
    let mean = profile.iter().sum::<f32>() / profile.len().max(1) as f32;
    for value in &mut profile {
        *value -= mean;
    }

    let mut best = (0.0, axis.pitch);
    for step in -TRIES..=TRIES {
        let pitch = axis.pitch * (1.0 + REACH * step as f32 / TRIES as f32 / axis.count as f32);
        let (cosines, sines) = harmonics(&profile, pitch);
        let power: f32 = cosines.iter().chain(&sines).map(|part| part * part).sum();
        if power > best.0 {
            best = (power, pitch);
        }
    }
    let (_, pitch) = best;

    // The crest of the first harmonic is the middle of the bevels, gap or line between two cells.
    let ([cosine, ..], [sine, ..]) = harmonics(&profile, pitch);
    let line = pixels.start as f32 + 0.5 + libm::atan2f(sine, cosine) / TAU * pitch;
    let start = line + ((axis.start - line) / pitch).round() * pitch;
    Axis { start, pitch, ..axis }
}

/// The Fourier coefficients of `profile` at `period` and its harmonics: their cosines and sines.
fn harmonics(profile: &[f32], period: f32) -> ([f32; HARMONICS], [f32; HARMONICS]) {
    let turns: [f32; HARMONICS] = from_fn(|at| TAU * (at + 1) as f32 / period);
    let turn_cosines = turns.map(libm::cosf);
    let turn_sines = turns.map(libm::sinf);
    let mut cosines = [0.0; HARMONICS];
    let mut sines = [0.0; HARMONICS];
    // Horner's rule, in complex numbers.
    for value in profile.iter().rev() {
        (cosines, sines) = (
            from_fn(|at| cosines[at] * turn_cosines[at] + (value - sines[at] * turn_sines[at])),
            from_fn(|at| sines[at] * turn_cosines[at] + cosines[at] * turn_sines[at]),
        );
    }
    (cosines, sines)
}
