//! The linear search for a conflict, which small positions never reach, against the solver.

use proptest::prelude::*;

use super::*;
use crate::budget::Budget;
use crate::helpers::strategies::check;
use crate::mines::model::Layout;
use crate::mines::solve::grid::count_if_possible;

fn can_hold(position: &Position, clues: &[Cell]) -> bool {
    let meter = &mut Budget::default().meter();
    count_if_possible(&with_only(position, clues), None, meter).unwrap().is_some()
}

/// Half the clues of a real layout, one of them raised by 1, and some of its mines.
fn miscounted() -> impl Strategy<Value = Position> {
    let cell = (prop::bool::weighted(0.3), 0..10);
    (2..6usize, prop::collection::vec(cell, 60), any::<prop::sample::Index>()).prop_map(
        |(width, cells, wrong)| {
            let layout = Layout::from_mine_mask(width, cells.iter().map(|cell| cell.0).collect());
            let shown = |(index, &(_, draw)): (usize, &(bool, i32))| match layout
                .clue(Cell::new(index / width, index % width))
            {
                Some(clue) if draw < 6 => code::ZERO + clue,
                None if draw < 1 => code::MINE,
                _ => code::COVERED,
            };
            let mut codes: Vec<u8> = cells.iter().enumerate().map(shown).collect();
            let wrong = wrong.get_mut(&mut codes);
            *wrong = if (code::ZERO..code::EIGHT).contains(wrong) { *wrong + 1 } else { b'2' };
            Position::from_codes(width, codes, None)
        },
    )
}

#[test]
fn deletion_leaves_a_conflict_with_no_clue_to_spare() {
    let meter = &mut Budget::default().meter();
    let mut long_conflicts = 0;
    check(1000, miscounted(), |position| {
        let shown = Knowledge::new(&position);
        let suspects = suspects::find(&position, meter).unwrap();
        let is_possible = count_if_possible(&position, None, meter).unwrap().is_some();
        assert_eq!(suspects.is_empty(), is_possible);

        let kept = ClueLine::new(&shown, &suspects, meter).unwrap().minimal(meter).unwrap();
        let clues: Vec<Cell> = kept.into_iter().map(|clue| shown.cell(clue)).collect();
        assert_eq!(can_hold(&position, &clues), is_possible);
        for spare in 0..clues.len() {
            assert!(can_hold(&position, &[&clues[..spare], &clues[spare + 1..]].concat()));
        }
        long_conflicts += u32::from(clues.len() > 3);
    });
    assert!(long_conflicts > 10, "only {long_conflicts} conflicts had over three clues");
}
