//! Whether a pointer leaves enough of a cell in view to show that it has no flag.

use super::grid::Grid;
use super::picture::{Colour, Picture};

const SAMPLES_A_SIDE: usize = 16;
/// A flag's ink differs from a bare tile by this much, and a bare part by less than `BARE`, in levels
/// of 255.
const INK: f32 = 50.0;
const BARE: f32 = 12.0;
/// The share of a flag's ink that must be missing.
const LEAST_MISSING: f32 = 0.12;

/// Whether the cell at `index` shows the `bare` cell's tile where each of the `flags` has ink.
pub(super) fn is_ruled_out(
    picture: &Picture,
    grid: Grid,
    index: usize,
    bare: usize,
    flags: &[usize],
) -> bool {
    let sampler = picture.sampler(grid.rows.pitch / 24.0);
    let colour = |cell: usize, sample: usize| -> Colour {
        let share = |step: usize| 0.2 + 0.6 * (step as f32 + 0.5) / SAMPLES_A_SIDE as f32;
        let across = share(sample % SAMPLES_A_SIDE);
        let (x, y) = grid.point(grid.cell(cell), across, share(sample / SAMPLES_A_SIDE));
        sampler.at(x, y)
    };
    let change = |cell: usize, sample: usize| {
        let levels = colour(cell, sample).into_iter().zip(colour(bare, sample));
        levels.map(|(this, that)| (this - that).abs()).fold(0.0, f32::max)
    };
    let is_ink = |&sample: &usize| flags.iter().all(|&flag| change(flag, sample) > INK);
    let ink: Vec<usize> = (0..SAMPLES_A_SIDE * SAMPLES_A_SIDE).filter(is_ink).collect();
    let missing = ink.iter().filter(|&&sample| change(index, sample) < BARE).count();
    !flags.is_empty() && missing as f32 > LEAST_MISSING * ink.len() as f32
}
