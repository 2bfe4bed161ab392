//! The fast readers of a large matrix, against numbering its squares by hand.

use boardmath::snakes::{Board, Game, ReadOptions, read, scan_matrix};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::helpers::strategies::{check, draw};

const SEPARATORS: &[&str] = &[",", ", ", " , ", " ", ",\n    ", ",\r\n\t"];

fn games(input: &[u8]) -> boardmath::Result<Vec<Game>> {
    read(input, &ReadOptions::default()).map(|parsed| parsed.value)
}

fn scanned(text: &str) -> Option<Game> {
    scan_matrix(text.as_bytes(), &ReadOptions::default()).map(|parsed| parsed.value)
}

/// A matrix's rows, and their text, in which one separator is usual and a few are not.
fn written_matrix() -> impl Strategy<Value = (Vec<Vec<i32>>, String)> {
    let cells = (3..45usize).prop_flat_map(|side| {
        vec((draw(), any::<Index>(), draw(), select(SEPARATORS)), side * side)
    });
    let style = (
        select(&[-1, -1, 0][..]),
        select(&[0, 10, 90][..]),
        select(SEPARATORS),
        select(&[0, 2][..]),
    );
    (cells, style).prop_map(|(cells, (plain, jumps, usual, unusual))| {
        let mut rows = Vec::new();
        let mut texts = Vec::new();
        for row in cells.chunks(cells.len().isqrt()) {
            let mut values = Vec::new();
            let mut text = String::new();
            for (column, (is_jump, target, is_unusual, separator)) in row.iter().enumerate() {
                let value =
                    if is_jump.wins(jumps) { 1 + target.index(cells.len()) as i32 } else { plain };
                if column > 0 {
                    text += if is_unusual.wins(unusual) { separator } else { usual };
                }
                text += &value.to_string();
                values.push(value);
            }
            rows.push(values);
            texts.push(format!("[{text}]"));
        }
        (rows, format!("[{}]", texts.join(",")))
    })
}

#[test]
fn the_fast_matrix_reader_matches_the_numbering_by_hand() {
    check(200, written_matrix(), |(rows, text)| {
        let side = rows.len();
        let by_hand = (0..side * side).filter_map(|index| {
            let up = index / side;
            let along = index % side;
            let cell = rows[side - 1 - up][if up % 2 == 0 { along } else { side - 1 - along }];
            (cell > 0 && cell as usize != index + 1).then_some((index as u32 + 1, cell as u32))
        });
        let game: Game = text.parse().unwrap();
        assert!(game.board().jumps().map(|jump| (jump.from, jump.to)).eq(by_hand));
        assert_eq!(scanned(&text).as_ref(), Some(&game));
        assert_eq!(game.board(), &Board::from_matrix(&rows).unwrap());
    });
}

#[test]
fn a_typo_deep_in_a_run_of_plain_cells_is_found() {
    for typo in ["-11", "-1x", "1-1", "--1", "12a", "", "123456789012"] {
        let mut cells = vec!["-1"; 40];
        let row = format!("[{}]", cells.join(","));
        cells[17] = typo;
        let text = format!("[{}[{}],\n{row}]", format!("{row},\n").repeat(38), cells.join(","));
        assert_eq!(games(text.as_bytes()).expect_err(typo).place().unwrap().line(), 39, "{typo}");
        assert_eq!(scanned(&text), None);
    }
}

#[test]
fn a_matrix_is_scanned_across_many_windows_and_only_if_nothing_else_is_there() {
    let cell =
        |row: i32, column: i32| if (7 * row + column) % 11 == 3 { 1 + row * column } else { -1 };
    let rows: Vec<Vec<i32>> =
        (0..300).map(|row| (0..300).map(|column| cell(row, column)).collect()).collect();
    for text in
        [serde_json::to_string(&rows).unwrap(), serde_json::to_string_pretty(&rows).unwrap()]
    {
        assert_eq!(scanned(&text).unwrap().board(), &Board::from_matrix(&rows).unwrap());
        for other in
            [format!("{text}\n{text}"), format!("x = {text}"), text[..text.len() - 1].into()]
        {
            assert_eq!(scanned(&other), None);
        }
    }
    assert_eq!(scanned("[[4,14],[16,6]]"), None);
}
