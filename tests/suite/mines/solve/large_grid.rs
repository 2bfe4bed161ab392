//! Counts and odds on grids too large to try every layout.

use std::ops::ControlFlow;

use boardmath::mines::{Cell, Odds, Position, Tile};
use boardmath::{Budget, ErrorKind, Modulus};
use num_bigint::BigUint;

use crate::helpers::strategies::mines::{lattice, partly_open};
use crate::helpers::strategies::{check, example};

fn assert_sums_to_the_total(odds: &Odds) {
    let position = odds.position();
    let sum: f64 = position.cells().filter_map(|cell| odds.chance(cell)).sum();
    assert!((sum - position.total().unwrap() as f64).abs() < 1e-9, "{sum}");
}

/// Where `cell` goes under a symmetry, whose three bits flip rows, flip columns and transpose.
fn image(cell: Cell, symmetry: u8, position: &Position) -> Cell {
    let row = if symmetry & 1 == 0 { cell.row } else { position.height() - 1 - cell.row };
    let column = if symmetry & 2 == 0 { cell.column } else { position.width() - 1 - cell.column };
    if symmetry & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
}

fn turned(upright: &Position, symmetry: u8) -> Position {
    let covered = match symmetry & 4 {
        0 => Position::covered(upright.width(), upright.height()),
        _ => Position::covered(upright.height(), upright.width()),
    };
    let mut turned = covered.unwrap().with_total(upright.total());
    for cell in upright.cells() {
        turned.set(image(cell, symmetry, upright), upright.tile(cell).unwrap()).unwrap();
    }
    turned
}

#[test]
fn the_eight_symmetries_agree_and_odds_sum_to_the_total() {
    let budget = Budget::default();
    for (width, height, shown) in [(30, 16, 30), (21, 34, 25), (45, 45, 20), (40, 9, 60)] {
        check(1, partly_open(width..=width, height..=height, 20, shown..=shown), |plain| {
            let upright = plain.build();
            let odds = upright.odds(&budget).unwrap();
            assert_sums_to_the_total(&odds);
            let count = upright.count(None, &budget).unwrap();
            let residue = count.to_string().parse::<BigUint>().unwrap() % 1_000_000_007u32;
            for symmetry in 1..8 {
                let turned = turned(&upright, symmetry);
                let turned_count = turned.count(Some(Modulus::default()), &budget).unwrap();
                assert_eq!(turned_count.to_string(), residue.to_string());
                let turned_odds = turned.odds(&budget).unwrap();
                for cell in upright.cells() {
                    let Some(expected) = odds.chance(cell) else { continue };
                    let found = turned_odds.chance(image(cell, symmetry, &upright)).unwrap();
                    assert!((found - expected).abs() <= 1e-11 * expected, "{cell}");
                }
            }
        });
    }
}

#[test]
fn a_huge_interior_neither_overflows_nor_underflows() {
    let mut position = Position::covered(1000, 1000).unwrap().with_total(Some(200_000));
    position.set(Cell::new(500, 500), Tile::Clue(3)).unwrap();
    let odds = position.odds(&Budget::default()).unwrap();
    assert_eq!(odds.chance(Cell::new(500, 501)), Some(0.375));
    assert!((odds.chance(Cell::new(0, 0)).unwrap() - 199_997.0 / 999_991.0).abs() < 1e-15);
    assert!((217_000.0..217_400.0).contains(&odds.log10().unwrap()));
}

#[test]
fn a_lattice_is_solved_and_a_hopeless_one_refused() {
    let solvable = example(lattice(17)).build();
    assert_sums_to_the_total(&solvable.odds(&Budget::default()).unwrap());
    let cramped = Budget::default().with_memory(10_000);
    assert_eq!(solvable.odds(&cramped).unwrap_err().kind(), ErrorKind::Limit);
    let hopeless = example(lattice(121)).build();
    assert_eq!(hopeless.odds(&Budget::default()).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_watcher_can_cancel() {
    let stop = |progress: boardmath::Progress| {
        assert!((0.0..=1.0).contains(&progress.fraction));
        ControlFlow::Break(())
    };
    assert_eq!(
        example(lattice(25))
            .build()
            .odds(&Budget::default().with_watcher(&stop))
            .unwrap_err()
            .kind(),
        ErrorKind::Cancelled
    );
}
