//! What makes a board unpleasant to look at, as a cost.

use crate::snakes::model::{Point, Winding};

/// A jump of a design in progress.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) low: u32,
    pub(super) high: u32,
    pub(super) is_ladder: bool,
    foot: Point,
    top: Point,
}

const CROSSING: f64 = 3.0;
/// Lines nearer than this, in squares, crowd each other.
const ELBOW_ROOM: f64 = 1.3;

impl Piece {
    pub(super) fn new(ends: [u32; 2], is_ladder: bool, winding: Winding) -> Self {
        let low = ends[0].min(ends[1]);
        let high = ends[0].max(ends[1]);
        Self { low, high, is_ladder, foot: winding.centre(low), top: winding.centre(high) }
    }

    pub(super) fn jump(&self) -> (u32, u32) {
        if self.is_ladder { (self.low, self.high) } else { (self.high, self.low) }
    }

    pub(super) fn leaves_its_row(&self) -> bool {
        self.foot.y != self.top.y
    }

    /// The cost of being stubby, flat, or long enough to dominate the board.
    pub(super) fn own_cost(&self, winding: Winding) -> f64 {
        let span = self.top - self.foot;
        let length = span.length();
        let longest = 3.0 + f64::from(winding.rows).sqrt();
        let stubbiness = (2.2 - length).max(0.0);
        let flatness = (span.x.abs() / span.y.abs().max(1.0) - 1.2).max(0.0);
        let excess = (length - longest).max(0.0);
        1.2 * stubbiness + 0.5 * flatness + 0.3 * excess
    }

    /// The cost of crossing or crowding `other`. `spacing` is the distance between pieces that
    /// are evenly spread.
    pub(super) fn cost_beside(&self, other: &Self, spacing: f64) -> f64 {
        let apart = ((self.foot + self.top) - (other.foot + other.top)).length() / 2.0;
        // Like pieces repel from farther, which mixes the snakes among the ladders.
        let reach = if self.is_ladder == other.is_ladder { 1.5 * spacing } else { 1.1 * spacing };
        let bunching = (1.0 - apart / reach).max(0.0);
        if self.separates(other) && other.separates(self) {
            return bunching + CROSSING;
        }
        let gaps = [
            self.gap_to(other.foot),
            self.gap_to(other.top),
            other.gap_to(self.foot),
            other.gap_to(self.top),
        ];
        let narrowest = gaps.into_iter().fold(f64::INFINITY, f64::min);
        let crowding = (1.0 - narrowest / ELBOW_ROOM).max(0.0);
        bunching + 1.3 * CROSSING * crowding * crowding
    }

    /// Whether the ends of `other` lie on opposite sides of this piece's line.
    fn separates(&self, other: &Self) -> bool {
        let across = (self.top - self.foot).across();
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
