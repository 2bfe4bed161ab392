//! A rough plan of a board, which the search stays near. As on a bought board, each kind of jump
//! is spread from bottom to top and from side to side, and has a few long ones among the short.

use crate::snakes::model::{Grid, Point};
use crate::support::Random;

/// Places that are this share of the width apart, wrapping round, spread evenly however many they
/// are.
const GOLDEN_SECTION: f64 = 0.618_033_988_749_895;
/// The length of the shortest jump, in squares.
const SHORTEST: f64 = 2.3;
/// The direction of a jump that leans to the right.
const LEAN: Point = Point { x: 0.55, y: -0.835 };

/// Where one jump would best lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sketch {
    pub(super) is_ladder: bool,
    pub(super) foot: Point,
    pub(super) top: Point,
}

/// A sketch for each ladder, and then for each snake.
pub(super) fn sketch_board(
    ladders: usize,
    snakes: usize,
    grid: Grid,
    random: &mut Random,
) -> Vec<Sketch> {
    let offset = random.fraction();
    let mut sketches = sketch_kind(true, ladders, offset, grid, random);
    // Half a width along, the snakes fall between the ladders.
    sketches.extend(sketch_kind(false, snakes, offset + 0.5, grid, random));
    sketches
}

fn sketch_kind(
    is_ladder: bool,
    count: usize,
    offset: f64,
    grid: Grid,
    random: &mut Random,
) -> Vec<Sketch> {
    let width = f64::from(grid.columns);
    let height = f64::from(grid.rows);
    let longest = (3.0 + 1.3 * height.sqrt()).min(0.7 * height).max(SHORTEST);
    let share = |index: usize| (index as f64 + 0.5) / count as f64;
    let mut lengths: Vec<f64> =
        (0..count).map(|index| SHORTEST + (longest - SHORTEST) * cube(share(index))).collect();

    let mut sketches = Vec::new();
    for index in 0..count {
        let length = lengths.swap_remove(random.below(lengths.len()));
        let side = [-1.0, 1.0][random.below(2)];
        let span = Point { x: side * LEAN.x, y: LEAN.y } * length;
        let across = (offset + GOLDEN_SECTION * index as f64).fract();
        let middle = Point {
            x: placed(across, span.x.abs(), width),
            y: placed(share(index), span.y.abs(), height),
        };
        sketches.push(Sketch { is_ladder, foot: middle - span * 0.5, top: middle + span * 0.5 });
    }
    sketches
}

/// The middle of something of `size` that is `share` of the way along `room`, with its ends no
/// farther out than the centres of the outer squares.
fn placed(share: f64, size: f64, room: f64) -> f64 {
    let margin = ((size + 1.0) / 2.0).min(room / 2.0);
    (share * room).clamp(margin, room - margin)
}

fn cube(number: f64) -> f64 {
    number * number * number
}
