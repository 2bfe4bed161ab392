//! Hints on positions that are too large or too tangled to count.

use std::ops::ControlFlow;

use boardmath::mines::{Cell, Effort, Layout, Position, Rule, Tile};
use boardmath::{Budget, ErrorKind};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A clue on every second cell of every second row, each beside a mine or two, except where
/// `planted` draws the cells from [21,21] on: `*` for a mine, `.` for none and `o` for a clue.
fn lattice(side: usize, planted: &[&str]) -> (Position, Layout) {
    let mut random = Pcg64::seed_from_u64(1);
    let mut position = Position::covered(side, side).unwrap();
    let drawn = |cell: Cell| {
        let row = planted.get(cell.row.checked_sub(20)?)?;
        row.chars().nth(cell.column.checked_sub(20)?)
    };
    let is_clue = |cell: Cell| cell.row % 2 == 1 && cell.column % 2 == 1;
    let mines = position.cells().filter(|&cell| match drawn(cell) {
        Some(symbol) => symbol == '*',
        None => !is_clue(cell) && (cell.row % 4 + cell.column % 4 == 0 || random.random_bool(0.3)),
    });
    let layout = Layout::new(side, side, mines).unwrap();
    for cell in position.cells().filter(|&cell| is_clue(cell) || drawn(cell) == Some('o')) {
        position.set(cell, Tile::Clue(layout.clue(cell).unwrap())).unwrap();
    }
    (position.with_total(Some(layout.mines().count() as u64)), layout)
}

#[test]
fn a_zero_gives_its_move_where_the_count_is_out_of_reach() {
    let (mut position, layout) = lattice(41, &["...", ".o.", "..."]);
    position.set(Cell::new(22, 22), Tile::Flag).unwrap();
    let hint = position.hint(Effort::Normal, &Budget::default()).unwrap();
    assert_eq!((hint.cell, hint.clues), (Some(Cell::new(20, 20)), vec![Cell::new(21, 21)]));
    assert_eq!((hint.partial, hint.wrong_flags), (true, vec![Cell::new(22, 22)]));
    assert!(hint.safe.len() >= 8 && !hint.safe.iter().any(|&cell| layout.is_mine(cell)));

    let nudge = position.nudge(&Budget::default()).unwrap();
    assert_eq!((nudge.guess, nudge.wrong_flag, nudge.partial), (false, true, true));
}

#[test]
fn so_do_three_clues_together_and_a_cell_that_is_asked_about() {
    let (mut position, _) = lattice(41, &[]);
    position = position.with_total(None);
    position.resize(48, 41).unwrap();
    for (row, column, mines) in [(29, 44, 1), (30, 44, 3), (30, 45, 1)] {
        position.set(Cell::new(row, column), Tile::Clue(mines)).unwrap();
    }
    let budget = Budget::default();
    let hint = position.hint(Effort::Normal, &budget).unwrap();
    assert!(hint.partial && hint.clues.len() >= 3 && hint.steps[0].rule == Rule::Groups);
    let hint = position.hint_for(Cell::new(31, 43), &budget).unwrap();
    assert_eq!((hint.partial, hint.mine_odds), (true, Some(1.0)));
}

#[test]
fn a_long_chain_is_said_to_have_no_short_proof() {
    let position: Position = format!("*{}", "1?".repeat(200)).parse().unwrap();
    let hint = position.hint_for(Cell::new(0, 400), &Budget::default()).unwrap();
    assert_eq!((hint.mine_odds, hint.clues.len()), (Some(1.0), 200));
    assert_eq!((hint.steps.len(), &hint.steps[0].clues), (1, &hint.clues));
    assert!(hint.reason.starts_with("No short proof") && hint.reason.len() < 200);
}

#[test]
fn a_count_over_a_large_grid_owns_up_to_spare_clues() {
    let position: Position = format!("{}?", "?1?1*".repeat(20_000)).parse().unwrap();
    let odds = position.odds(&Budget::default()).unwrap();
    let position = position.with_total(Some(odds.mined().count() as u64 + 20_000));
    let hint = position.hint_for(Cell::new(0, 100_000), &Budget::default()).unwrap();
    assert!(hint.uses_total && hint.partial);
    assert_eq!((hint.given.len(), hint.steps.len()), (20_000, 1));
    assert!(hint.reason.contains("All 40000 mines are known"), "{}", hint.reason);
}

#[test]
fn without_a_nearby_move_the_limit_is_reported_and_a_watcher_is_obeyed() {
    let (position, _) = lattice(41, &[]);
    let error = position.hint(Effort::Normal, &Budget::default().with_memory(1 << 20));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Limit);

    let (position, _) = lattice(41, &["...", ".o.", "..."]);
    let error = position.nudge(&Budget::default().with_watcher(&|_| ControlFlow::Break(())));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Cancelled);
}
