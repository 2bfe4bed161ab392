//! Hints on positions that are too large or too tangled to count.

use std::ops::ControlFlow;

use boardmath::mines::{Cell, Effort, Layout, Position, Tile};
use boardmath::{Budget, ErrorKind};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// A clue on every second cell of every second row, each beside a mine, except where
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
fn without_a_nearby_move_the_limit_is_reported_and_a_watcher_is_obeyed() {
    let (position, _) = lattice(41, &[]);
    let error = position.hint(Effort::Normal, &Budget::default().with_memory(1 << 20));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Limit);

    let (position, _) = lattice(41, &["...", ".o.", "..."]);
    let error = position.nudge(&Budget::default().with_watcher(&|_| ControlFlow::Break(())));
    assert_eq!(error.unwrap_err().kind(), ErrorKind::Cancelled);
}
