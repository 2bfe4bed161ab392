//! Counts, odds, conflicts and fills on grids.

use std::collections::HashMap;
use std::ops::ControlFlow;

use boardmath::mines::{Cell, Conflict, Odds, Position, Tile};
use boardmath::{Budget, ErrorKind, Modulus};
use num_bigint::BigUint;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::oracle::mines::{layouts, neighbours, position, revealed};
use crate::oracle::seeded;

fn odds(text: &str, total: Option<u64>) -> boardmath::Result<Odds> {
    text.parse::<Position>().unwrap().with_total(total).exact_odds(&Budget::default())
}

fn cells(position: &Position) -> impl Iterator<Item = Cell> + use<> {
    let width = position.width();
    (0..width * position.height()).map(move |index| Cell::new(index / width, index % width))
}

#[test]
fn known_positions() {
    let fractions = |odds: Odds| {
        cells(odds.position())
            .filter_map(|cell| odds.fraction(cell).map(ToString::to_string))
            .collect::<Vec<_>>()
    };
    assert_eq!(fractions(odds("???/121", None).unwrap()), ["1/1", "0/1", "1/1"]);
    assert_eq!(fractions(odds("1??/???", Some(2)).unwrap()), ["1/3", "1/2", "1/3", "1/3", "1/2"]);
    assert_eq!(
        odds("1???", Some(1)).unwrap().safe().collect::<Vec<_>>(),
        [Cell::new(0, 2), Cell::new(0, 3)]
    );

    let conflict = |text, total| odds(text, total).unwrap_err().conflict().cloned().unwrap();
    assert_eq!(conflict("1??/???", Some(6)), Conflict::Total { given: 6, possible: vec![1..=3] });
    assert_eq!(conflict("10/00", None), Conflict::Clues(vec![Cell::new(0, 0)]));
    let Conflict::Total { possible, .. } = conflict("3???/??5?/?3?2/?11?", Some(7)) else {
        panic!()
    };
    assert_eq!(
        [6, 7, 8].map(|total| possible.iter().any(|run| run.contains(&total))),
        [true, false, true]
    );
}

/// A grid with up to 14 unknown cells, now and then with a wrong clue or total.
fn small_grid(random: &mut Pcg64) -> (Vec<u8>, usize, Option<u64>) {
    loop {
        let (width, height) = (random.random_range(1..9), *[1, 2, 3, 4, 5].choose(random).unwrap());
        let shown = random.random_range(0.2..0.9);
        let (mut grid, mines) = revealed(random, width, height, 0.3, shown);
        for index in 0..grid.len() {
            match random.random_range(0..60) {
                0 => grid[index] = *b"01234".choose(random).unwrap(),
                1..4 if grid[index] == b'?' => grid[index] = b'F',
                4..9 => grid[index] = if mines[index] { b'*' } else { b's' },
                _ => {}
            }
        }
        let count = mines.iter().filter(|&&is_mine| is_mine).count() as u64;
        if grid.iter().filter(|cell| b"?F".contains(cell)).count() <= 14 {
            return (
                grid,
                width,
                *[None, Some(count), Some(count), Some(random.random_range(0..count + 4))]
                    .choose(random)
                    .unwrap(),
            );
        }
    }
}

fn assert_explains(conflict: &Conflict, grid: &[u8], width: usize) {
    let with_only = |clues: &[Cell]| {
        let keep = |(index, &cell): (usize, &u8)| {
            if cell.is_ascii_digit() && !clues.contains(&Cell::new(index / width, index % width)) {
                b's'
            } else {
                cell
            }
        };
        layouts(&grid.iter().enumerate().map(keep).collect::<Vec<_>>(), width, None)
    };
    match conflict {
        Conflict::Clues(clues) => {
            assert_eq!(with_only(clues), [0; 0]);
            (0..clues.len()).for_each(|spare| {
                assert!(!with_only(&[&clues[..spare], &clues[spare + 1..]].concat()).is_empty())
            });
        }
        Conflict::Total { possible, .. } => {
            let expected: std::collections::BTreeSet<u64> =
                layouts(grid, width, None).iter().map(|mines| mines.count_ones().into()).collect();
            assert!(possible.iter().cloned().flatten().eq(expected));
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn small_positions_match_trying_every_layout() {
    let (mut random, budget, mut impossible) = (seeded(3), Budget::default(), 0);
    for _ in 0..6000 {
        let (grid, width, total) = small_grid(&mut random);
        let (position, all) = (position(&grid, width, total), layouts(&grid, width, total));
        let name = format!("{} in {width} with {total:?}", String::from_utf8_lossy(&grid));
        for modulus in [None, Some(2), Some(12), Some(1 << 63)] {
            let count =
                position.count(modulus.map(|value| Modulus::new(value).unwrap()), &budget).unwrap();
            assert_eq!(
                count.layouts().to_u64(),
                Some(all.len() as u64 % modulus.unwrap_or(u64::MAX)),
                "{name}"
            );
            assert!(
                (count.log10().map_or(0.0, |log| 10f64.powf(log)) - all.len() as f64).abs() < 1e-8,
                "{name}"
            );
        }
        let odds = match position.exact_odds(&budget) {
            Ok(odds) => odds,
            Err(error) => {
                assert_eq!((error.kind(), all.len()), (ErrorKind::Impossible, 0), "{name}");
                assert_explains(error.conflict().unwrap(), &grid, width);
                impossible += 1;
                continue;
            }
        };
        let mined = |cell: Cell| {
            all.iter().filter(|&mines| mines >> (cell.row * width + cell.column) & 1 == 1).count()
        };
        for cell in
            cells(&position).filter(|&cell| !matches!(position.tile(cell), Some(Tile::Clue(_))))
        {
            let (fraction, expected) =
                (odds.fraction(cell).unwrap(), mined(cell) as f64 / all.len() as f64);
            assert_eq!(
                fraction.numerator().to_u64().unwrap() * all.len() as u64,
                fraction.denominator().to_u64().unwrap() * mined(cell) as u64,
                "{name}"
            );
            assert!((odds.chance(cell).unwrap() - expected).abs() <= 1e-13 * expected, "{name}");
        }
        let certain = |symbols: &[u8], count| {
            cells(&position)
                .filter(|&cell| {
                    symbols.contains(&grid[cell.row * width + cell.column]) && mined(cell) == count
                })
                .collect::<Vec<_>>()
        };
        assert_eq!(odds.safe().collect::<Vec<_>>(), certain(b"?Fs", 0), "{name}");
        assert_eq!(odds.mined().collect::<Vec<_>>(), certain(b"?F", all.len()), "{name}");
        assert_eq!(odds.wrong_flags().collect::<Vec<_>>(), certain(b"F", 0), "{name}");
    }
    assert!((500..3000).contains(&impossible), "{impossible}");
}

#[test]
fn the_eight_symmetries_agree_and_odds_sum_to_the_total() {
    let (mut random, budget) = (seeded(8), Budget::default());
    for (width, height, shown) in [(30, 16, 0.3), (21, 34, 0.25), (45, 45, 0.2), (40, 9, 0.6)] {
        let (grid, mines) = revealed(&mut random, width, height, 0.2, shown);
        let total = mines.iter().filter(|&&is_mine| is_mine).count() as u64;
        let upright = position(&grid, width, Some(total));
        let (odds, count) = (upright.odds(&budget).unwrap(), upright.count(None, &budget).unwrap());
        assert!(
            (cells(&upright).filter_map(|cell| odds.chance(cell)).sum::<f64>() - total as f64)
                .abs()
                < 1e-9
        );
        let residue = count.to_string().parse::<BigUint>().unwrap() % 1_000_000_007u32;
        for symmetry in 1..8 {
            let image = |cell: Cell| {
                let row = if symmetry & 1 == 0 { cell.row } else { height - 1 - cell.row };
                let column = if symmetry & 2 == 0 { cell.column } else { width - 1 - cell.column };
                if symmetry & 4 == 0 { Cell::new(row, column) } else { Cell::new(column, row) }
            };
            let (across, down) = if symmetry & 4 == 0 { (width, height) } else { (height, width) };
            let mut turned = Position::covered(across, down).unwrap().with_total(Some(total));
            cells(&upright)
                .for_each(|cell| turned.set(image(cell), upright.tile(cell).unwrap()).unwrap());
            assert_eq!(
                turned.count(Some(Modulus::default()), &budget).unwrap().to_string(),
                residue.to_string()
            );
            let turned = turned.odds(&budget).unwrap();
            for (cell, expected) in
                cells(&upright).filter_map(|cell| Some((cell, odds.chance(cell)?)))
            {
                assert!((turned.chance(image(cell)).unwrap() - expected).abs() <= 1e-11 * expected);
            }
        }
    }
}

#[test]
fn a_huge_interior_neither_overflows_nor_underflows() {
    let mut position = Position::covered(1000, 1000).unwrap().with_total(Some(200_000));
    position.set(Cell::new(500, 500), Tile::Clue(3)).unwrap();
    let odds = position.odds(&Budget::default()).unwrap();
    assert_eq!(odds.chance(Cell::new(500, 501)), Some(0.375));
    assert!((odds.chance(Cell::new(0, 0)).unwrap() - 199_997.0 / 999_991.0).abs() < 1e-15);
    assert!((217_000.0..217_400.0).contains(&odds.log10()));
}

/// A clue at every second cell of every second row.
fn lattice(side: usize) -> Position {
    let mut random = seeded(25);
    let is_clue = |index: usize| index / side % 2 == 1 && index % side % 2 == 1;
    let mines: Vec<bool> =
        (0..side * side).map(|index| !is_clue(index) && random.random_bool(0.27)).collect();
    let tile = |index| {
        if is_clue(index) {
            b'0' + neighbours(index, side, side * side).filter(|&other| mines[other]).count() as u8
        } else {
            b'?'
        }
    };
    position(
        &(0..side * side).map(tile).collect::<Vec<_>>(),
        side,
        Some(mines.iter().filter(|&&is_mine| is_mine).count() as u64),
    )
}

#[test]
fn a_lattice_is_solved_and_a_hopeless_one_refused() {
    let solved = lattice(17);
    let odds = solved.odds(&Budget::default()).unwrap();
    assert!(
        (cells(&solved).filter_map(|cell| odds.chance(cell)).sum::<f64>()
            - solved.total().unwrap() as f64)
            .abs()
            < 1e-9
    );
    assert_eq!(
        solved.odds(&Budget::default().with_memory(10_000)).unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert_eq!(lattice(121).odds(&Budget::default()).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_watcher_can_cancel() {
    let stop = |progress: boardmath::Progress| {
        assert!((0.0..=1.0).contains(&progress.fraction));
        ControlFlow::Break(())
    };
    assert_eq!(
        lattice(25).odds(&Budget::default().with_watcher(&stop)).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}

#[test]
fn fills_are_uniform() {
    for (rows, total) in [
        ("1????/??2??/?????", Some(4)),
        ("?1??/??2?", None),
        ("?1?1??1???", Some(4)),
        ("?1?1??1??", None),
    ] {
        let (grid, width) =
            (rows.replace('/', "").into_bytes(), rows.split('/').next().unwrap().len());
        let mut seen: HashMap<u64, f64> =
            layouts(&grid, width, total).into_iter().map(|mines| (mines, 0.0)).collect();
        let (filler, kinds) =
            (position(&grid, width, total).filler(&Budget::default()).unwrap(), seen.len() as f64);
        for index in 0..200 * seen.len() as u64 {
            let mines = filler
                .draw(1, index)
                .mines()
                .map(|cell| 1 << (cell.row * width + cell.column))
                .sum();
            *seen.get_mut(&mines).expect("a layout that fits") += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|count| (count - 200.0).powi(2) / 200.0).sum();
        assert!(
            chi_squared < kinds + 4.0 * (2.0 * kinds).sqrt(),
            "{rows}: {chi_squared} over {kinds} layouts"
        );
    }
}

#[test]
fn fills_of_a_large_position_fit_it() {
    let (grid, mines) = revealed(&mut seeded(5), 50, 50, 0.2, 0.2);
    let total = mines.iter().filter(|&&is_mine| is_mine).count();
    let position = position(&grid, 50, Some(total as u64));
    let filler = position.filler(&Budget::default()).unwrap();
    for layout in (0..5).map(|index| filler.draw(2, index)) {
        assert_eq!(layout.mines().count(), total);
        assert!(cells(&position).all(|cell| {
            [Some(Tile::Covered), layout.clue(cell).map(Tile::Clue)].contains(&position.tile(cell))
        }));
    }
}
