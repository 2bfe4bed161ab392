//! The generalised conjugate residual method (GCR) for x = b + Gx, where the caller chooses each
//! step and applies G to it.

use crate::budget::Meter;
use crate::message::Result;

/// A search stops once the residual is this share of its first length. Below that, rounding spoils
/// it.
const RESIDUAL_FLOOR: f64 = 1e-9;

pub(super) struct Gcr {
    residual: Vec<f64>,
    first_length: f64,
    directions: Vec<Direction>,
}

struct Direction {
    step: Vec<f64>,
    /// The part of step - G step that is orthogonal to the earlier images, scaled to length 1.
    image: Vec<f64>,
    /// The length of `image` before scaling.
    length: f64,
    /// The multiple of each earlier image that was subtracted to make `image` orthogonal.
    projections: Vec<f64>,
    /// The multiple of `image` that was subtracted from the residual.
    coefficient: f64,
}

impl Gcr {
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
            || length(&self.residual) <= RESIDUAL_FLOOR * self.first_length
    }

    /// Adds a `step` that G maps to `mapped`. Gives false if the earlier steps already span it.
    pub(super) fn add_direction(
        &mut self,
        step: Vec<f64>,
        mapped: Vec<f64>,
        meter: &mut Meter,
    ) -> Result<bool> {
        let mut image: Vec<f64> =
            mapped.into_iter().zip(&step).map(|(mapped, step)| step - mapped).collect();
        let mut projections = Vec::new();
        for earlier in &self.directions {
            meter.spend(2 * image.len())?;
            let projection = dot(&image, &earlier.image);
            add_multiple(&mut image, -projection, &earlier.image);
            projections.push(projection);
        }
        let length = length(&image);
        if !length.is_normal() {
            return Ok(false);
        }
        for entry in &mut image {
            *entry /= length;
        }
        let coefficient = dot(&self.residual, &image);
        add_multiple(&mut self.residual, -coefficient, &image);
        self.directions.push(Direction { step, image, length, projections, coefficient });
        Ok(true)
    }

    /// The combination of the steps that has the present residual. Back-substituting once, from the
    /// last step, spares orthogonalising the steps as well as their images.
    pub(super) fn into_solution(mut self) -> Vec<f64> {
        let mut solution = vec![0.0; self.residual.len()];
        while let Some(last) = self.directions.pop() {
            let share = last.coefficient / last.length;
            add_multiple(&mut solution, share, &last.step);
            for (earlier, projection) in self.directions.iter_mut().zip(last.projections) {
                earlier.coefficient -= share * projection;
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
