//! Conjugate residuals (GCR) for x = b + Gx, where the caller chooses each step and applies G to it.

use crate::budget::Meter;
use crate::message::Result;

/// How far one search shrinks the residual, at most. Rounding would spoil much more.
const MOST_GAIN: f64 = 1e-9;

pub(super) struct Search {
    residual: Vec<f64>,
    first_length: f64,
    directions: Vec<Direction>,
}

struct Direction {
    step: Vec<f64>,
    /// The part of step - G step that is new, scaled to length 1.
    image: Vec<f64>,
    /// That part's length before scaling.
    length: f64,
    /// How much of each earlier image was taken out to leave it.
    overlaps: Vec<f64>,
    /// How much of the image was taken out of the residual.
    taken: f64,
}

impl Search {
    /// Begins at x = 0, where the `residual` is b.
    pub(super) fn new(residual: Vec<f64>) -> Self {
        Self { first_length: length(&residual), residual, directions: Vec::new() }
    }

    pub(super) fn residual(&self) -> &[f64] {
        &self.residual
    }

    pub(super) fn directions(&self) -> usize {
        self.directions.len()
    }

    /// Whether no entry of the residual is above `goal`, or it has shrunk as far as it safely can.
    pub(super) fn is_done(&self, goal: f64) -> bool {
        self.residual.iter().all(|entry| entry.abs() <= goal)
            || length(&self.residual) <= MOST_GAIN * self.first_length
    }

    /// Adds a `step` that G maps to `mapped`, unless the earlier steps already span it.
    pub(super) fn widen(
        &mut self,
        step: Vec<f64>,
        mapped: Vec<f64>,
        meter: &mut Meter,
    ) -> Result<bool> {
        let mut image: Vec<f64> =
            mapped.into_iter().zip(&step).map(|(mapped, step)| step - mapped).collect();
        let mut overlaps = Vec::new();
        for earlier in &self.directions {
            meter.spend(2 * image.len())?;
            let overlap = dot(&image, &earlier.image);
            add_multiple(&mut image, -overlap, &earlier.image);
            overlaps.push(overlap);
        }
        let length = length(&image);
        if !length.is_normal() {
            return Ok(false);
        }
        for entry in &mut image {
            *entry /= length;
        }
        let taken = dot(&self.residual, &image);
        add_multiple(&mut self.residual, -taken, &image);
        self.directions.push(Direction { step, image, length, overlaps, taken });
        Ok(true)
    }

    /// The blend of the steps that leaves the residual. Working it out once, from the last step
    /// back, spares taking each overlap out of the steps as well.
    pub(super) fn into_solution(mut self) -> Vec<f64> {
        let mut solution = vec![0.0; self.residual.len()];
        while let Some(last) = self.directions.pop() {
            let share = last.taken / last.length;
            add_multiple(&mut solution, share, &last.step);
            for (earlier, overlap) in self.directions.iter_mut().zip(last.overlaps) {
                earlier.taken -= share * overlap;
            }
        }
        solution
    }
}

fn length(vector: &[f64]) -> f64 {
    dot(vector, vector).sqrt()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    let (a_blocks, a_rest) = a.as_chunks::<8>();
    let (b_blocks, b_rest) = b.as_chunks::<8>();
    // Separate sums, so that the additions need not wait for each other.
    let mut sums = [0.0; 8];
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum += a[lane] * b[lane];
        }
    }
    sums.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).sum()
}

pub(super) fn add_multiple(sum: &mut [f64], factor: f64, other: &[f64]) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum += factor * other;
    }
}
