//! The shapes of a snake and a ladder. Places are in squares; the picture has 100 units to one.

use std::f64::consts::PI;
use std::fmt;

use crate::snakes::model::Point;
use crate::svg::Svg;

/// A point as the picture's coordinates.
pub(super) struct Coordinates(pub(super) Point);

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", 100.0 * self.0.x, 100.0 * self.0.y)
    }
}

pub(super) fn path_through(points: impl IntoIterator<Item = Point>) -> String {
    let places: Vec<String> =
        points.into_iter().map(|point| Coordinates(point).to_string()).collect();
    format!("M{}", places.join(" "))
}

pub(super) fn ladder(svg: &mut Svg, foot: Point, top: Point) {
    let span = top - foot;
    let side = span.unit().perpendicular() * 0.125;
    let rungs = (span.length() / 0.27).round().max(2.0);
    let mut lines = String::new();
    for index in 0..rungs as u32 {
        let middle = foot + span * ((f64::from(index) + 0.5) / rungs);
        lines += &path_through([middle - side, middle + side]);
    }
    lines += &path_through([foot - side, top - side]);
    lines += &path_through([foot + side, top + side]);
    svg.add(format_args!(
        r#"<g class="ladder"><path class="edge" d="{lines}"/><path class="wood" d="{lines}"/></g>"#
    ));
}

/// Draws a snake. Consecutive values of `variety` differ in colour and in the way they first bend.
pub(super) fn snake(svg: &mut Svg, head: Point, tail: Point, variety: usize) {
    const COLOURS: [&str; 5] = ["#3f9b57", "#d1495b", "#3d7fc4", "#8e5bb5", "#1f9e9a"];
    let span = tail - head;
    let length = span.length();
    let bends = (length / 0.95).round().max(2.0);
    let sway = (0.06 * length + 0.05).min(0.2) * [1.0, -1.0][variety % 2];
    // `along` runs from 0 at the head to 1 at the tail.
    let spine = |along: f64| {
        // The sway dies away at both ends, so that they point plainly at their squares.
        let fade = libm::sin(PI * along).max(0.0).sqrt();
        let offset = sway * libm::sin(PI * bends * along) * fade;
        head + span * along + span.unit().perpendicular() * offset
    };
    let half_width = |along: f64| {
        let taper = (1.0 - along * along * along).max(0.0);
        let neck = 0.75 + 0.25 * (along * length / 0.6).min(1.0);
        0.012 + 0.085 * taper * neck
    };
    let outline = |along: f64, side: f64| {
        let tangent = spine((along + 0.002).min(1.0)) - spine((along - 0.002).max(0.0));
        spine(along) + tangent.unit().perpendicular() * (side * half_width(along))
    };

    let samples = 10 * bends as u32;
    let alongs = (0..=samples).map(|sample| f64::from(sample) / f64::from(samples));
    let down_one_side = alongs.clone().map(|along| outline(along, 1.0));
    let up_the_other = alongs.clone().rev().map(|along| outline(along, -1.0));
    let body = path_through(down_one_side.chain(up_the_other));
    let spotted = 0.3 / length..0.88;
    let spots = path_through(alongs.filter(|along| spotted.contains(along)).map(spine));
    let facing = head - spine(0.15 / length);
    let angle = libm::atan2(facing.y, facing.x).to_degrees();
    let colour = COLOURS[variety % COLOURS.len()];
    let head = Coordinates(head);
    svg.add(format_args!(r#"<g class="snake" fill="{colour}"><path d="{body}z"/>"#));
    svg.add(format_args!(r#"<path class="spots" d="{spots}"/>"#));
    svg.add(format_args!(
        r##"<use href="#head" transform="translate({head}) rotate({angle:.0})"/></g>"##
    ));
}

/// A head that faces right.
pub(super) const HEAD: &str = concat!(
    r##"<defs><g id="head"><path d="M15 0h11m7-5l-7 5l7 5" fill="none" stroke="#b3122e" stroke-width="2.5"/>"##,
    r##"<path d="M-17 0c0-11 8-15 15-14c10 1 20 7 20 14s-10 13-20 14c-7 1-15-3-15-14z"/>"##,
    r##"<g fill="#fff" stroke-width="1"><circle cx="2" cy="-7" r="4.6"/><circle cx="2" cy="7" r="4.6"/></g>"##,
    r##"<g fill="#000" stroke="none"><circle cx="3.2" cy="-7" r="2.2"/><circle cx="3.2" cy="7" r="2.2"/></g></g></defs>"##,
);
