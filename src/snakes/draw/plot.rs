//! The bars of a chart and their axes. Colours are attributes rather than a style sheet, which
//! would leak into a page that holds the chart, and which that page could not easily override.

use std::ops::RangeInclusive;

use super::axis::{Tick, chance_ticks, turn_ticks};
use crate::svg::{Extent, Svg};

/// Small, so that its text can still be read when it is as narrow as a phone.
pub(super) const SIZE: Extent = Extent { width: 420.0, height: 320.0 };
const TOP: f64 = 58.0;
const BOTTOM: f64 = 246.0;
const RIGHT: f64 = SIZE.width - 18.0;
/// A generous width of a digit.
const LETTER: f64 = 8.2;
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
    /// With no bars, it has room for any chance in the first ten turns.
    pub(super) fn around(bars: &[Bar]) -> Self {
        let first = bars.first().map_or(0, |(turns, _)| *turns.start());
        let last = bars.last().map_or(10, |(turns, _)| *turns.end());
        // The axis starts at 0 unless that would squeeze the bars into a corner.
        let first = if 2 * first <= last.max(20) { 0 } else { first };
        let highest = bars.iter().map(|&(_, chance)| chance).reduce(f64::max);
        let chance_ticks = chance_ticks(highest.unwrap_or(1.0));
        let letters = chance_ticks.iter().map(|tick| tick.label.len()).max().unwrap_or(0);
        Self { turns: first..=last, chance_ticks, left: 36.0 + LETTER * letters as f64 }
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
            svg.text(left - 6.0, y + 5.0, &lettering("tick", "end"), label);
        }
        svg.begin_group(format_args!("translate(17 {}) rotate(-90)", (TOP + BOTTOM) / 2.0));
        svg.text(0, 0, &lettering("axis-name", "middle"), name);
        svg.end_group();
    }

    pub(super) fn paint_turn_axis(&self, svg: &mut Svg, name: &str) {
        let left = self.left;
        let mut lines = format!("M{left:.1} {TOP}V{BOTTOM}H{RIGHT}");
        let letters = (RIGHT - left) / LETTER;
        for Tick { value, label } in turn_ticks(*self.turns.start(), *self.turns.end(), letters) {
            let x = self.x(value);
            let half_label = LETTER * label.len() as f64 / 2.0;
            lines += &format!("M{x:.1} {BOTTOM}v5");
            if x + half_label <= SIZE.width {
                svg.text(x, BOTTOM + 20.0, &lettering("tick", "middle"), label);
            }
        }
        svg.add(format_args!(r#"<path class="axis" d="{lines}" fill="none" stroke="{INK}"/>"#));
        svg.text((left + RIGHT) / 2.0, BOTTOM + 41.0, &lettering("axis-name", "middle"), name);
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
pub(super) fn lettering(class: &str, anchor: &str) -> String {
    let size = if class == "heading" { r#""17" font-weight="bold""# } else { r#""14""# };
    format!(r#"class="{class}" text-anchor="{anchor}" font-size={size} fill="{INK}""#)
}
