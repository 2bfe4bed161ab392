//! The shapes of a snake and a ladder. Places are in squares; the picture has 100 units to one.

use std::f64::consts::PI;
use std::fmt;

use crate::snakes::model::Point;
use crate::svg::Svg;

/// A point as the picture's coordinates.
pub(super) struct At(pub(super) Point);

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {:.1}", 100.0 * self.0.x, 100.0 * self.0.y)
    }
}

pub(super) fn path_through(points: impl IntoIterator<Item = Point>) -> String {
    format!(
        "M{}",
        points.into_iter().map(|point| At(point).to_string()).collect::<Vec<_>>().join(" ")
    )
}

pub(super) fn ladder(svg: &mut Svg, foot: Point, top: Point) {
    let (span, side) = (top - foot, (top - foot).unit().across() * 0.125);
    let rungs = (span.length() / 0.27).round().max(2.0);
    let rung = |index: u32| foot + span * ((f64::from(index) + 0.5) / rungs);
    let rungs: String = (0..rungs as u32)
        .map(|index| path_through([rung(index) - side, rung(index) + side]))
        .collect();
    let rails = path_through([foot - side, top - side]) + &path_through([foot + side, top + side]);
    svg.add(format_args!(r#"<g class="ladder"><path class="edge" d="{rungs}{rails}"/><path class="wood" d="{rungs}{rails}"/></g>"#));
}

/// Neighbours in `variety` differ in colour and in the way they first bend.
pub(super) fn snake(svg: &mut Svg, head: Point, tail: Point, variety: usize) {
    const SKINS: [&str; 5] = ["#3f9b57", "#d1495b", "#3d7fc4", "#8e5bb5", "#1f9e9a"];
    let (span, length) = (tail - head, (tail - head).length());
    let (bends, sway) = (
        (length / 0.95).round().max(2.0),
        (0.06 * length + 0.05).min(0.2) * [1.0, -1.0][variety % 2],
    );
    // The sway dies away at both ends, so that they point plainly at their squares.
    let spine = |along: f64| {
        head + span * along
            + span.unit().across()
                * (sway * libm::sin(PI * bends * along) * libm::sin(PI * along).max(0.0).sqrt())
    };
    let girth = |along: f64| {
        0.012
            + 0.085
                * (1.0 - along * along * along).max(0.0)
                * (0.75 + 0.25 * (along * length / 0.6).min(1.0))
    };
    let flank = |along: f64, side: f64| {
        spine(along)
            + (spine((along + 0.002).min(1.0)) - spine((along - 0.002).max(0.0))).unit().across()
                * (side * girth(along))
    };

    let samples = 10 * bends as u32;
    let alongs = (0..=samples).map(|sample| f64::from(sample) / f64::from(samples));
    let body = path_through(
        alongs
            .clone()
            .map(|along| flank(along, 1.0))
            .chain(alongs.clone().rev().map(|along| flank(along, -1.0))),
    );
    let spots =
        path_through(alongs.filter(|along| (0.3 / length..0.88).contains(along)).map(spine));
    let facing = head - spine(0.15 / length);
    svg.add(format_args!(
        r##"<g class="snake" fill="{}"><path d="{body}z"/><path class="spots" d="{spots}"/><use href="#head" transform="translate({}) rotate({:.0})"/></g>"##,
        SKINS[variety % SKINS.len()],
        At(head),
        libm::atan2(facing.y, facing.x).to_degrees(),
    ));
}

/// A head that faces right.
pub(super) const HEAD: &str = concat!(
    r##"<defs><g id="head"><path d="M15 0h11m7-5l-7 5l7 5" fill="none" stroke="#b3122e" stroke-width="2.5"/>"##,
    r##"<path d="M-17 0c0-11 8-15 15-14c10 1 20 7 20 14s-10 13-20 14c-7 1-15-3-15-14z"/>"##,
    r##"<g fill="#fff" stroke-width="1"><circle cx="2" cy="-7" r="4.6"/><circle cx="2" cy="7" r="4.6"/></g>"##,
    r##"<g fill="#000" stroke="none"><circle cx="3.2" cy="-7" r="2.2"/><circle cx="3.2" cy="7" r="2.2"/></g></g></defs>"##,
);
