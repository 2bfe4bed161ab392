//! Improving a tree by simulated annealing.
//!
//! The move is a rotation, `((a, b), c)` to `((a, c), b)`. It changes two merges and no other, so
//! it is judged in constant time. Effort is counted in moves, never by the clock, so a position
//! always gets the same plan.

use super::boundary::{Boundary, CostModel};
use super::tree::Tree;
use crate::budget::Meter;
use crate::message::Result;
use crate::support::Random;

const STEPS_PER_MOVE: usize = 150;
const FIRST_PASSES: usize = 20;
const MOST_MOVES: usize = 20_000_000;
/// Planning stops once it has taken this share of the predicted cost, which runs high.
const PLANNING_SHARE: f64 = 0.02;
/// No amount of annealing brings a plan this costly within reach.
const HOPELESS: f64 = 1e24;
const START_TEMPERATURE: f64 = 0.25;

pub(super) fn is_worthwhile(tree: &Tree) -> bool {
    (FIRST_PASSES * tree.groups().len() * STEPS_PER_MOVE) as f64 <= PLANNING_SHARE * tree.cost()
}

/// The cheapest tree found from `starts`, in rounds that each take twice as long on fewer trees.
pub(super) fn improve(model: &CostModel, mut starts: Vec<Tree>, meter: &mut Meter) -> Result<Tree> {
    let mut random = Random::new(0, 0);
    let mut passes = FIRST_PASSES;
    let mut moves = 0;
    let by_cost = |a: &Tree, b: &Tree| a.cost().total_cmp(&b.cost());
    starts.sort_by(by_cost);
    loop {
        let cost = starts[0].cost();
        let round = passes * starts[0].groups().len() * starts.len();
        let allowed =
            (PLANNING_SHARE * cost / STEPS_PER_MOVE as f64).min(MOST_MOVES as f64) as usize;
        if moves > 0 && (moves + round > allowed || cost > HOPELESS) {
            return Ok(starts.swap_remove(0));
        }
        meter.set_progress("planning", moves, allowed);
        for start in &mut starts {
            let mut tree = start.clone();
            for pass in 0..passes {
                meter.spend(tree.groups().len() * STEPS_PER_MOVE)?;
                rotate_each(
                    model,
                    &mut tree,
                    START_TEMPERATURE * (1.0 - pass as f64 / (0.9 * passes as f64)).max(0.0),
                    &mut random,
                );
            }
            if tree.cost() < start.cost() {
                *start = tree;
            }
        }
        starts.sort_by(by_cost);
        starts.truncate(starts.len().saturating_sub(1).max(2));
        moves += round;
        passes *= 2;
    }
}

/// Tries one rotation at every merge.
fn rotate_each(model: &CostModel, tree: &mut Tree, temperature: f64, random: &mut Random) {
    let mut lower = Boundary::default();
    let mut upper = Boundary::default();
    for node in tree.groups().len()..=tree.root() {
        let draw = random.below(4);
        let children = tree.children(node);
        let side = if tree.is_merge(children[draw % 2]) { draw % 2 } else { 1 - draw % 2 };
        let inner = children[side];
        let outer = children[1 - side];
        if !tree.is_merge(inner) {
            continue;
        }
        let staying = tree.children(inner)[draw / 2];
        let rising = tree.children(inner)[1 - draw / 2];
        model.merge(tree.boundary(staying), tree.boundary(outer), &mut lower);
        model.merge(&lower, tree.boundary(rising), &mut upper);
        let before = tree.boundary(inner).cost + tree.boundary(node).cost;
        let after = lower.cost + upper.cost;
        if after <= before
            || libm::log(after / before) < -temperature * libm::log(1.0 - random.fraction())
        {
            tree.rejoin(inner, [staying, outer], &mut lower);
            tree.rejoin(node, [inner, rising], &mut upper);
        }
    }
}
