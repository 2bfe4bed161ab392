//! A sweep that skips the squares whose values nothing asks for.
//!
//! With no rewards, a plain square's value is a fixed blend of the landings ahead of it. So a
//! stretch of them is one linear map, which depends only on its length.

use std::ops::Range;

use super::BLOCK;
use super::arithmetic::Reals;
use super::factor::{Factor, Term};
use super::sweep::WINDOW;
use crate::budget::Meter;
use crate::message::Result;

/// A scale this near to 1 is 1 but for rounding.
const ROUNDING: f64 = 1e-15;

/// The values of landing on some consecutive squares, lowest first.
type Window = [f64; WINDOW];

pub(super) struct SparseSweep {
    /// Ascending.
    stops: Vec<Stop>,
    /// For each length of a stretch, the matrix that takes the window above it to the window below.
    maps: Vec<[Window; WINDOW]>,
}

/// A square that is not plain, or whose value is needed, with what the factor holds for it.
struct Stop {
    square: u32,
    source: u32,
    scale: f64,
}

impl SparseSweep {
    /// `None` if the die is too large for the window, or the stops too many to gain anything.
    pub(super) fn new(factor: &Factor<Reals<f64>>) -> Option<Self> {
        let chances = factor.chances_by_roll()?;
        let is_stop = stop_mask(factor);
        let count = is_stop.iter().filter(|&&is_stop| is_stop).count();
        if 3 * count > is_stop.len() {
            return None;
        }
        let stop = |square: usize| Stop {
            square: square as u32,
            source: factor.sources[square],
            scale: factor.scales[square],
        };
        let mut stops = Vec::with_capacity(count);
        stops.extend((0..factor.scales.len()).filter(|&square| is_stop[square]).map(stop));

        let step_down = |ahead: Window| -> Window {
            let value = chances.iter().zip(ahead).map(|(chance, landing)| chance * landing).sum();
            std::array::from_fn(|place| if place == 0 { value } else { ahead[place - 1] })
        };
        let unit = |one: usize| std::array::from_fn(|place| f64::from(place == one));
        let identity: [Window; WINDOW] = std::array::from_fn(unit);
        let maps = std::iter::successors(Some(identity), |map| Some(map.map(step_down)));
        Some(Self { stops, maps: maps.take(BLOCK as usize + 1).collect() })
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.stops[..]) + size_of_val(&self.maps[..])
    }

    /// As [`Factor::sweep_with`] with no rewards, but sure to fill in only the jumps' destinations.
    pub(super) fn sweep(
        &self,
        factor: &Factor<Reals<f64>>,
        below: &[Term<f64>],
        values: &mut [f64],
        meter: &mut Meter,
    ) -> Result<()> {
        let mut stops = self.stops.iter().rev().peekable();
        let run = |squares: Range<usize>, above: &mut &[_], values: &mut [f64]| {
            let mut ahead = factor.landings_from(squares.end, values);
            let mut done = squares.end;
            while stops.next_if(|stop| stop.square as usize >= squares.end).is_some() {}
            while let Some(stop) = stops.next_if(|stop| stop.square as usize >= squares.start) {
                let square = stop.square as usize;
                ahead = self.skip_plain_squares(done - square, ahead);
                values[square] = factor.add_terms(ahead[0], square, above, values) * stop.scale;
                ahead[0] = values[stop.source as usize];
                done = square;
            }
        };
        factor.sweep_by_runs(|_| 0.0, run, below, values, meter)
    }

    #[inline]
    fn skip_plain_squares(&self, length: usize, ahead: Window) -> Window {
        let map = &self.maps[length];
        let mut below = [-0.0; WINDOW];
        // The lowest landing is the last to be known, so it is added last.
        for from in (0..WINDOW).rev() {
            for (sum, share) in below.iter_mut().zip(&map[from]) {
                *sum += share * ahead[from];
            }
        }
        below
    }
}

/// For each square, whether it is a [`Stop`]. A window's worth of entries follow the last square.
fn stop_mask(factor: &Factor<Reals<f64>>) -> Vec<bool> {
    let chain = factor.chain;
    let mut is_stop: Vec<bool> =
        factor.scales.iter().map(|scale| (scale - 1.0).abs() > ROUNDING).collect();
    is_stop.extend([false; WINDOW]);
    for (from, to) in chain.game.jumps().iter() {
        is_stop[from as usize] = true;
        is_stop[to as usize] = true;
    }
    for term in &factor.above {
        is_stop[term.row as usize] = true;
        is_stop[term.column as usize] = true;
    }
    for term in &factor.below {
        is_stop[term.column as usize] = true;
    }
    // Where a run ends, the sweep goes on from the window that it has left in the values.
    let block_starts = (0..chain.last()).step_by(BLOCK as usize);
    for end in block_starts.chain([chain.ordinary_squares().start]) {
        is_stop[end as usize..][..WINDOW].fill(true);
    }
    is_stop
}
