//! Hints and seeded games.

use std::collections::{BTreeMap, HashMap};

use boardmath::mines::{
    Autoplay, Cell, Effort, Game, Hint, Opening, Outcome, Position, Size, WinRate,
};
use boardmath::{Budget, ErrorKind};
use rand::RngExt;

use crate::oracle::mines::{layouts, neighbours, position, revealed};
use crate::oracle::seeded;

fn hint(text: &str, total: Option<u64>) -> Hint {
    text.parse::<Position>()
        .unwrap()
        .with_total(total)
        .hint(Effort::Normal, &Budget::default())
        .unwrap()
}

#[test]
fn following_hints_never_opens_a_mine_called_safe_and_is_what_autoplay_does() {
    let budget = Budget::default();
    for (size, opening, games) in [
        ("beginner", Opening::Classic, 1500),
        ("8x8x14", Opening::Modern, 500),
        ("expert", Opening::Classic, 20),
    ] {
        let size: Size = size.parse().unwrap();
        let series = Autoplay::new(size, opening, 5).unwrap();
        for game in 1..=games {
            let mut played = Game::new(series.layout(game));
            played.open(series.start());
            while played.outcome().is_none() {
                let hint = played.position().hint(Effort::Fast, &budget).unwrap();
                assert!(!hint.safe.iter().any(|&cell| played.layout().is_mine(cell)));
                hint.safe.into_iter().chain(hint.cell).for_each(|cell| _ = played.open(cell));
            }
            let is_won = played.outcome() == Some(Outcome::Won);
            assert_eq!(
                series.play(game, Effort::Fast, &budget).unwrap(),
                is_won,
                "{size} game {game}"
            );
        }
    }
}

/// The most of `all` that any strategy wins, trying every cell at every step.
fn plain_wins(
    all: &[u64],
    closed: u64,
    (width, cells): (usize, usize),
    known: &mut HashMap<(Vec<u64>, u64), usize>,
) -> usize {
    if all.len() == 1 {
        return 1;
    }
    if let Some(&wins) = known.get(&(all.to_vec(), closed)) {
        return wins;
    }
    let wins = (0..cells)
        .filter(|cell| closed >> cell & 1 == 1)
        .map(|cell| plain_wins_after(cell, all, closed, (width, cells), known))
        .max()
        .unwrap();
    *known.entry((all.to_vec(), closed)).or_insert(wins)
}

fn plain_wins_after(
    cell: usize,
    all: &[u64],
    closed: u64,
    shape: (usize, usize),
    known: &mut HashMap<(Vec<u64>, u64), usize>,
) -> usize {
    let mut by_clue: BTreeMap<usize, Vec<u64>> = BTreeMap::new();
    for &mines in all.iter().filter(|&mines| mines >> cell & 1 == 0) {
        by_clue
            .entry(
                neighbours(cell, shape.0, shape.1).filter(|other| mines >> other & 1 == 1).count(),
            )
            .or_default()
            .push(mines);
    }
    by_clue.values().map(|part| plain_wins(part, closed & !(1 << cell), shape, known)).sum()
}

#[test]
fn proofs_are_sound_with_no_clue_to_spare_and_endgames_match_a_plain_search() {
    let (mut random, mut proofs, mut by_total, mut searches) = (seeded(6), 0, 0, 0);
    for _ in 0..4000 {
        let (width, height, shown) =
            (random.random_range(2..7), random.random_range(1..5), random.random_range(0.1..0.8));
        let (grid, mines) = revealed(&mut random, width, height, 0.3, shown);
        let closed: u64 =
            (0..grid.len()).filter(|&index| grid[index] == b'?').map(|index| 1 << index).sum();
        if closed.count_ones() > 10 {
            continue;
        }
        let (total, name) = (
            mines.iter().filter(|&&is_mine| is_mine).count() as u64,
            String::from_utf8_lossy(&grid),
        );
        let hint =
            position(&grid, width, Some(total)).hint(Effort::Normal, &Budget::default()).unwrap();
        let (index, all) =
            (|cell: Cell| cell.row * width + cell.column, layouts(&grid, width, Some(total)));
        let Some(cell) = hint.cell.map(index) else {
            assert_eq!(all, [closed]);
            continue;
        };
        if hint.guess {
            assert_eq!(all.iter().fold(0, |ever, mines| ever | mines), closed, "{name}");
            let (shape, known) = ((width, grid.len()), &mut HashMap::new());
            let best = plain_wins(&all, closed, shape, known);
            assert_eq!(hint.win_chance, Some(best as f64 / all.len() as f64), "{name} in {width}");
            assert_eq!(plain_wins_after(cell, &all, closed, shape, known), best);
            for other in &hint.alternatives {
                assert_eq!(
                    other.win_chance,
                    Some(
                        plain_wins_after(index(other.cell), &all, closed, shape, known) as f64
                            / all.len() as f64
                    )
                );
            }
            searches += 1;
            continue;
        }
        let proves = |clues: &[Cell], uses_total: bool| {
            let kept = |(place, &symbol): (usize, &u8)| {
                if symbol == b'?' || clues.iter().any(|&clue| index(clue) == place) {
                    symbol
                } else {
                    b's'
                }
            };
            let grid: Vec<u8> = grid.iter().enumerate().map(kept).collect();
            layouts(&grid, width, uses_total.then_some(total))
                .iter()
                .all(|mines| mines >> cell & 1 == 0)
        };
        assert!(proves(&hint.clues, hint.uses_total), "{name} in {width}");
        assert!(!hint.uses_total || !proves(&hint.clues, false));
        assert!((0..hint.clues.len()).all(|spare| !proves(
            &[&hint.clues[..spare], &hint.clues[spare + 1..]].concat(),
            hint.uses_total
        )));
        assert!(
            hint.clues.iter().chain(&hint.cell).all(|cell| hint.reason.contains(&cell.to_string())),
            "{}",
            hint.reason
        );
        (proofs, by_total) = (proofs + 1, by_total + u32::from(hint.uses_total));
    }
    assert!(
        proofs > 500 && by_total > 50 && searches > 300,
        "{proofs} proofs, {by_total} by the total, {searches} searches"
    );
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
    let (position, budget): (Position, _) = ("1?/??".parse().unwrap(), Budget::default());
    assert_eq!(position.hint(Effort::Fast, &budget).unwrap_err().kind(), ErrorKind::Input);
    assert!(position.odds(&budget).unwrap().nudge().guess);
    let nudge = "FF?/121".parse::<Position>().unwrap().odds(&budget).unwrap().nudge();
    assert_eq!((nudge.guess, nudge.wrong_flag), (false, true));
}

#[test]
fn the_interval_is_wilsons() {
    let [low, high] = WinRate::new(100, 40).interval;
    assert_eq!(format!("{low:.4} {high:.4}"), "0.3094 0.4980");
    assert_eq!((WinRate::new(10, 0).interval[0], WinRate::new(10, 10).interval[1]), (0.0, 1.0));
}
