//! The analysis, drawn on the board.

use super::pieces::{At, path_through};
use crate::budget::Meter;
use crate::message::Result;
use crate::message::english::counted;
use crate::snakes::chain::Chain;
use crate::snakes::model::{Game, Move, Point};
use crate::snakes::route::Solution;
use crate::snakes::stats::landings;
use crate::svg::Svg;

/// For each square, how often a game has a token on it or takes its jump. A trap's is infinite.
pub(super) fn heat(game: &Game, meter: &mut Meter) -> Result<Vec<f64>> {
    let chain = Chain::new(game, meter)?;
    let mut heat = chain.expectations(meter)?.visits;
    let landings = landings(&chain, &heat);
    game.board().jumps().for_each(|jump| heat[jump.from as usize] += landings[jump.from as usize]);
    chain.traps.iter().for_each(|&trap| heat[trap as usize] = f64::INFINITY);
    Ok(heat)
}

/// Draws a route with the fewest rolls, and gives its line of the caption.
pub(super) fn route(svg: &mut Svg, game: &Game, anchor: impl Fn(u32) -> Point) -> String {
    let route = match game.solve() {
        Solution::Route(route) => route,
        Solution::Blocked(blockage) => {
            return format!("There is no route: no token gets past square {}.", blockage.farthest);
        }
    };
    let (mut from, mut lines) = (game.rules().start, String::new());
    for &Move { land, to, .. } in &route {
        // A roll follows the squares, unless it bounces.
        let passed = if land > from { (from..=land).collect() } else { vec![from, land] };
        lines += &path_through(passed.into_iter().chain([to]).map(&anchor));
        from = to;
    }
    svg.add(format_args!(
        r#"<path class="route halo" d="{lines}"/><path class="route" d="{lines}"/>"#
    ));
    for step in &route {
        let corner = At(anchor(step.land) + Point { x: 0.26, y: 0.0 });
        svg.add(format_args!(
            r#"<g transform="translate({corner})"><rect class="die" x="-17" y="-15" width="34" height="30" rx="6"/><text class="roll" y="7">{}</text></g>"#,
            step.roll
        ));
    }
    format!(
        "The dotted line is a quickest route, of {}. Each dark tile shows the roll that lands there.",
        counted(route.len(), "roll")
    )
}
