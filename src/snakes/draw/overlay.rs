//! What is drawn over a board on request: how often each square is visited, and a quickest route.

use super::pieces::{Coordinates, path_through};
use crate::budget::Meter;
use crate::message::Result;
use crate::message::english::counted;
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::{Game, Move, Point};
use crate::snakes::route::Solution;
use crate::snakes::stats::Traffic;
use crate::svg::{self, Svg};

/// Visits are cut off here, so that only a trap's are infinite.
const MOST_VISITS: f64 = 1e300;

/// For each square, how often a game has a token on it or takes its jump.
pub(super) struct Heat {
    visits: Vec<f64>,
    hottest: f64,
}

impl Heat {
    pub(super) const CAPTION: &str =
        "Darker squares are visited more; the small figure is the visits in an average game.";

    pub(super) fn new(game: &Game, meter: &mut Meter) -> Result<Self> {
        let chain = MarkovChain::new(game, meter)?;
        let Traffic { rolls: mut visits, landings, .. } = Traffic::new(&chain, meter)?;
        for jump in game.board().jumps() {
            visits[jump.from as usize] += landings[jump.from as usize];
        }
        if chain.traps.is_empty() {
            visits.iter_mut().for_each(|visits| *visits = visits.min(MOST_VISITS));
        }
        let finite = visits[1..].iter().copied().filter(|visits| visits.is_finite());
        let hottest = finite.fold(f64::MIN_POSITIVE, f64::max);
        Ok(Self { visits, hottest })
    }

    pub(super) fn fill(&self, square: u32) -> String {
        let (fill, _) = svg::heat(0.8 * self.visits[square as usize] / self.hottest);
        fill
    }

    /// The visits in at most four characters.
    pub(super) fn figure(&self, square: u32) -> String {
        match self.visits[square as usize] {
            f64::INFINITY => "trap".into(),
            few @ ..9.995 => format!("{few:.2}"),
            many @ ..9999.5 => format!("{many:.0}"),
            countless @ ..9.5e99 => format!("{countless:.0e}"),
            _ => "huge".into(),
        }
    }
}

pub(super) fn route_caption(solution: &Solution) -> String {
    match solution {
        Solution::Route(route) => format!(
            "The dotted line is a quickest route, of {}. Each dark tile shows the roll that lands there.",
            counted(route.len(), "roll")
        ),
        Solution::Blocked(blockage) => {
            format!("There is no route: no token gets past square {}.", blockage.farthest)
        }
    }
}

pub(super) fn paint_route(
    svg: &mut Svg,
    game: &Game,
    route: &[Move],
    anchor: impl Fn(u32) -> Point,
    meter: &mut Meter,
) -> Result<()> {
    let mut lines = String::new();
    let mut from = game.rules().start;
    for &step in route {
        // A roll follows the squares, unless it bounces.
        let mut passed =
            if step.land > from { (from..=step.land).collect() } else { vec![from, step.land] };
        passed.extend(game.hops(step).map(|hop| hop.to));
        meter.spend(200 * passed.len())?;
        lines += &path_through(passed.into_iter().map(&anchor));
        meter.check_memory(3 * lines.len() as u64)?;
        from = step.to;
    }
    svg.add(format_args!(
        r#"<path class="route halo" d="{lines}"/><path class="route" d="{lines}"/>"#
    ));
    let mut from = game.rules().start;
    for step in route {
        // A roll that goes nowhere is shown beside the one before it.
        let x = if std::mem::replace(&mut from, step.to) == step.land { -0.3 } else { 0.26 };
        let place = Coordinates(anchor(step.land) + Point { x, y: 0.0 });
        svg.begin_group(format_args!("translate({place})"));
        svg.add(format_args!(
            r#"<rect class="die" x="-17" y="-15" width="34" height="30" rx="6"/>"#
        ));
        svg.text(0, 7, r#"class="roll""#, step.roll);
        svg.end_group();
    }
    Ok(())
}
