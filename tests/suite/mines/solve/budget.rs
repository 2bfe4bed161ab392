//! Every phase of the work on a position answers to its budget.

use boardmath::mines::{Cell, Position, Tile};
use boardmath::{Budget, ErrorKind, Modulus, Result};

use crate::helpers::work::assert_can_be_stopped;

fn half_mined(width: usize, height: usize) -> Position {
    Position::covered(width, height).unwrap().with_total(Some((width * height / 2) as u64))
}

/// A row of 1s that are three cells apart, each of them a part of the frontier by itself.
fn islands(count: usize) -> Position {
    let mut position = Position::covered(3 * count, 3).unwrap();
    for island in 0..count {
        position.set(Cell::new(1, 3 * island + 1), Tile::Clue(1)).unwrap();
    }
    position
}

#[track_caller]
fn assert_needs_more_than<T>(bytes: u64, work: impl FnOnce(&Budget) -> Result<T>) {
    let outcome = work(&Budget::default().with_memory(bytes));
    assert_eq!(outcome.err().map(|error| error.kind()), Some(ErrorKind::Limit));
}

#[test]
fn big_numbers_can_be_stopped() {
    for position in [half_mined(3_000_000, 1), half_mined(2_000, 1_500)] {
        assert_can_be_stopped(20, |budget| position.count(None, budget));
        assert_can_be_stopped(20, |budget| position.count(Some(Modulus::default()), budget));
    }
    assert_can_be_stopped(100, |budget| islands(10_000).exact_odds(budget));
}

#[test]
fn big_numbers_count_as_memory() {
    for position in [half_mined(3_000_000, 1), half_mined(2_000, 1_500)] {
        assert_needs_more_than(8 << 20, |budget| position.count(None, budget));
        assert_needs_more_than(1 << 20, |budget| position.with_total(None).count(None, budget));
    }
    assert_needs_more_than(32 << 20, |budget| islands(10_000).exact_odds(budget));
}

#[test]
fn a_long_frontier_counts_as_work_and_as_memory() {
    let position = islands(100_000);
    assert_can_be_stopped(40, |budget| position.odds(budget));
    assert_needs_more_than(20 << 20, |budget| position.odds(budget));
}

#[test]
fn what_single_clues_force_can_be_stopped() {
    let rows = format!("*{}\n{}", "?".repeat(900_001), "1".repeat(900_002));
    let position: Position = rows.parse().unwrap();
    assert_can_be_stopped(15, |budget| position.odds(budget));
}
