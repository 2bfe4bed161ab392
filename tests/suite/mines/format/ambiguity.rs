//! Positions that could be read in several ways: other symbols, tables, gaps and examples.

use std::cell::RefCell;
use std::io::Read;

use boardmath::mines::ReadOptions;
use boardmath::{Error, Setting};

use super::position::{assert_all_read_as, summaries};

#[test]
fn another_symbol_is_covered_where_the_clues_allow_nothing_else() {
    let forms = [
        "---\n121",
        "___/121",
        "...\n121",
        "ooo\n121",
        "~~~\n121",
        "⬜⬜⬜\n1\u{FE0F}\u{20E3}2\u{FE0F}\u{20E3}1\u{FE0F}\u{20E3}",
        "[[-, -, -], [1, 2, 1]]",
        "E E E\n1 2 1",
        "◼◼◼\n121",
        "◼\u{FE0F}◼\u{FE0F}◼\u{FE0F}\n121",
        "-1 -1 -1\n1 2 1",
        "-1.0,-1.0,-1.0\n1.0,2.00E+00,1.0",
        "[[-1,-1,-1],[1,2,1]]",
        "[[None,None,None],[1,2,1]]",
        "[[' ',' ',' '],['1','2','1']]",
        r#"["   ", "121"]"#,
    ];
    assert_all_read_as(&forms, &["???/121"]);
    assert_all_read_as(&["..1-\n1121\n--1-"], &["001?/1121/??1?"]);
    assert_all_read_as(&["3x1x1\n---"], &["1:???"]);
    assert_all_read_as(&["[[0, 1,  ], [0, 1,  ]]"], &["01?/01?"]);
    assert_all_read_as(&["-1-\n---\n121\n---"], &["?1?/???/121/???"]);
    assert_all_read_as(&["0#\n??"], &["0?/??"]);
}

#[test]
fn tables_are_read_without_their_rulings_and_numbers() {
    let forms = [
        "+---+---+---+\n| ? | ? | ? |\n+---+---+---+\n| 1 | 2 | 1 |\n+---+---+---+",
        "┌───┬───┬───┐\n│   │   │   │\n├───┼───┼───┤\n│ 1 │ 2 │ 1 │\n└───┴───┴───┘",
        "-------------\n| - | - | - |\n-------------\n| 1 | 2 | 1 |\n-------------",
        "?|?|?\n-+-+-\n1|2|1",
        "+---+\n|???|\n|121|\n+---+",
        "=======\nMy game\n=======\n???\n121",
        "[ ][ ][ ]\n[1][2][1]",
        "|   | A | B | C |\n|---|:-:|:-:|:-:|\n| 1 | ? | ? | ? |\n| 2 | 1 | 2 | 1 |",
        "  1 2 3\n1 ? ? ?\n2 1 2 1",
        "  0 1 2\n\n0 - - -\n1 1 2 1\n  0 1 2",
        "   | 1 2 3\n---+------\n a | ? ? ?\n b | 1 2 1",
        "0 1 2 3\n1 ? ? ?\n2 1 2 1",
        ",1,2,3\n1,?,?,?\n2,1,2,1",
        "  123\n1 ???\n2 121",
        "1: ???\n2: 121",
        "0,1,2\n?,?,?\n1,2,1",
        "# 1 2 3\n1 ? ? ?\n2 1 2 1",
        "| r/c | a | b | c |\n|--|--|--|--|\n| 0 | ? | ? | ? |\n| 1 | 1 | 2 | 1 |",
        "1 2 3\n? ? ?\n1 2 1",
    ];
    assert_all_read_as(&forms, &["???/121"]);
    assert_all_read_as(&["1 ? ?\n2 1 ?\n3 ? ?", "0 ? ?\n1 1 ?\n2 ? ?"], &["??/1?/??"]);
    assert_all_read_as(&["1 2 3\n? ? ?\n\n1 2 3\n1 ? ?"], &["???", "1??"]);
    // These count up too, but can be clues.
    assert_all_read_as(
        &["? ? ?\n\n1 2 3\n\n? ? ?", "? ? ?\n-----\n1 2 3\n-----\n? ? ?"],
        &["???/123/???"],
    );
    assert_all_read_as(&["1 ?\n2 ?\n3 ?\n? ?"], &["1?/2?/3?/??"]);
    assert_all_read_as(&["1 2\n? ?", "12\n??"], &["12/??"]);
}

#[test]
fn a_gap_parts_grids_only_where_nothing_else_fits() {
    assert_all_read_as(&["?1\n11\n\n?3\n??"], &["?1/11", "?3/??"]);
    assert_all_read_as(&["???\n???\n\n?7?\n???"], &["???/???/?7?/???"]);
    assert_all_read_as(&["???\n\n121", "['?','?','?']\n['1','2','1']"], &["???/121"]);
    assert_all_read_as(&["1?\n??\n\n???"], &["1?/??", "???"]);
    assert_all_read_as(&["Height: 3\n1?\n??\n\n??"], &["1?/??/??"]);
    let forms = ["Game 1\n1?\n??\n\nGame 2\n??", "```\n1?\n??\n```\n```\n??\n```"];
    assert_all_read_as(&forms, &["1?/??", "??"]);
}

#[test]
fn each_pasted_example_is_a_position() {
    for text in [
        "Examples\ninputCopy\n?1?\noutputCopy\n2\ninputCopy\n1\noutputCopy\n0\nNote\nOne is 01*.",
        "Example 1:\nInput: s = \"?1?\"\nOutput: 2\n\nExample 2:\nInput: s = \"1\"\nOutput: 0",
        "Input: ?1? Output: 2\nInput: [[1]] Output: 0",
    ] {
        assert_eq!(summaries(text.as_bytes(), &ReadOptions::default()).unwrap(), ["?1?", "1"]);
    }
    assert_eq!(
        summaries(b"Input: 1\nOutput: 0\n?1?", &ReadOptions::default()).unwrap(),
        ["1", "?1?"]
    );
}

#[test]
fn each_setting_that_a_refusal_names_gives_its_reading() {
    for (text, readings) in [
        ("? ? ?\n1 # ?", &["???/1*?", "???/1??"][..]),
        ("?1x", &["?1*", "?1?"]),
        (".1?\n...", &["?1?/???", "01?/000"]),
        ("-1", &["?1", "*1"]),
        ("[[0,1,-1]]", &["01?", "01*"]),
        ("[' ', '?']", &[]),
        ("[' ', '0']", &["?0", "00"]),
        ("1??\n???\n\n???\n?2?", &["1??/???/???/?2?", "1??/??? ???/?2?"]),
        ("?1?\n\n*2?", &["?1?/*2?", "?1? *2?"]),
        ("['1','?']\n['?','?']", &["1?/??", "1? ??"]),
    ] {
        let error = summaries(text.as_bytes(), &ReadOptions::default()).expect_err(text);
        let found = RefCell::new(Vec::new());
        error.remedy_naming(|setting, value| {
            let mut options = ReadOptions::default();
            match (setting, value) {
                (Setting::Legend, Some(legend)) => options.legend = legend.parse().unwrap(),
                (Setting::Grids, Some(grids)) => options.grids = grids.parse().ok(),
                _ => return String::new(),
            }
            found.borrow_mut().push(summaries(text.as_bytes(), &options).unwrap().join(" "));
            String::new()
        });
        assert_eq!(found.into_inner(), readings, "{text}: {error}");
    }
}

#[test]
fn a_row_that_is_streamed_is_held_to_the_same_rule() {
    let count = |start: &'static str, filler: u8| {
        let input = start.as_bytes().chain(std::io::repeat(filler).take(9_000_000));
        let rows = boardmath::mines::scan(input, &ReadOptions::default())?.value;
        Ok(rows[0].count(None, &boardmath::Budget::default())?.to_string())
    };
    assert_eq!(count(".1?1.", b'0'), Ok("1".into()));
    for start in [".1.?0", "-1-0"] {
        assert_eq!(count(start, b'0').map_err(|error: Error| error.code()), Err("ambiguous"));
    }
}
