//! Places where edges repeat both ways, found by autocorrelation in windows of several sizes.

use std::ops::RangeInclusive;

use super::edges::{BAND, Edges};
use crate::mines::screenshot::floats::greater;
use crate::mines::screenshot::grid::{Axis, Grid};

/// The pixels in a unit, for each size of window.
const SCALES: [usize; 4] = [1, 2, 4, 8];
/// A window's size, in units. `PITCHES` and `SHORTEST_EDGE` are in units too.
const WINDOW: usize = 128;
const PITCHES: RangeInclusive<usize> = 9..=26;
const SHORTEST_EDGE: usize = 3 * BAND;
/// Added to a profile's variance, so that a nearly flat one does not seem to repeat.
const NOISE: f32 = 0.001;
const LEAST_CORRELATION: f32 = 0.15;
/// The highest ratio of a cell's longer side to its shorter.
const MOST_OBLONG: f32 = 1.4;
const OBLONG_DISCOUNT: f32 = 0.7;

/// A pitch in pixels, and how well a profile repeats at it.
#[derive(Clone, Copy)]
struct Period {
    pitch: f32,
    strength: f32,
}

/// A rough grid for each window in which edges repeat, the most regular first. Only its pitch is
/// measured: its lines are not yet in place.
pub(super) fn seeds([vertical, horizontal]: &[Edges; 2]) -> Vec<Grid> {
    let mut seeds = Vec::new();
    for scale in SCALES {
        let xs = windows(vertical.length_across, scale);
        let ys = windows(horizontal.length_across, scale);
        let across = periods_in_each(vertical, &xs, &ys, scale);
        let down = periods_in_each(horizontal, &ys, &xs, scale);
        for (row, &y) in ys.iter().enumerate() {
            for (column, &x) in xs.iter().enumerate() {
                let pair =
                    best_pair(&across[row * xs.len() + column], &down[column * ys.len() + row]);
                if let Some((strength, [width, height])) = pair {
                    seeds.push((strength, Grid { columns: axis(x, width), rows: axis(y, height) }));
                }
            }
        }
    }
    // The bits of positive floats are in the same order as their values.
    let mut order: Vec<_> =
        seeds.iter().zip(0..).map(|(seed, at)| (seed.0.to_bits(), at)).collect();
    order.sort_unstable();
    order.into_iter().rev().map(|(_, at): (u32, usize)| seeds[at].1).collect()
}

fn axis((start, end): (usize, usize), pitch: f32) -> Axis {
    Axis { start: start as f32, pitch, count: ((end - start) as f32 / pitch) as usize }
}

/// The first and last pixels of windows that overlap by half or more.
fn windows(length: usize, scale: usize) -> Vec<(usize, usize)> {
    let size = (WINDOW * scale).min(length);
    let gaps = (2 * (length - size)).div_ceil(size);
    let start =
        |number: usize| ((length - size) as u64 * number as u64 / gaps.max(1) as u64) as usize;
    (0..=gaps).map(|number| (start(number), start(number) + size)).collect()
}

fn periods_in_each(
    edges: &Edges,
    across: &[(usize, usize)],
    along: &[(usize, usize)],
    scale: usize,
) -> Vec<Vec<Period>> {
    let mut found = Vec::new();
    for &(start, end) in along {
        let run = (SHORTEST_EDGE * scale) as f32;
        let profile = edges.profile(0..edges.length_across, start as f32..end as f32, run);
        let units: Vec<f32> =
            profile.chunks(scale).map(|unit| unit.iter().copied().fold(0.0, greater)).collect();
        found.extend(
            across.iter().map(|(start, end)| periods(&units[start / scale..end / scale], scale)),
        );
    }
    found
}

fn periods(profile: &[f32], scale: usize) -> Vec<Period> {
    let longest = (*PITCHES.end()).min(profile.len() * 2 / 5);
    // Smoothing lets a pitch that is not a whole number of units correlate too.
    let mut smooth: Vec<f32> = profile.windows(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
    if longest < *PITCHES.start() {
        return Vec::new();
    }
    let mean = smooth.iter().sum::<f32>() / smooth.len() as f32;
    for value in &mut smooth {
        *value -= mean;
    }
    let covariance = |lag: usize| {
        let products = smooth.iter().zip(&smooth[lag..]).map(|(a, b)| a * b);
        products.sum::<f32>() / (smooth.len() - lag) as f32
    };
    let variance = covariance(0) + NOISE;
    let correlations: Vec<f32> = (0..=longest + 1).map(|lag| covariance(lag) / variance).collect();

    let mut found = Vec::new();
    for lag in *PITCHES.start()..=longest {
        let [before, peak, after] = [lag - 1, lag, lag + 1].map(|lag| correlations[lag]);
        // What repeats at half this pitch repeats at this one too, and so does a slope.
        let at_half = correlations[lag / 2].min(correlations[lag.div_ceil(2)]);
        let strength = peak - at_half.max(0.0) / 2.0;
        if peak > before && peak >= after && strength > LEAST_CORRELATION {
            let offset = (after - before) / (2.0 * (2.0 * peak - before - after));
            found.push(Period { pitch: (lag as f32 + offset) * scale as f32, strength });
        }
    }
    found
}

/// The strength, width and height of the likeliest cell.
fn best_pair(across: &[Period], down: &[Period]) -> Option<(f32, [f32; 2])> {
    const NEARLY_SQUARE: f32 = 1.06;
    let mut best = None;
    for x in across {
        for y in down {
            let ratio = (x.pitch / y.pitch).max(y.pitch / x.pitch);
            let discount = if ratio < NEARLY_SQUARE { 1.0 } else { OBLONG_DISCOUNT };
            let strength = x.strength.min(y.strength) * discount;
            if ratio < MOST_OBLONG && best.is_none_or(|(best, _)| strength > best) {
                best = Some((strength, [x.pitch, y.pitch]));
            }
        }
    }
    best
}
