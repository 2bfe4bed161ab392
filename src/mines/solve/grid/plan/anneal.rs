//! Improving a tree by simulated annealing.
//!
//! The move is a rotation, `((a, b), c)` to `((a, c), b)`. It changes two merges and no other, so
//! it is judged in constant time. Effort is counted in moves, never by the clock, so a position
//! always gets the same plan.

use super::boundary::{Boundary, Model};
use super::tree::Tree;
use crate::budget::Meter;
use crate::message::Result;
use crate::support::Random;

const STEPS_PER_MOVE: usize = 150;
const FIRST_PASSES: usize = 20;
const MOST_MOVES: usize = 20_000_000;
/// Planning stops once it has taken this share of the predicted cost, which runs high.
const SHARE: f64 = 0.02;
/// No amount of annealing brings a plan this costly within reach.
const HOPELESS: f64 = 1e24;
const HOTTEST: f64 = 0.25;

pub(super) fn is_worthwhile(tree: &Tree) -> bool {
    (FIRST_PASSES * tree.groups().len() * STEPS_PER_MOVE) as f64 <= SHARE * tree.cost()
}

/// The cheapest tree found from `starts`, in rounds that each take twice as long on fewer trees.
pub(super) fn improve(model: &Model, mut starts: Vec<Tree>, meter: &mut Meter) -> Result<Tree> {
    let (mut random, mut passes, mut moves) = (Random::new(0, 0), FIRST_PASSES, 0);
    let by_cost = |a: &Tree, b: &Tree| a.cost().total_cmp(&b.cost());
    starts.sort_by(by_cost);
    loop {
        let (cost, round) = (starts[0].cost(), passes * starts[0].groups().len() * starts.len());
        let allowed = (SHARE * cost / STEPS_PER_MOVE as f64).min(MOST_MOVES as f64) as usize;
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
                    HOTTEST * (1.0 - pass as f64 / (0.9 * passes as f64)).max(0.0),
                    &mut random,
                );
            }
            if tree.cost() < start.cost() {
                *start = tree;
            }
        }
        starts.sort_by(by_cost);
        starts.truncate(starts.len().saturating_sub(1).max(2));
        (moves, passes) = (moves + round, 2 * passes);
    }
}

/// Tries one rotation at every merge.
fn rotate_each(model: &Model, tree: &mut Tree, temperature: f64, random: &mut Random) {
    let (mut lower, mut upper) = (Boundary::default(), Boundary::default());
    for node in tree.groups().len()..=tree.root() {
        let (draw, children) = (random.below(4), tree.children(node));
        let side = if tree.is_merge(children[draw % 2]) { draw % 2 } else { 1 - draw % 2 };
        let (inner, outer) = (children[side], children[1 - side]);
        if !tree.is_merge(inner) {
            continue;
        }
        let (staying, rising) =
            (tree.children(inner)[draw / 2], tree.children(inner)[1 - draw / 2]);
        model.merge(tree.boundary(staying), tree.boundary(outer), &mut lower);
        model.merge(&lower, tree.boundary(rising), &mut upper);
        let (before, after) =
            (tree.boundary(inner).cost + tree.boundary(node).cost, lower.cost + upper.cost);
        if after <= before
            || libm::log(after / before) < -temperature * libm::log(1.0 - random.fraction())
        {
            tree.rejoin(inner, [staying, outer], &mut lower);
            tree.rejoin(node, [inner, rising], &mut upper);
        }
    }
}
