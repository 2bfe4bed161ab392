//! Hints: the proof of a safe cell, or the best guess.

mod guesses;
mod played;
mod reach;
mod steps;
mod unavoidable;
mod words;

use boardmath::mines::{Cell, Effort, Hint, Position};
use boardmath::{Budget, ErrorKind};
use proptest::prelude::*;

use crate::helpers::oracle::endgame::PlainEndgame;
use crate::helpers::oracle::mines::layouts;
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::{PlainPosition, partly_open};

fn hint(text: &str, total: Option<u64>) -> Hint {
    text.parse::<Position>()
        .unwrap()
        .with_total(total)
        .hint(Effort::Normal, &Budget::default())
        .unwrap()
}

#[test]
fn proofs_are_sound_with_no_clue_to_spare_and_endgames_match_a_plain_search() {
    let positions = partly_open(2..=6, 1..=4, 30, 10..=79)
        .prop_filter("too many strategies to try", |plain| plain.covered_cells() <= 10);
    let mut proofs = 0;
    let mut proofs_by_total = 0;
    let mut searches = 0;
    check(3300, positions, |plain| {
        let hint = plain.build().hint(Effort::Normal, &Budget::default()).unwrap();
        match hint.cell {
            None => assert_eq!(plain.layouts(), [covered_mask(&plain)]),
            Some(cell) if hint.guess => {
                assert_best_guess(cell, &hint, &plain);
                searches += 1;
            }
            Some(cell) => {
                assert_minimal_proof(cell, &hint, &plain);
                proofs += 1;
                proofs_by_total += u32::from(hint.uses_total);
            }
        }
    });
    assert!(
        proofs > 500 && proofs_by_total > 50 && searches > 300,
        "{proofs} proofs, {proofs_by_total} by the total, {searches} searches"
    );
}

fn covered_mask(plain: &PlainPosition) -> u64 {
    let covered = (0..plain.symbols.len()).filter(|&index| plain.symbols[index] == b'?');
    covered.map(|index| 1 << index).sum()
}

fn assert_best_guess(cell: Cell, hint: &Hint, plain: &PlainPosition) {
    let all = plain.layouts();
    let covered = covered_mask(plain);
    let ever_mined = all.iter().fold(0, |ever, mines| ever | mines);
    assert_eq!(ever_mined, covered, "a cell is safe");

    let mut endgame = PlainEndgame::new(plain.width, plain.symbols.len());
    let chance = |wins: usize| Some(wins as f64 / all.len() as f64);
    let best = endgame.wins(&all, covered);
    assert_eq!(hint.win_chance, chance(best));
    assert_eq!(endgame.wins_after(plain.index(cell), &all, covered), best);
    for other in &hint.alternatives {
        let wins = endgame.wins_after(plain.index(other.cell), &all, covered);
        assert_eq!(other.win_chance, chance(wins), "{}", other.cell);
        assert_eq!(other.equal, wins == best);
    }
}

fn assert_minimal_proof(cell: Cell, hint: &Hint, plain: &PlainPosition) {
    let proves = |clues: &[Cell], uses_total: bool| {
        let total = if uses_total { plain.total } else { None };
        let all = layouts(&plain.with_only_clues(clues), plain.width, total);
        all.iter().all(|mines| mines >> plain.index(cell) & 1 == 0)
    };
    assert!(proves(&hint.clues, hint.uses_total));
    assert!(!hint.uses_total || !proves(&hint.clues, false), "the total is not needed");
    for spare in 0..hint.clues.len() {
        let mut others = hint.clues.clone();
        others.remove(spare);
        assert!(!proves(&others, hint.uses_total), "{} is not needed", hint.clues[spare]);
    }
}

#[test]
fn the_easiest_safe_cell_is_named_first() {
    let hint = hint("?????0/11????", None);
    assert_eq!((hint.cell, hint.clues), (Some(Cell::new(0, 4)), vec![Cell::new(0, 5)]));
    assert!(hint.safe.contains(&Cell::new(0, 2)));
}

#[test]
fn an_unavoidable_coin_toss_is_taken_before_a_safer_cell() {
    let hint = hint("??*?????????/36*?????????/***?????????/????????????/????????????", Some(14));
    assert_eq!((hint.cell.map(|cell| cell.row), hint.mine_odds), (Some(0), Some(0.5)));
    assert!(hint.reason.contains("50/50") && hint.reason.contains("is safer"), "{}", hint.reason);
}

#[test]
fn guessing_needs_a_total_but_a_nudge_does_not() {
    let position: Position = "1?/??".parse().unwrap();
    let budget = Budget::default();
    assert_eq!(position.hint(Effort::Fast, &budget).unwrap_err().kind(), ErrorKind::Input);
    assert!(position.nudge(&budget).unwrap().guess);
    let nudge = "FF?/121".parse::<Position>().unwrap().nudge(&budget).unwrap();
    assert_eq!((nudge.guess, nudge.wrong_flag), (false, true));
}
