//! The bars of a chart and their axes. Colours are attributes rather than a style sheet, which
//! would leak into a page that holds the chart, and which that page could not easily override.

use std::ops::RangeInclusive;

use crate::message::english::grouped;
use crate::svg::{Extent, Svg};

/// The chart's size. It is small, so that its text can still be read when it is as narrow as a
/// phone.
pub(super) const SIZE: Extent = Extent { width: 420.0, height: 320.0 };
const TOP: f64 = 58.0;
const BOTTOM: f64 = 246.0;
const RIGHT: f64 = SIZE.width - 18.0;
/// A generous width of a digit.
const LETTER_WIDTH: f64 = 8.2;
const INK: &str = "#2b2620";

/// A run of turns, with the chance of ending in it.
pub(super) type Bar = (RangeInclusive<usize>, f64);

/// Where turns and chances lie in the picture.
pub(super) struct Plot {
    turns: RangeInclusive<usize>,
    chance_ticks: Vec<Tick>,
    left: f64,
}

impl Plot {
    /// A plot that just holds `bars`. With none, it has room for any chance in the first ten turns.
    pub(super) fn around(bars: &[Bar]) -> Self {
        let first = bars.first().map_or(0, |(turns, _)| *turns.start());
        let last = bars.last().map_or(10, |(turns, _)| *turns.end());
        // The axis starts at 0 unless that would squeeze the bars into a corner.
        let first = if 2 * first <= last.max(20) { 0 } else { first };
        let highest = bars.iter().map(|&(_, chance)| chance).reduce(f64::max);
        let chance_ticks = chance_ticks(highest.unwrap_or(1.0));
        let letters = chance_ticks.iter().map(|tick| tick.label.len()).max().unwrap_or(0);
        Self { turns: first..=last, chance_ticks, left: 36.0 + LETTER_WIDTH * letters as f64 }
    }

    fn x(&self, turn: f64) -> f64 {
        let start = *self.turns.start() as f64 - 0.5;
        let end = *self.turns.end() as f64 + 0.5;
        self.left + (RIGHT - self.left) * (turn - start) / (end - start)
    }

    fn y(&self, chance: f64) -> f64 {
        let highest = self.chance_ticks.last().map_or(1.0, |tick| tick.value);
        BOTTOM - (BOTTOM - TOP) * (chance / highest)
    }

    pub(super) fn paint_chance_axis(&self, svg: &mut Svg, name: &str) {
        let left = self.left;
        for Tick { value, label } in &self.chance_ticks {
            let y = self.y(*value);
            svg.add(format_args!(
                r##"<path class="grid" d="M{left:.1} {y:.1}H{RIGHT}" stroke="#ddd6c8"/>"##
            ));
            svg.text(left - 6.0, y + 5.0, &text_attributes("tick", "end"), label);
        }
        svg.begin_group(format_args!("translate(17 {}) rotate(-90)", (TOP + BOTTOM) / 2.0));
        svg.text(0, 0, &text_attributes("axis-name", "middle"), name);
        svg.end_group();
    }

    pub(super) fn paint_turn_axis(&self, svg: &mut Svg, name: &str) {
        let left = self.left;
        let mut lines = format!("M{left:.1} {TOP}V{BOTTOM}H{RIGHT}");
        let letters = (RIGHT - left) / LETTER_WIDTH;
        for Tick { value, label } in turn_ticks(*self.turns.start(), *self.turns.end(), letters) {
            let x = self.x(value);
            let half_label = LETTER_WIDTH * label.len() as f64 / 2.0;
            lines += &format!("M{x:.1} {BOTTOM}v5");
            if x + half_label <= SIZE.width {
                svg.text(x, BOTTOM + 20.0, &text_attributes("tick", "middle"), label);
            }
        }
        svg.add(format_args!(r#"<path class="axis" d="{lines}" fill="none" stroke="{INK}"/>"#));
        svg.text(
            (left + RIGHT) / 2.0,
            BOTTOM + 41.0,
            &text_attributes("axis-name", "middle"),
            name,
        );
    }

    pub(super) fn paint_bar(&self, svg: &mut Svg, (turns, chance): &Bar, title: &str) {
        const GAP: f64 = 1.0;
        let x = self.x(*turns.start() as f64 - 0.5) + GAP / 2.0;
        let width = self.x(*turns.end() as f64 + 0.5) - GAP / 2.0 - x;
        let y = self.y(*chance);
        let place =
            format!(r#"x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{:.2}""#, BOTTOM - y);
        svg.titled_shape("rect", format_args!(r##"class="bar" {place} fill="#2c74aa""##), title);
    }
}

/// The attributes of text. `anchor` is the part of it that lies at its place.
pub(super) fn text_attributes(class: &str, anchor: &str) -> String {
    let size = if class == "heading" { r#""17" font-weight="bold""# } else { r#""14""# };
    format!(r#"class="{class}" text-anchor="{anchor}" font-size={size} fill="{INK}""#)
}

/// A place on an axis, with its label.
struct Tick {
    value: f64,
    label: String,
}

/// Percentages from 0, up to the first that is at least `highest`. Their values are chances.
fn chance_ticks(highest: f64) -> Vec<Tick> {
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
fn turn_ticks(first: usize, last: usize, letters: f64) -> Vec<Tick> {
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
