//! Positions that show only part of their game, and densities.

use boardmath::mines::{self, Cell, Density, Effort, Position, ReadOptions, Side, Tile};
use boardmath::{Budget, Error};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;

use crate::helpers::oracle::mines::{cell_at, clue_symbol, layouts};

const WIDTH: usize = 4;
const CELLS: usize = 16;

/// A part of a game of 4x4, whose cut sides have just one line beyond them.
struct Part {
    position: Position,
    /// The whole game's cells, with those out of sight or unsure covered.
    game: Vec<u8>,
    corner: Cell,
    mines: u64,
}

impl Part {
    fn new(seed: u64, cut_share: f64) -> Self {
        let random = &mut Pcg64::seed_from_u64(seed);
        let mines: Vec<bool> = (0..CELLS).map(|_| random.random_bool(0.25)).collect();
        let sides = [Side::Top, Side::Bottom, Side::Left, Side::Right];
        let is_cut = sides.map(|_| usize::from(random.random_bool(cut_share)));
        let rows = is_cut[0]..WIDTH - is_cut[1];
        let columns = is_cut[2]..WIDTH - is_cut[3];
        let mut game = vec![b'?'; CELLS];
        let mut text = vec![String::new(); rows.len()];
        let mut unsure = Vec::new();
        for (index, Cell { row, column }) in (0..CELLS).map(|it| (it, cell_at(it, WIDTH))) {
            if !rows.contains(&row) || !columns.contains(&column) {
                continue;
            }
            if random.random_bool(0.08) {
                unsure.push(Cell::new(row - rows.start, column - columns.start));
            } else if !mines[index] && random.random_bool(0.7) {
                game[index] = clue_symbol(index, WIDTH, &mines);
            }
            text[row - rows.start].push(game[index].into());
        }
        let cut: Vec<Side> = sides.into_iter().filter(|&it| is_cut[it as usize] == 1).collect();
        let saved = json!({"rows": text, "cut_sides": cut, "unsure": unsure, "total": "unknown"});
        Self {
            position: serde_json::from_value(saved).unwrap(),
            game,
            corner: Cell::new(rows.start, columns.start),
            mines: mines.iter().filter(|&&is_mine| is_mine).count() as u64,
        }
    }

    /// The chance of a mine in `cell` over `layouts`, where each mine multiplies a layout's weight by `odds`.
    fn chance(&self, cell: Cell, layouts: &[u64], odds: f64) -> f64 {
        let index = (cell.row + self.corner.row) * WIDTH + cell.column + self.corner.column;
        let weight = |layout: &u64| odds.powi(layout.count_ones() as i32);
        let mined: f64 = layouts.iter().filter(|&it| it >> index & 1 == 1).map(weight).sum();
        mined / layouts.iter().map(weight).sum::<f64>() + 0.0
    }

    fn covered_cells(&self) -> impl Iterator<Item = Cell> {
        self.position.cells().filter(|&cell| self.position.tile(cell) == Some(Tile::Covered))
    }

    /// Checks that the certain cells are just those of `layouts`, and that the hint is one of them.
    fn check_certainties(&self, layouts: &[u64]) {
        let position = &self.position;
        let odds = position.odds(&Budget::default()).unwrap();
        let mut safe = Vec::new();
        for cell in self.covered_cells() {
            let chance = Some(self.chance(cell, layouts, 1.0)).filter(|it| it.fract() == 0.0);
            assert_eq!(odds.chance(cell), chance, "{cell} in\n{position}");
            let verdict = position.hint_for(cell, &Budget::default()).unwrap();
            assert_eq!((verdict.cell, verdict.mine_odds), (Some(cell), chance), "{position}");
            safe.extend(
                (chance == Some(0.0) && !position.unsure().contains(&cell)).then_some(cell),
            );
        }
        assert_eq!(odds.safe().collect::<Vec<_>>(), safe, "{position}");
        match position.hint(Effort::Fast, &Budget::default()) {
            Ok(hint) => {
                assert_eq!(hint.safe, safe, "{position}");
                assert_eq!(hint.cell.is_some_and(|cell| safe.contains(&cell)), !safe.is_empty());
                let is_clue = |&cell: &Cell| matches!(position.tile(cell), Some(Tile::Clue(_)));
                assert!(hint.clues.iter().all(is_clue), "{position}");
                for named in hint.reason.split('[').skip(1) {
                    let cell = named.split_once(']').unwrap().0.parse().unwrap();
                    assert!(position.tile(cell).is_some(), "{}\n{position}", hint.reason);
                }
            }
            Err(error) => assert_eq!((error.code(), safe), ("total_needed", vec![]), "{position}"),
        }
    }
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn refusal(text: &str) -> Error {
    text.parse::<Position>().unwrap_err()
}

#[test]
fn a_cell_is_certain_just_where_it_is_so_in_every_game_that_fits() {
    for part in (0..300).map(|seed| Part::new(seed, 0.3)) {
        part.check_certainties(&layouts(&part.game, WIDTH, None));
    }
}

#[test]
fn under_a_range_of_totals_a_cell_is_certain_just_where_it_is_so_under_each() {
    for mut part in (0..300).map(|seed| Part::new(seed, 0.0)) {
        let unsure = part.position.unsure().len() as u64;
        if unsure == 0 || part.mines < unsure {
            continue;
        }
        let least = part.mines - unsure;
        let range = format!("{least} to {}", part.mines);
        part.position = position(&part.position.to_string().replace("unknown", &range));
        let fitting = (least..=part.mines).flat_map(|it| layouts(&part.game, WIDTH, Some(it)));
        part.check_certainties(&fitting.collect::<Vec<_>>());
    }
}

#[test]
fn a_density_weighs_each_layout_by_its_mines() {
    let random = &mut Pcg64::seed_from_u64(0);
    for part in (0..200).map(|seed| Part::new(seed, 0.3)) {
        let density: Density =
            ["0.2", "1/3", "99%", "expert"].choose(random).unwrap().parse().unwrap();
        let weighted = part.position.clone().with_density(density);
        let odds = weighted.exact_odds(&Budget::default()).unwrap();
        let all = layouts(&part.game, WIDTH, None);
        for cell in part.covered_cells() {
            let expected = part.chance(cell, &all, density.to_f64() / (1.0 - density.to_f64()));
            for chance in [odds.chance(cell).unwrap(), odds.fraction(cell).unwrap().to_f64()] {
                assert!((chance - expected).abs() <= 1e-9 * expected, "{cell} in\n{weighted}");
            }
        }
        if let Ok(hint) = weighted.hint(Effort::Fast, &Budget::default()) {
            assert_eq!(hint.mine_odds, odds.safest().map(|(_, chance)| chance), "{weighted}");
            assert_eq!(hint.density, Some(density.to_f64()));
        }
    }
    let row = position("Density: 25%\n?1??").exact_odds(&Budget::default()).unwrap();
    let fraction = |column| row.fraction(Cell::new(0, column)).unwrap().to_string();
    assert_eq!([0, 2, 3].map(fraction), ["1/2", "1/2", "1/4"]);
}

#[test]
fn such_a_position_comes_back_whole_from_its_text_and_its_saved_form() {
    for seed in 0..200 {
        let unknown = Part::new(seed, 0.3).position;
        let weighted = unknown.clone().with_density("beginner".parse().unwrap());
        for part in [unknown.clone().with_total(Some(3)), weighted, unknown] {
            assert_eq!(part.to_string().parse::<Position>().ok().as_ref(), Some(&part), "{part}");
            assert_eq!(position(&json!(part).to_string()), part);
            assert_eq!(serde_json::from_value::<Position>(json!(part)).unwrap(), part);
        }
    }
}

#[test]
fn released_positions_of_this_kind_open_whole() {
    let text = include_str!("../../released/positions-2.mine");
    let read = mines::read(text.as_bytes(), &ReadOptions::default()).unwrap().value;
    let saved: Vec<Position> =
        serde_json::from_str(include_str!("../../released/positions-2.json")).unwrap();
    assert_eq!(read, saved);
    assert_eq!(read.iter().map(|it| format!("{it}\n")).collect::<Vec<_>>().join("\n"), text);
}

#[test]
fn settling_an_unsure_cell_settles_the_total() {
    let unsure = position("Mines: 1 to 2\nUnsure: [1,1]\n???\n???");
    for (tile, total) in [(Tile::Flag, 2), (Tile::Covered, 1), (Tile::Clue(1), 1)] {
        let mut settled = unsure.clone();
        settled.set(Cell::new(0, 0), tile).unwrap();
        assert_eq!((settled.total(), settled.unsure()), (Some(total), &[][..]));
    }
}

#[test]
fn an_unsure_cell_is_never_the_move() {
    let hint = |text: &str| position(text).hint(Effort::Fast, &Budget::default());
    assert_eq!(hint("3x2x1\nUnsure: [1,3]\n???\n11?").unwrap().cell, Some(Cell::new(1, 2)));
    assert_eq!(hint("3x2x1\nUnsure: [1,3] [2,3]\n???\n11?").unwrap_err().code(), "unsure");
    for (unsure, other) in [("[1,1]", 1), ("[1,2]", 0)] {
        let guess = hint(&format!("2x2x1\nUnsure: {unsure}\n??\n11")).unwrap();
        assert_eq!((guess.guess, guess.cell), (true, Some(Cell::new(0, other))));
    }
}

#[test]
fn a_proof_and_a_conflict_count_cells_as_the_position_does() {
    let budget = Budget::default();
    let conflict = position("Cut: top, left\n???\n??7").odds(&budget).unwrap_err();
    assert!(conflict.problem().ends_with("the clue at [2,3] cannot hold"), "{conflict}");
    let hint = position("Cut: top\n3??\n11?").hint(Effort::Fast, &budget).unwrap();
    assert!(hint.reason.contains("the cell above [1,1]"), "{}", hint.reason);
}

#[test]
fn only_a_whole_board_has_a_total_or_layouts() {
    let budget = Budget::default();
    let cut = position("Cut: top\n1?\n??");
    let error = cut.clone().with_total(Some(1)).odds(&budget).unwrap_err().to_string();
    assert!(error.contains("--cut none") && error.contains("--density"), "{error}");
    for (refused, code) in [
        (cut, "cut_off"),
        (position("Density: 0.2\n1?\n??"), "total_needed"),
        (position("Mines: 1 to 2\nUnsure: [2,2]\n1?\n??"), "total_needed"),
    ] {
        assert_eq!(refused.count(None, &budget).unwrap_err().code(), code);
        assert_eq!(refused.filler(&budget).unwrap_err().code(), code);
        assert_eq!(refused.layouts(&budget).unwrap_err().code(), code);
    }
}

#[test]
fn a_faulty_or_misplaced_line_is_refused_with_its_place() {
    for (text, code, line) in [
        ("Cut: tpo\n1?\n??", "bad_value", 1),
        ("Cut: top\nCut: left\n1?\n??", "ambiguous", 2),
        ("Unsure: [1,2] [2\n1?\n??", "bad_value", 1),
        ("Unsure: [1,1]\n1?\n??", "bad_value", 2),
        ("Unsure: [9,9]\n1?\n??", "bad_value", 2),
        ("Mines: 1 to 5\n1?\n??", "bad_value", 2),
        ("1?\n??\nCut: top\n\n1??\n???", "ambiguous", 3),
        ("Cut: top\n1?\n??\n\n1??\n???", "ambiguous", 1),
    ] {
        let error = refusal(text);
        assert_eq!((error.code(), error.place().unwrap().line()), (code, line), "{text}");
    }
    for density in ["0", "1", "100%", "-0.2", "20", "1/0", "nan", ""] {
        assert_eq!(density.parse::<Density>().unwrap_err().code(), "bad_value", "{density}");
    }
}
