//! Changing a position.

use boardmath::mines::{Position, Tile};

use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::small_position;

#[test]
fn resizing_keeps_the_top_left_and_the_total() {
    check(300, (small_position(), 1..10usize, 1..7usize), |(plain, width, height)| {
        let old = plain.build();
        let mut new = old.clone();
        new.resize(width, height).unwrap();
        assert_eq!((new.width(), new.height(), new.total()), (width, height, old.total()));
        for cell in new.cells() {
            assert_eq!(new.tile(cell), old.tile(cell).or(Some(Tile::Covered)));
        }
    });
}

#[test]
fn a_bad_size_changes_nothing() {
    let mut position: Position = "3x1x1\n1*F".parse().unwrap();
    assert!(position.resize(0, 1).is_err() && position.resize(usize::MAX, 2).is_err());
    assert_eq!(position.to_string(), "3x1x1\n1*F");
}

#[test]
fn flags_and_known_mines_count_against_the_total() {
    let position: Position = "F?*F".parse().unwrap();
    let left = |total| position.clone().with_total(total).flags_left();
    assert_eq!([left(None), left(Some(4)), left(Some(2))], [None, Some(1), Some(-1)]);
}

#[test]
fn symbols_are_those_that_a_position_prints() {
    let symbols = "?012345678*F";
    let position: Position = symbols.parse().unwrap();
    for (cell, symbol) in position.cells().zip(symbols.chars()) {
        assert_eq!(Tile::from_symbol(symbol), position.tile(cell));
        assert_eq!(position.tile(cell).unwrap().symbol(), Some(symbol));
    }
    assert_eq!((Tile::Safe.symbol(), Tile::Clue(255).symbol()), (None, None));
    assert_eq!(Tile::from_symbol('9'), None);
}
