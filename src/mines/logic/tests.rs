//! The masks and counters against sets of cells.

use std::collections::BTreeSet;

use super::{Knowledge, State};
use crate::helpers::oracle::mines::{clue_symbol, neighbours};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::{PlainPosition, partly_open};

fn covered_around(index: usize, plain: &PlainPosition) -> BTreeSet<usize> {
    let around = neighbours(index, plain.width, plain.symbols.len());
    around.filter(|&other| plain.symbols[other] == b'?').collect()
}

#[test]
fn a_cell_is_trivially_dead_exactly_if_it_is_alone_or_a_clue_has_the_same_covered_cells() {
    let mut alone = 0;
    let mut beside_such_a_clue = 0;
    check(1000, partly_open(1..=7, 1..=7, 20, 40..=95), |plain| {
        let knowledge = Knowledge::new(&plain.build());
        for (index, cell) in knowledge.rows().flatten().enumerate() {
            if plain.symbols[index] != b'?' {
                continue;
            }
            let mut own = covered_around(index, &plain);
            let is_alone = own.is_empty();
            own.insert(index);
            let mut clues = (0..plain.symbols.len()).filter(|&clue| plain.symbols[clue] != b'?');
            let has_such_a_clue = clues.any(|clue| covered_around(clue, &plain) == own);
            assert_eq!(
                knowledge.is_trivially_dead(cell),
                is_alone || has_such_a_clue,
                "cell {index}"
            );
            alone += u32::from(is_alone);
            beside_such_a_clue += u32::from(has_such_a_clue && !is_alone);
        }
    });
    assert!(alone > 100 && beside_such_a_clue > 100, "{alone} and {beside_such_a_clue}");
}

#[test]
fn counters_kept_during_play_match_counting_afresh() {
    check(300, partly_open(1..=12, 1..=12, 20, 5..=50), |mut plain| {
        let mut knowledge = Knowledge::new(&plain.build());
        knowledge.apply_pairs_with(&mut ()).unwrap().unwrap();
        while let Some(cell) = knowledge.next_safe() {
            let index = plain.index(knowledge.cell(cell));
            plain.symbols[index] = clue_symbol(index, plain.width, &plain.mines);
            knowledge.show(cell, plain.symbols[index] - b'0');
        }
        let cells: Vec<usize> = knowledge.rows().flatten().collect();
        for (index, &cell) in cells.iter().enumerate() {
            let state = knowledge.state(cell);
            assert!(state.is_unknown() || (state == State::Mine) == plain.mines[index]);
            if state == State::Mine {
                plain.symbols[index] = b'*';
            }
        }

        let mut live_clues = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            let covered = covered_around(index, &plain);
            let unknown = knowledge.neighbours(cell, knowledge.unknown_neighbours(cell));
            assert!(unknown.eq(covered.iter().map(|&other| cells[other])), "cell {index}");
            assert_eq!(knowledge.is_clue(cell), plain.symbols[index].is_ascii_digit());
            if knowledge.is_clue(cell) && !covered.is_empty() {
                let mines = covered.iter().filter(|&&other| plain.mines[other]).count() as u8;
                let safes = covered.len() as u8 - mines;
                assert_eq!(knowledge.needed(cell), (mines, safes), "cell {index}");
                assert!(mines > 0 && safes > 0, "the clue in cell {index} was not applied");
                live_clues.push(cell as u32);
            }
        }
        assert_eq!(knowledge.live_clues(), live_clues);
        assert_eq!(knowledge.unknown_cells(), plain.covered_cells());
        let marked = plain.symbols.iter().filter(|&&symbol| symbol == b'*');
        assert_eq!(knowledge.known_mines(), marked.count());
    });
}
