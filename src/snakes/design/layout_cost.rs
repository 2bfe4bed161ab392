//! What makes a board unpleasant to look at, as a cost.

use super::sketch::Sketch;
use crate::snakes::model::{Grid, Point};

/// A jump of a design in progress, with the places of its two ends.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedJump {
    pub(super) low: u32,
    pub(super) high: u32,
    pub(super) is_ladder: bool,
    foot: Point,
    top: Point,
}

/// A snake may lie over a ladder now and then, but two of a kind that cross are hard to follow.
const MIXED_CROSSING: f64 = 1.8;
const SAME_KIND_CROSSING: f64 = 4.0;
/// The range of columns that a jump should cross for each row that it climbs.
const LEAST_LEAN: f64 = 0.3;
const MOST_LEAN: f64 = 1.2;
/// How far a jump may stray from its sketch at no cost, in squares.
const LEEWAY: f64 = 1.0;
/// Lines nearer than this, in squares, crowd each other.
const CLEARANCE: f64 = 1.3;

impl PlacedJump {
    pub(super) fn new(ends: [u32; 2], is_ladder: bool, grid: Grid) -> Self {
        let low = ends[0].min(ends[1]);
        let high = ends[0].max(ends[1]);
        Self { low, high, is_ladder, foot: grid.centre(low), top: grid.centre(high) }
    }

    /// The square that it starts on, and the square that it leads to.
    pub(super) fn ends(&self) -> (u32, u32) {
        if self.is_ladder { (self.low, self.high) } else { (self.high, self.low) }
    }

    pub(super) fn leaves_its_row(&self) -> bool {
        self.foot.y != self.top.y
    }

    /// The cost of being short, upright or flat, or unlike `sketch` in place or length.
    pub(super) fn own_cost(&self, sketch: &Sketch) -> f64 {
        let span = self.top - self.foot;
        let length = span.length();
        let shortness = (2.2 - length).max(0.0);
        let lean = span.x.abs() / span.y.abs().max(1.0);
        let flatness = (lean - MOST_LEAN).max(0.0);
        let uprightness = (1.0 - lean / LEAST_LEAN).max(0.0);
        // An upright snake looks better than an upright ladder, as it bends.
        let stiffness = if self.is_ladder { 2.5 * uprightness } else { uprightness };
        let straying = (self.distance_to(sketch.foot, sketch.top) - LEEWAY).max(0.0);
        let sketched_length = (sketch.top - sketch.foot).length();
        let length_error = (length - sketched_length).abs() / sketched_length.sqrt();
        1.8 * shortness
            + 1.5 * flatness
            + stiffness
            + 0.5 * straying * straying
            + length_error * length_error
    }

    /// The cost of crossing, crowding or running alongside `other`. `spacing` is the distance
    /// between jumps that are evenly spread.
    pub(super) fn cost_beside(&self, other: &Self, spacing: f64) -> f64 {
        let are_alike = self.is_ladder == other.is_ladder;
        // Jumps of one kind repel from farther, which mixes the snakes among the ladders.
        let reach = if are_alike { 1.5 * spacing } else { 1.1 * spacing };
        let nearness = (1.0 - self.distance_to(other.foot, other.top) / reach).max(0.0);
        let bunching = match nearness > 0.0 && are_alike {
            true => nearness * (1.5 + 3.0 * self.parallelism(other)),
            false => nearness,
        };
        let gaps = [
            self.gap_to(other.foot),
            self.gap_to(other.top),
            other.gap_to(self.foot),
            other.gap_to(self.top),
        ];
        let narrowest = gaps.into_iter().fold(f64::INFINITY, f64::min);
        let crowding = (1.0 - narrowest / CLEARANCE).max(0.0);
        let crossing = match (self.separates(other) && other.separates(self), are_alike) {
            (false, _) => 0.0,
            (true, false) => MIXED_CROSSING,
            (true, true) => SAME_KIND_CROSSING,
        };
        bunching + crossing + 5.0 * crowding * crowding
    }

    /// The distance from this jump's middle to that of the line from `foot` to `top`.
    fn distance_to(&self, foot: Point, top: Point) -> f64 {
        ((self.foot + self.top) - (foot + top)).length() / 2.0
    }

    /// 1 for parallel jumps, falling to 0 where they are 30 degrees apart.
    fn parallelism(&self, other: &Self) -> f64 {
        let sine =
            (self.top - self.foot).unit().perpendicular().dot((other.top - other.foot).unit());
        (1.0 - 2.0 * sine.abs()).max(0.0)
    }

    /// Whether the ends of `other` lie on opposite sides of this jump's line.
    fn separates(&self, other: &Self) -> bool {
        let across = (self.top - self.foot).perpendicular();
        let side_of = |point: Point| across.dot(point - self.foot);
        side_of(other.foot) * side_of(other.top) < 0.0
    }

    fn gap_to(&self, point: Point) -> f64 {
        let span = self.top - self.foot;
        let along = (span.dot(point - self.foot) / span.dot(span)).clamp(0.0, 1.0);
        let nearest = self.foot + span * along;
        (nearest - point).length()
    }
}
