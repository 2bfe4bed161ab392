//! The board itself. It is painted in layers, with the numbers last and each on a patch of its
//! own, so that nothing can hide one.

use super::labels;
use super::overlay::{self, Heat};
use super::pieces::{self, Coordinates};
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::{Game, Grid, Point, Rules};
use crate::snakes::route::Solution;
use crate::svg::{Extent, Svg};

pub(super) const STYLE: &str = "\
    text{text-anchor:middle}\
    .square{stroke:#6b6358;stroke-width:1.2}\
    .frame{fill:none;stroke:#2b2620;stroke-width:4}\
    .number{font-size:23px;font-weight:bold}\
    .patch{fill:#fff;fill-opacity:.92}\
    .mark{font-size:19px;font-weight:bold;fill:#fff}\
    .sign{fill:#2b2620}\
    .ladder path,.route{fill:none;stroke-linecap:round;stroke-linejoin:round}\
    .edge{stroke:#4a2f12;stroke-width:7.5}\
    .wood{stroke:#ecc079;stroke-width:4}\
    .snake{stroke:#1c1c1c;stroke-width:2;stroke-linejoin:round}\
    .spots{fill:none;stroke:#fff3c4;stroke-width:6;stroke-linecap:round;stroke-dasharray:.1 17}\
    .route{stroke:#111;stroke-width:7;stroke-dasharray:.1 12}\
    .halo{stroke:#fff;stroke-width:12}\
    .die{fill:#111;stroke:#fff;stroke-width:2}\
    .roll{font-size:20px;font-weight:bold;fill:#fff}\
    .heat{font-size:17px}";
/// Snakes and ladders end a little below and to the right of a square's centre, clear of its number.
const ANCHOR: Point = Point { x: 0.04, y: 0.08 };
/// The room under the board for a start that is off it, in squares.
const START_STRIP: f64 = 0.55;

/// All that a drawing shows.
pub(super) struct Picture<'a> {
    pub(super) game: &'a Game,
    pub(super) grid: Grid,
    pub(super) heat: Option<Heat>,
    pub(super) solution: Option<Solution>,
}

impl Picture<'_> {
    /// The picture's size, at 100 units to a square.
    pub(super) fn size(&self) -> Extent {
        let start_strip = if self.game.rules().start == 0 { START_STRIP } else { 0.0 };
        Extent {
            width: 100.0 * f64::from(self.grid.columns),
            height: (100.0 * (f64::from(self.grid.rows) + start_strip)).round(),
        }
    }

    /// The paragraphs under the board.
    pub(super) fn caption(&self) -> Vec<String> {
        let rules = self.game.rules();
        let mut caption =
            vec![format!("{rules} Ladders lead up; a snake's head leads down to its tail.")];
        caption.extend(self.solution.as_ref().map(overlay::route_caption));
        if self.heat.is_some() {
            caption.push(Heat::CAPTION.into());
        }
        caption
    }

    pub(super) fn paint(&self, svg: &mut Svg, meter: &mut Meter) -> Result<()> {
        svg.add(format_args!("{}", pieces::HEAD));
        self.paint_squares(svg);
        self.paint_jumps(svg, meter)?;
        if let Some(Solution::Route(route)) = &self.solution {
            overlay::paint_route(svg, self.game, route, |square| self.anchor(square), meter)?;
        }
        self.paint_labels(svg);
        svg.charge(meter)
    }

    fn centre(&self, square: u32) -> Point {
        match square {
            0 => self.grid.centre(1) + Point { x: 0.0, y: 0.5 + START_STRIP / 2.0 },
            _ => self.grid.centre(square),
        }
    }

    fn anchor(&self, square: u32) -> Point {
        self.centre(square) + ANCHOR
    }

    fn paint_squares(&self, svg: &mut Svg) {
        let last = self.game.board().squares();
        for square in 1..=last {
            let fill = match &self.heat {
                Some(heat) => heat.fill(square),
                None => ["#fffaf0", "#f3e2bd"][square as usize % 2].into(),
            };
            let centre = Coordinates(self.centre(square));
            svg.add(format_args!(
                r#"<path class="square" d="M{centre}m-50-50h100v100h-100z" fill="{fill}"/>"#
            ));
        }
        if last.is_multiple_of(self.grid.columns) {
            let right = 100 * self.grid.columns;
            let bottom = 100 * self.grid.rows;
            svg.add(format_args!(r#"<path class="frame" d="M0 0H{right}V{bottom}H0z"/>"#));
        }
    }

    /// A jump's markup grows with its length, so a tall board's can be very long.
    fn paint_jumps(&self, svg: &mut Svg, meter: &mut Meter) -> Result<()> {
        let board = self.game.board();
        for ladder in board.jumps().filter(|jump| jump.is_ladder()) {
            pieces::ladder(svg, self.anchor(ladder.from), self.anchor(ladder.to));
            svg.charge(meter)?;
        }
        for (variety, snake) in board.jumps().filter(|jump| !jump.is_ladder()).enumerate() {
            pieces::snake(svg, self.anchor(snake.from), self.anchor(snake.to), variety);
            svg.charge(meter)?;
        }
        Ok(())
    }

    fn paint_labels(&self, svg: &mut Svg) {
        let Rules { start, ref miss, .. } = *self.game.rules();
        let last = self.game.board().squares();
        let below_centre = |square: u32, y: f64| self.centre(square) + Point { x: 0.0, y };
        for square in 1..=last {
            labels::number(svg, self.centre(square), square);
            if let Some(heat) = &self.heat
                && square != last
            {
                // The figure moves up to make room for a sign.
                let drop = if square == start || miss.contains(&square) { 0.02 } else { 0.28 };
                labels::figure(svg, below_centre(square, drop), &heat.figure(square));
            }
        }
        for &square in miss {
            labels::penalty(svg, below_centre(square, if square == start { 0.08 } else { 0.35 }));
        }
        labels::sign(svg, below_centre(start, if start == 0 { 0.0 } else { 0.35 }), "START");
        labels::sign(svg, below_centre(last, if start == last { 0.05 } else { 0.35 }), "FINISH");
    }
}
