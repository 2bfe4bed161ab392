//! The engine's shortcuts against its own plainer paths, on positions too large to enumerate.
//! The tests outside compare it with trying every layout.

use proptest::prelude::*;

use super::arithmetic::{Exact, WideFloats};
use super::prepared::Prepared;
use super::*;
use crate::budget::Budget;
use crate::helpers::strategies::mines::{PlainPosition, partly_open};
use crate::helpers::strategies::{check, example};
use crate::mines::logic::Knowledge;
use crate::mines::solve::row::{PinnedRow, RowSummary};
use crate::number::{Fraction, Wide};

/// A square with about a fifth of its cells mined and a fifth of the rest open.
fn scattered(side: usize) -> impl Strategy<Value = PlainPosition> {
    partly_open(side..=side, side..=side, 20, 20..=20)
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-11 * expected, "{found} for {expected}");
}

#[test]
fn on_one_row_the_engine_matches_the_closed_form() {
    let meter = &mut Budget::default().meter();
    check(60, partly_open(20..=1800, 1..=1, 20, 40..=40), |plain| {
        for total in [None, plain.total] {
            let position = plain.build().with_total(total);
            let closed = RowSummary::of(position.codes(), true).count(total, None, meter).unwrap();
            assert_eq!(count(&position, None.into(), meter).unwrap().layouts(), closed.layouts());
            let (found, log10) = odds(&position, true, meter).unwrap();
            let (expected, closed_log10) = PinnedRow::new(&position).unwrap().odds(true);
            assert!((log10 - closed_log10).abs() < 1e-9);
            for index in 0..position.width() {
                assert_eq!(found.fraction(index), expected.fraction(index));
                assert_close(found.chance(index), expected.chance(index));
            }
        }
    });
}

#[test]
fn trimmed_floats_and_wide_floats_match_exact_fractions() {
    let meter = &mut Budget::default().meter();
    check(3, scattered(40), |plain| {
        let solver = Prepared::new(&plain.build(), meter).unwrap().solver;
        assert!(floats::Floats::is_large(solver.frontier.cells));
        let weighed = solver.weigh(&mut Exact, meter).unwrap();
        let splits = solver.split(&Exact, &weighed, meter).unwrap().by_class();
        let exact: Vec<f64> = splits
            .map(|split| Fraction::new(split.mined.clone(), split.mined + split.safe).to_f64())
            .collect();
        let mut floats = solver.floats(meter).unwrap();
        let trimmed = solver.chances_in(&mut floats, meter).unwrap().unwrap();
        let wide = solver.chances_in(&mut WideFloats, meter).unwrap().unwrap();
        for chances in [trimmed, wide] {
            for (found, &expected) in chances.by_group.by_class().zip(&exact) {
                assert_close(found, expected);
            }
        }
    });
}

#[test]
fn totals_at_the_very_ends_of_the_range_are_as_accurate() {
    let meter = &mut Budget::default().meter();
    let position = example(scattered(36)).build();
    let totals = Prepared::new(&position, meter).unwrap().solver.possible_totals(meter).unwrap();
    let fewest = *totals[0].start();
    let most = *totals[totals.len() - 1].end();
    for total in [fewest, fewest + 1, fewest + 10, most - 1, most] {
        let position = position.clone().with_total(Some(total));
        let (classes, log10) = odds(&position, true, meter).unwrap();
        for index in 0..position.codes().len() {
            let exact = classes.fraction(index).unwrap();
            assert_close(classes.chance(index), exact.to_f64());
            let is_certain = exact.denominator().to_u64() == Some(1);
            assert_eq!([0.0, 1.0].contains(&classes.chance(index)), is_certain);
        }
        let layouts = Wide::from(&count(&position, None.into(), meter).unwrap().layouts().0);
        assert!((layouts.log10() - log10).abs() < 1e-9);
    }
}

#[test]
fn pairs_of_clues_change_no_count() {
    let meter = &mut Budget::default().meter();
    check(40, partly_open(24..=24, 12..=12, 20, 45..=45), |plain| {
        let position = plain.build();
        let mut knowledge = Knowledge::new(&position);
        knowledge.apply_singles().unwrap();
        let solver = Solver::new(&knowledge, position.total(), meter).unwrap().unwrap();
        let without_pairs = Prepared { knowledge, solver }.layouts(None, meter).unwrap();
        assert_eq!(count(&position, None.into(), meter).unwrap().layouts(), &without_pairs);
    });
}
