//! A small convolutional network that names the glyph in a cell. `training/train.py` makes its
//! weights, from cells that it draws itself, and must agree with the layers and features here.

use crate::mines::screenshot::floats::greater;
use crate::mines::screenshot::picture::{Colour, brightness};

/// A cell is sampled this many times each way.
pub(super) const WINDOW: usize = 24;
pub(super) const CLASSES: usize = 17;

/// Each convolution's kernel, stride and outputs.
const LAYERS: [(usize, usize, usize); 5] =
    [(4, 2, 16), (3, 2, 32), (3, 1, 48), (3, 1, 80), (1, 1, CLASSES)];
const CHANNELS: usize = 4;
/// For each layer, a scale as a float, and then signed bytes: a row for each input, and the biases.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");
/// The rows and columns of the window whose ink sets the contrast.
const MIDDLE: std::ops::Range<usize> = 5..19;
const CONTRAST_FLOOR: f32 = 12.0;
const FEATURE_LIMIT: f32 = 1.5;

pub(super) struct Network {
    weights: Vec<Vec<f32>>,
}

/// How each sample differs from the background: in all, in brightness and in two hues.
pub(super) struct Features {
    values: Vec<f32>,
    /// The largest difference in the middle, in levels of 255.
    pub(super) contrast: f32,
}

impl Features {
    pub(super) fn of(window: &[Colour]) -> Self {
        let background = [0, 1, 2].map(|channel| median(window, channel));
        let mut values = Vec::with_capacity(window.len() * CHANNELS);
        let mut contrast = 0.0f32;
        for (index, colour) in window.iter().enumerate() {
            let change = [0, 1, 2].map(|channel| colour[channel] - background[channel]);
            let light = brightness(change);
            let redness = 0.6 * (change[0] - light);
            let blueness = 0.4 * (change[2] - light);
            let ink = (light * light + redness * redness + blueness * blueness).sqrt();
            if MIDDLE.contains(&(index / WINDOW)) && MIDDLE.contains(&(index % WINDOW)) {
                contrast = greater(contrast, ink);
            }
            values.extend([ink, light, redness, blueness]);
        }
        for value in &mut values {
            *value = (*value / (contrast + CONTRAST_FLOOR)).clamp(-FEATURE_LIMIT, FEATURE_LIMIT);
        }
        Self { values, contrast }
    }
}

fn median(window: &[Colour], channel: usize) -> f32 {
    let mut counts = [0; 256];
    for colour in window {
        counts[usize::from((colour[channel] + 0.5) as u8)] += 1;
    }
    let mut below = 0;
    let is_past_half = |count: &usize| {
        below += count;
        below > window.len() / 2
    };
    counts.iter().position(is_past_half).unwrap_or(0) as f32
}

impl Network {
    pub(super) fn new() -> Self {
        let mut bytes = WEIGHTS;
        let mut inputs = CHANNELS;
        let mut weights = Vec::new();
        for (kernel, _, outputs) in LAYERS {
            let (scale, rest) = bytes.split_first_chunk().expect("each layer has a scale");
            let (layer, rest) = rest.split_at((kernel * kernel * inputs + 1) * outputs);
            let scale = f32::from_le_bytes(*scale);
            weights.push(layer.iter().map(|&byte| f32::from(byte as i8) * scale).collect());
            bytes = rest;
            inputs = outputs;
        }
        Self { weights }
    }

    /// The chance of each class.
    pub(super) fn chances(&self, features: &Features) -> [f32; CLASSES] {
        let first =
            convolve::<{ LAYERS[0].2 }>(&features.values, CHANNELS, LAYERS[0], &self.weights[0]);
        let second = self.layer::<{ LAYERS[1].2 }>(1, first);
        let third = self.layer::<{ LAYERS[2].2 }>(2, second);
        let fourth = self.layer::<{ LAYERS[3].2 }>(3, third);
        let scores = self.layer::<CLASSES>(4, fourth);
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; CLASSES] = std::array::from_fn(|class| libm::expf(scores[class] - highest));
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    /// Rectifies the outputs of the layer before, and convolves them.
    fn layer<const OUTPUTS: usize>(&self, number: usize, mut given: Vec<f32>) -> Vec<f32> {
        for value in &mut given {
            *value = greater(*value, 0.0);
        }
        convolve::<OUTPUTS>(&given, LAYERS[number - 1].2, LAYERS[number], &self.weights[number])
    }
}

/// `given` is a square by rows, with `inputs` values at each place. With `OUTPUTS` a constant, the
/// sums stay in registers.
fn convolve<const OUTPUTS: usize>(
    given: &[f32],
    inputs: usize,
    (kernel, stride, _): (usize, usize, usize),
    weights: &[f32],
) -> Vec<f32> {
    let side = (given.len() / inputs).isqrt();
    let (rows, _) = weights.as_chunks::<OUTPUTS>();
    let (biases, rows) = rows.split_last().expect("each layer has biases");
    let mut result = Vec::new();
    for top in (0..=side - kernel).step_by(stride) {
        for left in (0..=side - kernel).step_by(stride) {
            let mut sums = *biases;
            for (y, rows) in (top..).zip(rows.chunks(kernel * inputs)) {
                for (&value, row) in given[(y * side + left) * inputs..].iter().zip(rows) {
                    for (sum, weight) in sums.iter_mut().zip(row) {
                        *sum += value * weight;
                    }
                }
            }
            result.extend(sums);
        }
    }
    result
}
