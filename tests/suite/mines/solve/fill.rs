//! Layouts drawn to fit a position.

use std::collections::HashMap;

use boardmath::Budget;
use boardmath::mines::Tile;

use crate::helpers::oracle::assert_uniform;
use crate::helpers::oracle::mines::{layouts, position};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::partly_open;

#[test]
fn fills_are_uniform() {
    for (rows, total) in [
        ("1????/??2??/?????", Some(4)),
        ("?1??/??2?", None),
        ("?1?1??1???", Some(4)),
        ("?1?1??1??", None),
    ] {
        let symbols = rows.replace('/', "").into_bytes();
        let width = rows.find('/').unwrap_or(rows.len());
        let mut times_drawn: HashMap<u64, u32> =
            layouts(&symbols, width, total).into_iter().map(|mines| (mines, 0)).collect();
        let filler = position(&symbols, width, total).filler(&Budget::default()).unwrap();
        for index in 0..200 * times_drawn.len() as u64 {
            let layout = filler.draw(1, index);
            let mines = layout.mines().map(|cell| 1 << (cell.row * width + cell.column)).sum();
            *times_drawn.get_mut(&mines).expect("a layout that fits") += 1;
        }
        assert_uniform(times_drawn.into_values());
    }
}

#[test]
fn fills_of_a_large_position_fit_it() {
    check(1, partly_open(50..=50, 50..=50, 20, 20..=20), |plain| {
        let position = plain.build();
        let filler = position.filler(&Budget::default()).unwrap();
        for index in 0..5 {
            let layout = filler.draw(2, index);
            assert_eq!(Some(layout.mines().count() as u64), position.total());
            for cell in position.cells() {
                if let Some(Tile::Clue(clue)) = position.tile(cell) {
                    assert_eq!(layout.clue(cell), Some(clue), "{cell}");
                }
            }
        }
    });
}
