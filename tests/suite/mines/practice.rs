//! Puzzles, each checked by a reader who tries every layout.

use std::ops::ControlFlow;

use boardmath::mines::{
    Autoplay, Cell, Effort, Exercise, Opening, Pattern, Position, Practice, Record, Replay, Size,
    Tile,
};
use boardmath::{Budget, ErrorKind};

use crate::helpers::oracle::reader::Reader;

fn cells_with(position: &Position, test: fn(Tile) -> bool) -> Vec<Cell> {
    position.cells().filter(|&cell| position.tile(cell).is_some_and(test)).collect()
}

/// Whether one of `sets` of clues shows a safe cell, once all the mines that they show are known.
fn shows_a_safe_cell(position: &Position, sets: &[Vec<Cell>]) -> bool {
    let mut reader = Reader::new(position);
    let mut is_growing = true;
    while std::mem::take(&mut is_growing) {
        for clues in sets {
            for cell in reader.cells_left(clues[0]) {
                let can_be = |is_mine| reader.clone().knowing(cell, is_mine).can_meet(clues, false);
                if !can_be(true) {
                    return true;
                }
                if !can_be(false) {
                    reader = reader.knowing(cell, true);
                    is_growing = true;
                }
            }
        }
    }
    false
}

fn assert_fair(Exercise { position, pattern, safe, steps, .. }: &Exercise) {
    let reader = Reader::new(position);
    let mut clues = cells_with(position, |tile| matches!(tile, Tile::Clue(_)));
    let has_total = position.total().is_some();
    assert!(reader.can_meet(&clues, has_total) && has_total == (*pattern == Pattern::Total));
    let covered = cells_with(position, |tile| tile == Tile::Covered);
    let is_safe = |&cell: &Cell| !reader.clone().knowing(cell, true).can_meet(&clues, has_total);
    assert_eq!(*safe, Vec::from_iter(covered.iter().copied().filter(is_safe)), "{position}");
    assert!(!safe.is_empty() && safe.len() < covered.len());

    let hint =
        position.to_string().parse::<Position>().unwrap().hint(Effort::Fast, &Budget::default());
    let hint = hint.unwrap();
    assert_eq!((hint.pattern(), &hint.steps, &hint.given[..]), (Some(*pattern), steps, &[][..]));

    clues.retain(|&clue| !reader.cells_left(clue).is_empty());
    let with_all = |&first: &Cell| {
        [vec![first], clues.iter().copied().filter(|&other| other != first).collect()].concat()
    };
    let overlap = |one: Cell, other: Cell| {
        one.row.abs_diff(other.row).max(one.column.abs_diff(other.column)) <= 2
    };
    let easier: Vec<Vec<Cell>> = match pattern {
        Pattern::Single => Vec::new(),
        Pattern::Total => clues.iter().map(with_all).collect(),
        Pattern::Groups | Pattern::Suppose => {
            let pairs =
                clues.iter().flat_map(|&one| clues.iter().map(move |&other| vec![one, other]));
            pairs.filter(|pair| overlap(pair[0], pair[1])).collect()
        }
        _ => clues.iter().map(|&clue| vec![clue]).collect(),
    };
    assert!(!shows_a_safe_cell(position, &easier), "{position}");
}

#[test]
fn each_pattern_makes_small_puzzles_with_no_easier_way_in() {
    for &pattern in Pattern::ALL {
        for exercise in Practice::new(Some(pattern), 4, 1).exercises(&Budget::default()).unwrap() {
            assert_fair(&exercise);
            assert_eq!(exercise.steps.last().unwrap().kind(), pattern);
            assert!(exercise.position.width().max(exercise.position.height()) <= 9);
        }
    }
}

#[test]
fn a_set_goes_from_easy_to_hard_and_a_seed_repeats_each_puzzle() {
    let practice = Practice::new(None, 9, 2);
    let exercises = practice.exercises(&Budget::default()).unwrap();
    assert_eq!(Vec::from_iter(exercises.iter().map(|exercise| exercise.pattern)), Pattern::ALL);
    assert_eq!(practice.exercise(2, &Budget::default()).unwrap(), exercises[2]);
    let repeated = vec![exercises[1].clone(); 2];
    let [kept, other] = &practice.without_repeats(repeated, &Budget::default()).unwrap()[..] else {
        panic!()
    };
    assert!(*kept == exercises[1] && other != kept && other.pattern == kept.pattern);
    let stopped =
        practice.exercise(0, &Budget::default().with_watcher(&|_| ControlFlow::Break(())));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
}

/// A game by a player who sees only single clues, and is lucky in every guess. Gives the places of
/// the guesses that passed a safe cell over, with the hint's pattern there.
fn careless(series: &Autoplay, game: u64) -> (Replay, Vec<(usize, Pattern)>) {
    let budget = Budget::default();
    let layout = series.layout(game);
    let mut record = Record::new(layout.clone());
    let mut missed = Vec::new();
    record.click(series.start());
    while record.game().outcome().is_none() {
        let position = record.game().position();
        let hint = position.hint(Effort::Fast, &budget).unwrap();
        let mut cells = hint.steps.last().map_or(Vec::new(), |last| last.safe.clone());
        if hint.pattern() != Some(Pattern::Single) {
            let covered = cells_with(position, |tile| tile == Tile::Covered);
            let lucky = covered
                .into_iter()
                .find(|cell| !layout.is_mine(*cell) && !hint.safe.contains(cell));
            missed.extend(
                hint.pattern()
                    .filter(|_| lucky.is_some())
                    .map(|pattern| (record.moves().len(), pattern)),
            );
            cells = lucky.map_or(cells, |cell| vec![cell]);
        }
        for cell in cells {
            record.click(cell);
        }
    }
    (record.into(), missed)
}

#[test]
fn every_missed_proof_makes_a_puzzle_of_its_own_pattern() {
    let series = Autoplay::new(Size::new(12, 10, 26).unwrap(), Opening::Modern, 5).unwrap();
    let is_pair = |pattern: &Pattern| (Pattern::OneOne..=Pattern::Pair).contains(pattern);
    let mut puzzles = 0;
    for (replay, missed) in (1..=12).map(|game| careless(&series, game)) {
        for (index, pattern) in missed {
            let exercise = replay.exercise(index, &Budget::default()).unwrap().unwrap();
            assert_fair(&exercise);
            // With its known mines shown, a pair may be a pattern with a name.
            assert!(exercise.pattern == pattern || [pattern, exercise.pattern].iter().all(is_pair));
            puzzles += 1;
        }
    }
    assert!(puzzles > 50, "{puzzles}");
}
