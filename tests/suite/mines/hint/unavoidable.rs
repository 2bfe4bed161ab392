//! The 50/50s that no later move can settle.

use boardmath::Budget;
use boardmath::mines::{Cell, Position};
use proptest::prelude::*;

use super::hint;
use crate::helpers::oracle::mines::{cell_at, neighbours};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::{PlainPosition, partly_open};

/// By trying every layout: each set of cells that always go together or opposite, and whose swap
/// changes neither the number of mines nor any number that another cell could show.
fn by_enumeration(plain: &PlainPosition) -> Vec<Vec<Cell>> {
    let layouts = plain.layouts();
    let cells = plain.symbols.len();
    let is_constant =
        |bit: &dyn Fn(u64) -> u64| layouts.iter().all(|&each| bit(each) & 1 == bit(layouts[0]) & 1);
    let mut groups = Vec::new();
    for first in (0..cells).filter(|&cell| !is_constant(&|mines| mines >> cell)) {
        let group: Vec<usize> = (0..cells)
            .filter(|&cell| is_constant(&|mines| mines >> first ^ mines >> cell))
            .collect();
        let swap: u64 = group.iter().map(|cell| 1 << cell).sum();
        let is_unseen = |&mines: &u64| {
            let keeps =
                |mask: u64| (mines & mask).count_ones() == ((mines ^ swap) & mask).count_ones();
            let mut may_open = (0..cells).filter(|cell| (mines | swap) >> cell & 1 == 0);
            keeps(u64::MAX)
                && may_open.all(|cell| {
                    keeps(neighbours(cell, plain.width, cells).map(|near| 1 << near).sum())
                })
        };
        if group[0] == first && layouts.iter().all(is_unseen) {
            groups.push(group.into_iter().map(|cell| cell_at(cell, plain.width)).collect());
        }
    }
    groups
}

#[test]
fn the_groups_are_those_whose_swap_no_layout_could_show() {
    let budget = Budget::default();
    let positions = (partly_open(1..=7, 1..=4, 40, 50..=95), any::<bool>())
        .prop_filter("too many layouts to try", |(plain, _)| plain.covered_cells() <= 12);
    let mut pairs = 0;
    let mut longer = 0;
    let mut beside_safe_cells = 0;
    check(4000, positions, |(mut plain, has_total)| {
        plain.total = plain.total.filter(|_| has_total);
        let expected = by_enumeration(&plain);
        let position = plain.build();
        assert_eq!(position.unavoidable(&budget).unwrap(), expected);
        for group in &expected {
            let hint = position.hint_for(group[0], &budget).unwrap();
            assert!(hint.unavoidable == expected && hint.reason.contains("never be worked out"));
            assert!(position.nudge_for(group[1], &budget).unwrap().unavoidable);
            pairs += u32::from(group.len() == 2);
            longer += u32::from(group.len() > 2);
            beside_safe_cells += u32::from(!hint.safe.is_empty());
        }
    });
    assert!(
        pairs > 100 && longer > 3 && beside_safe_cells > 20,
        "{pairs} {longer} {beside_safe_cells}"
    );
}

#[test]
fn a_hint_names_them_whether_or_not_a_cell_is_safe() {
    for (rows, total, is_guess) in [("01?/01?", 1, true), ("?10?/?10?", 1, false)] {
        let hint = hint(rows, Some(total));
        assert_eq!((hint.guess, hint.unavoidable.len()), (is_guess, 1));
        assert!(hint.unavoidable_text.unwrap().ends_with("Guessing there now loses nothing."));
    }
}

#[test]
fn the_total_alone_can_bind_two_cells_that_are_far_apart() {
    let groups = hint("?*2*?", Some(3)).unavoidable;
    assert_eq!(groups, [[Cell::new(0, 0), Cell::new(0, 4)]]);
    assert!(hint("?*2*?*?", Some(4)).unavoidable.is_empty());
}

#[test]
fn a_cell_past_a_cut_side_may_yet_settle_a_pair() {
    let groups = |cut: &str| {
        let position: Position = format!("Cut: {cut}\n001?\n001?").parse().unwrap();
        position.unavoidable(&Budget::default()).unwrap()
    };
    let pair = [Cell::new(0, 3), Cell::new(1, 3)];
    assert_eq!((groups("left"), groups("right")), (vec![pair.to_vec()], vec![pair.to_vec()]));
    assert!(groups("bottom").is_empty());
}
