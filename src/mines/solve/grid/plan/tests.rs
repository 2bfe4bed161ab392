//! Every kind of plan must give the same count, whatever it costs.

mod cell_by_cell;

use proptest::prelude::*;

use self::cell_by_cell::count_layouts;
use super::*;
use crate::budget::Budget;
use crate::helpers::strategies::mines::{PlainPosition, lattice, partly_open};
use crate::helpers::strategies::{check, example};
use crate::mines::solve::grid::circuit::Circuit;
use crate::mines::solve::grid::prepared::Prepared;
use crate::number::{Modulus, Natural};

/// Counts with the tree that `build_tree` gives for each connected part, however small the part is.
fn count_with(
    plain: &PlainPosition,
    modulus: Option<Modulus>,
    mut build_tree: impl FnMut(&CostModel, &[u32], &mut Meter) -> Tree,
) -> Natural {
    let meter = &mut Budget::default().meter();
    let Prepared { knowledge, mut solver } = Prepared::new(&plain.build(), meter).unwrap();
    let frontier = &solver.frontier;
    let model = CostModel { frontier, by_mines: true };

    let mut plan = Plan::empty(frontier);
    let mut sweeper = Sweeper::new(frontier);
    let mut parts = Vec::new();
    while sweeper.next_part(&mut plan.slots, meter).unwrap().is_some() {
        parts.push(plan.adopt(&build_tree(&model, sweeper.order(), meter)).unwrap());
    }
    plan.merge_in_pairs(parts);
    solver.circuit = Circuit::new(frontier, plan, meter).unwrap().unwrap();
    Prepared { knowledge, solver }.layouts(modulus, meter).unwrap()
}

fn path(model: &CostModel, groups: &[u32], meter: &mut Meter) -> Tree {
    Tree::path(model, groups.to_vec(), meter).unwrap().unwrap()
}

fn greedy(model: &CostModel, groups: &[u32], meter: &mut Meter) -> Tree {
    greedy::build(model, groups, meter).unwrap()
}

/// The boundary of `node` and the cost of all below it, with nothing carried over from a rotation.
fn predict_afresh(model: &CostModel, tree: &Tree, node: usize) -> (boundary::Boundary, f64) {
    if !tree.is_merge(node) {
        return (model.leaf(tree.groups()[node]), 0.0);
    }
    let [left, right] = tree.children(node).map(|child| predict_afresh(model, tree, child));
    let mut merged = boundary::Boundary::default();
    model.merge(&left.0, &right.0, &mut merged);
    assert!(merged.clues().eq(tree.boundary(node).clues()));
    let cost = left.1 + right.1 + merged.cost;
    (merged, cost)
}

#[test]
fn swept_greedy_and_annealed_plans_match_counting_cell_by_cell() {
    let mut improved = 0;
    let positions = prop_oneof![partly_open(5..=8, 6..=11, 30, 20..=40), lattice(7), lattice(9)];
    check(40, positions, |plain| {
        let annealed = |model: &CostModel, groups: &[u32], meter: &mut Meter| {
            let start = path(model, groups, meter);
            let tree = anneal::improve(model, vec![start.clone()], meter).unwrap();
            let (_, cost) = predict_afresh(model, &tree, tree.root());
            assert!((tree.cost() - cost).abs() <= 1e-9 * cost);
            assert!(tree.cost() <= start.cost());
            improved += u32::from(tree.cost() < start.cost());
            tree
        };
        let expected = count_layouts(&plain.symbols, plain.width, plain.total.unwrap()).to_string();
        assert_eq!(count_with(&plain, None, annealed).to_string(), expected);
        assert_eq!(count_with(&plain, None, greedy).to_string(), expected);
        assert_eq!(count_with(&plain, None, path).to_string(), expected);
        let as_planned = plain.build().count(None, &Budget::default()).unwrap();
        assert_eq!(as_planned.to_string(), expected);
    });
    assert!(improved > 30, "annealing changed only {improved} trees");
}

#[test]
fn a_position_that_is_worth_annealing_gets_the_count_of_its_greedy_plan() {
    let modulus = Some(Modulus::default());
    for side in [17, 19, 21, 23] {
        let plain = example(lattice(side));
        let mut is_annealed = false;
        let expected = count_with(&plain, modulus, |model, groups, meter| {
            let tree = greedy(model, groups, meter);
            is_annealed |= anneal::is_worthwhile(&tree);
            tree
        });
        if is_annealed {
            let found = plain.build().count(modulus, &Budget::default()).unwrap();
            assert_eq!(found.layouts(), &expected);
            return;
        }
    }
    panic!("no lattice was hard enough to be annealed");
}
