//! Large positions that have no layout: a count of 0 is cheap, and so is its reason.

use boardmath::mines::{Cell, Conflict, CountOptions, Position, ReadOptions, Tile, scan};
use boardmath::{Budget, Modulus};

use crate::helpers::strategies::example;
use crate::helpers::strategies::mines::lattice;
use crate::helpers::work::{assert_near_linear, measured};

fn grid(rows: &[String]) -> Position {
    rows.join("\n").parse().unwrap()
}

/// Every third cell is a mine from the left, which the mine on the right does not fit. Single
/// clues find that. `length` is a multiple of 3.
fn wire(length: usize) -> Position {
    grid(&[format!("*{}*", "?".repeat(length)), "1".repeat(length + 2)])
}

/// A row of 1s, with covered cells all round it.
fn band(length: usize) -> Position {
    let covered = "?".repeat(length);
    grid(&[covered.clone(), format!("?{}?", "1".repeat(length - 2)), covered])
}

/// A ring of an odd number of covered cells, in which a 1 says of each two that they differ. Only
/// the whole ring shows the contradiction. `length` is odd.
fn odd_ring(length: usize) -> Position {
    let mut position = Position::covered(length, 9).unwrap();
    for cell in position.cells() {
        position.set(cell, Tile::Safe).unwrap();
    }
    let top = (2..length).map(|column| (0, column));
    let right = (1..8).map(|row| (row, length - 1));
    let bottom = (0..length).rev().map(|column| (8, column));
    // One corner is cut, which takes two cells out of the ring.
    let left = (2..8).rev().map(|row| (row, 0)).chain([(1, 1)]);
    for (step, (row, column)) in top.chain(right).chain(bottom).chain(left).enumerate() {
        let tile = if step % 2 == 0 { Tile::Covered } else { Tile::Clue(1) };
        position.set(Cell::new(row, column), tile).unwrap();
    }
    position
}

fn transposed(position: &Position) -> Position {
    let mut turned = Position::covered(position.height(), position.width()).unwrap();
    for cell in position.cells() {
        turned.set(Cell::new(cell.column, cell.row), position.tile(cell).unwrap()).unwrap();
    }
    turned
}

/// `upper` above `lower`, with safe cells between and beside them.
fn stacked(upper: &Position, lower: &Position) -> Position {
    let below = upper.height() + 1;
    let width = upper.width().max(lower.width());
    let mut both = Position::covered(width, below + lower.height()).unwrap();
    for cell in both.cells() {
        let in_lower = Cell::new(cell.row.wrapping_sub(below), cell.column);
        both.set(cell, upper.tile(cell).or(lower.tile(in_lower)).unwrap_or(Tile::Safe)).unwrap();
    }
    both
}

fn conflict(position: &Position, budget: &Budget) -> Conflict {
    position.count(Some(Modulus::default()), budget).unwrap().conflict().unwrap().clone()
}

fn can_hold(position: &Position, clues: &[Cell]) -> bool {
    let mut part = position.clone();
    for cell in position.cells() {
        if matches!(part.tile(cell), Some(Tile::Clue(_))) && clues.binary_search(&cell).is_err() {
            part.set(cell, Tile::Safe).unwrap();
        }
    }
    part.odds(&Budget::default()).is_ok()
}

#[test]
fn a_long_conflict_has_no_clue_to_spare() {
    for position in [wire(300), transposed(&wire(300)), odd_ring(151)] {
        let Conflict::Clues(clues) = conflict(&position, &Budget::default()) else { panic!() };
        assert!(clues.len() > 100 && !can_hold(&position, &clues));
        for spare in 0..clues.len() {
            assert!(can_hold(&position, &[&clues[..spare], &clues[spare + 1..]].concat()));
        }
    }
}

#[test]
fn a_long_conflict_is_found_in_linear_time() {
    let shapes: [fn(usize) -> Position; 3] =
        [wire, |length| transposed(&wire(length)), |length| odd_ring(length + 1)];
    for shape in shapes {
        assert_near_linear(3_000, |length, budget| {
            let position = shape(length);
            let found = conflict(&position, budget);
            assert!(matches!(&found, Conflict::Clues(clues) if clues.len() > length / 2));
            assert_eq!(position.odds(budget).unwrap_err().conflict(), Some(&found));
            assert_eq!(position.filler(budget).unwrap_err().conflict(), Some(&found));
        });
    }
}

#[test]
fn a_part_that_is_out_of_reach_hides_no_conflict() {
    let tangle = example(lattice(61)).build().with_total(None);
    let mut misread = tangle.clone();
    misread.set(Cell::new(31, 31), Tile::Clue(1)).unwrap();
    misread.set(Cell::new(31, 33), Tile::Clue(7)).unwrap();
    for position in [stacked(&tangle, &wire(90)), stacked(&tangle, &odd_ring(91)), misread] {
        let (found, work) = measured(|budget| conflict(&position, budget));
        assert!(matches!(found, Conflict::Clues(_)) && work < 200, "{found} after {work}");
    }
}

#[test]
fn a_total_past_a_bound_is_refused_at_once_and_the_bound_is_true() {
    let tangle = example(lattice(41)).build();
    let real = tangle.total().unwrap();
    for total in [1, real / 3, 1_200, 5_000] {
        let position = tangle.clone().with_total(Some(total));
        let (found, work) = measured(|budget| conflict(&position, budget));
        match found {
            Conflict::TooFewMines { at_least, .. } => assert!(total < at_least && at_least <= real),
            Conflict::TooManyMines { at_most, .. } => assert!(real <= at_most && at_most < total),
            other => panic!("{other}"),
        }
        assert!(work < 200, "{work}");

        let scanned = scan(position.to_string().as_bytes(), &ReadOptions::default()).unwrap().value;
        let mut options = CountOptions::default();
        options.find_conflict = false;
        let (count, work) = measured(|budget| scanned[0].count(options, budget).unwrap());
        assert_eq!((count.to_string().as_str(), count.conflict(), work), ("0", None, 0));
    }
}

#[test]
fn bounds_never_rule_out_a_total_that_works() {
    let budget = Budget::default();
    let position = band(200);
    let Conflict::Total { possible, .. } = conflict(&position.clone().with_total(Some(0)), &budget)
    else {
        panic!("the totals of so thin a frontier are quick to list")
    };
    for total in 55..80 {
        let count = position.clone().with_total(Some(total)).count(None, &budget).unwrap();
        assert_eq!(count.log10().is_some(), possible.iter().any(|run| run.contains(&total)));
    }
    assert_eq!(possible, [66..=67]);
}
