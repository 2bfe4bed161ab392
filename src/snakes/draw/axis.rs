//! Round numbers for the axes of a chart.

use crate::message::english::grouped;

/// A place on an axis, with its label.
pub(super) struct Tick {
    pub(super) value: f64,
    pub(super) label: String,
}

/// Percentages from 0, up to the first that is at least `highest`. Their values are chances.
pub(super) fn chance_ticks(highest: f64) -> Vec<Tick> {
    const MOST_STEPS: f64 = 5.0;
    // Rounding must not take the axis past 100%, and a step must not vanish.
    let highest_percent = (100.0 * highest).clamp(1e-290, 100.0);
    let step = round_step(highest_percent / MOST_STEPS);
    let decimals = (0..4).find(|&decimals| step * libm::exp10(decimals as f64) > 0.99);
    let steps = (highest_percent / step).ceil() as u32;
    let tick = |index: u32| {
        let percent = step * f64::from(index);
        let label = match decimals {
            _ if index == 0 => "0%".into(),
            Some(decimals) => format!("{percent:.decimals$}%"),
            None => format!("{percent:.1e}%"),
        };
        Tick { value: percent / 100.0, label }
    };
    (0..=steps).map(tick).collect()
}

/// Whole numbers from `first` to `last`, few enough for their labels to fit in `letters`.
pub(super) fn turn_ticks(first: usize, last: usize, letters: f64) -> Vec<Tick> {
    let label_letters = grouped(last as u64).len() as f64 + 2.5;
    let least_step = (last + 1 - first) as f64 * label_letters / letters;
    let step = round_step(least_step.max(1.0)).round() as usize;
    let turns = (first.next_multiple_of(step)..=last).step_by(step);
    turns.map(|turn| Tick { value: turn as f64, label: grouped(turn as u64) }).collect()
}

/// The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = libm::exp10(libm::log10(least).floor());
    let steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}
