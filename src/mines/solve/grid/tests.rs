//! The engine's shortcuts against its own plainer paths, on positions too large to enumerate.
//! The tests outside compare it with trying every layout.

use super::arithmetic::WideFloats;
use super::*;
use crate::budget::Budget;
use crate::mines::model::{Cell, Layout, code};
use crate::mines::solve::row::{PinnedRow, RowSummary};
use crate::support::Random;

/// A real layout with a fifth of its cells mined and `shown` of the rest open.
fn scattered(width: usize, height: usize, shown: f64, seed: u64) -> Position {
    let (mut random, cells) = (Random::new(seed, 0), width * height);
    let layout = Layout::from_flags(width, random.selection(cells / 5, cells).collect());
    let mut tile = |index| match layout.clue(Cell::new(index / width, index % width)) {
        Some(clue) if random.fraction() < shown => code::ZERO + clue,
        _ => code::COVERED,
    };
    Position::from_codes(width, (0..cells).map(&mut tile).collect(), Some(cells as u64 / 5))
}

fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-11 * expected, "{found} for {expected}");
}

#[test]
fn on_one_row_the_engine_matches_the_closed_form() {
    let meter = &mut Budget::default().meter();
    for seed in 0..60 {
        let position = scattered(20 + 30 * seed as usize, 1, 0.4, seed);
        for position in [position.clone().with_total(None), position] {
            let closed =
                RowSummary::of(position.codes(), true).count(position.total(), None).unwrap();
            assert_eq!(count(&position, None, meter).unwrap().layouts(), closed.layouts());
            let ((found, log10), (expected, closed_log10)) = (
                odds(&position, true, meter).unwrap(),
                PinnedRow::new(&position).unwrap().odds(true),
            );
            assert!((log10 - closed_log10).abs() < 1e-9);
            for index in 0..position.width() {
                assert_eq!(found.fraction(index), expected.fraction(index));
                assert_close(found.chance(index), expected.chance(index));
            }
        }
    }
}

#[test]
fn trimmed_floats_and_wide_floats_match_exact_fractions() {
    let meter = &mut Budget::default().meter();
    for seed in 0..3 {
        let position = scattered(40, 40, 0.2, seed);
        let solver = Prepared::new(&position, meter).unwrap().solver;
        assert!(floats::Floats::is_large(solver.frontier.cells));
        let exact = solver.split(&Exact, &solver.weigh(&mut Exact, meter).unwrap(), meter).unwrap();
        let exact: Vec<f64> = exact
            .by_class()
            .map(|split| Fraction::new(split.mined.clone(), split.mined + split.safe).to_f64())
            .collect();
        let mut floats = solver.floats(meter).unwrap();
        for chances in
            [solver.chances_in(&mut floats, meter), solver.chances_in(&mut WideFloats, meter)]
        {
            chances
                .unwrap()
                .unwrap()
                .by_group
                .by_class()
                .zip(&exact)
                .for_each(|(found, &expected)| assert_close(found, expected));
        }
    }
}

#[test]
fn totals_at_the_very_ends_of_the_range_are_as_accurate() {
    let meter = &mut Budget::default().meter();
    let position = scattered(36, 36, 0.2, 9);
    let totals = Prepared::new(&position, meter).unwrap().solver.possible_totals(meter).unwrap();
    let (fewest, most) = (*totals[0].start(), *totals[totals.len() - 1].end());
    for total in [fewest, fewest + 1, fewest + 10, most - 1, most] {
        let position = position.clone().with_total(Some(total));
        let (classes, log10) = odds(&position, true, meter).unwrap();
        for index in 0..position.codes().len() {
            let exact = classes.fraction(index).unwrap();
            assert_close(classes.chance(index), exact.to_f64());
            assert_eq!(
                [0.0, 1.0].contains(&classes.chance(index)),
                exact.denominator().to_u64() == Some(1)
            );
        }
        let layouts =
            crate::number::Wide::from(&count(&position, None, meter).unwrap().layouts().0);
        assert!((layouts.log10() - log10).abs() < 1e-9);
    }
}

#[test]
fn pairs_of_clues_change_no_count() {
    let meter = &mut Budget::default().meter();
    for seed in 0..40 {
        let position = scattered(24, 12, 0.45, seed);
        let mut knowledge = Knowledge::new(&position);
        knowledge.apply_singles().unwrap();
        let solver = Solver::new(&knowledge, position.total(), meter).unwrap().unwrap();
        let without_pairs = Prepared { knowledge, solver }.layouts(None, meter).unwrap();
        assert_eq!(count(&position, None, meter).unwrap().layouts(), &without_pairs);
    }
}
