//! Every form of a board, clean and untidy, and the errors for bad ones.

use boardmath::snakes::{Board, BoardFormat, Game, Overshoot, ReadOptions, read};
use boardmath::{Error, ErrorKind};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::oracle::seeded;
use crate::untidy::{assert_input_error, variants};

fn games(input: &[u8]) -> Result<Vec<Game>, Error> {
    read(input, &ReadOptions::default()).map(|parsed| parsed.value)
}

/// A game's squares, start and jumps.
fn summary(game: &Game) -> (u32, u32, Vec<(u32, u32)>) {
    (
        game.board().squares(),
        game.rules().start,
        game.board().jumps().map(|jump| (jump.from, jump.to)).collect(),
    )
}

#[track_caller]
fn assert_all_read_as(forms: &[&str], expected: &(u32, u32, Vec<(u32, u32)>)) {
    for form in forms {
        for (name, bytes) in variants(form) {
            let read = games(&bytes).unwrap_or_else(|error| panic!("{form:?} as {name}: {error}"));
            assert_eq!(
                read.iter().map(summary).collect::<Vec<_>>(),
                std::slice::from_ref(expected),
                "{form:?} as {name}"
            );
        }
    }
}

#[test]
fn matrices() {
    let forms = [
        "[[-1,3,-1],[-1,-1,9],[-1,6,-1]]",
        "board = [[-1, 3, -1],  # top\n [-1, -1, 9],\n [-1, 6, -1],\n]",
        "board: List[List[int]] = [[-1,3,-1],[-1,-1,9],[-1,6,-1]]",
        "int[][] board = new int[][]{{-1,3,-1}, /* middle */ {-1,-1,9}, new int[]{-1,6,-1}};",
        "int board[3][3] =\n{\n{-1,3,-1},\n{-1,-1,9}, // middle\n{-1,6,-1}\n};",
        "vector<vector<int>> board{{-1,3,-1},{-1,-1,9},{-1,6,-1}};",
        "let board = vec![vec![-1,3,-1], vec![-1,-1,9], vec![-1,6,-1]];",
        "np.array([[-1,3,-1],[-1,-1,9],[-1,6,-1]], dtype=int)",
        "[[-1.  3. -1.]\n [-1. -1.  9.]\n [-1.  6. -1.]]",
        "[-1,3,-1]\n[-1,-1,9]\n[-1,6,-1]",
        r#"{"board": [[-1,3,-1],[-1,-1,9],[-1,6,-1]], "rolls": 1}"#,
        "[[0,3,0],[0,0,9],[0,6,0]]",
        "[[7,3,9],[6,5,9],[1,6,3]]",
        "-1 3 -1\n-1 -1 9\n-1 6 -1",
        "3\n-1 3 -1\n-1 -1 9\n-1 6 -1",
        "3 3\n-1 3 -1\n-1 -1 9\n-1 6 -1",
        "-1;3;-1\n-1;-1;9\n-1;6;-1",
        "−1\t3\t−1\n−1\t−1\t9\n−1\t6\t−1",
        "-1,3,-1,\n-1,-1,9,\n-1,6,-1,",
        "-1,3,-1,,\n-1,-1,9,,\n-1,6,-1,,\n,,,,",
        "\"-1\",\"3\",\"-1\"\n\"-1\",\"-1\",\"9\"\n\"-1\",\"6\",\"-1\"",
        ",3,\n,,9\n,6,",
    ];
    assert_all_read_as(&forms, &(9, 1, vec![(2, 6), (4, 9), (8, 3)]));
    assert_all_read_as(&[",,\n,,9\n,,", ";;\n;;9\n;;"], &(9, 1, vec![(4, 9)]));
    assert_all_read_as(
        &["[[-1,-1],[-1,3]]", "-1 -1\n-1 3", "2\n0 0\n0 3", ",\n,3"],
        &(4, 1, vec![(2, 3)]),
    );
    assert_all_read_as(&["[[-1]]", "-1", "1\n-1"], &(1, 1, vec![]));
    assert_eq!(summary(&"\t\t\n\t\t9\n\t\t\n".parse().unwrap()), (9, 1, vec![(4, 9)]));
}

#[test]
fn jump_lists() {
    let forms = [
        "4 14\n16 6\n9 31",
        "from,to\n4,14\n9,31\n16,6",
        "to;from\n14;4\n31;9\n6;16",
        "type,from,to\nladder,4,14\nladder,9,31\nsnake,16,6",
        "4,14,,\n9,31,,\n16,6,,",
        "Ladders\n4 14\n9 31\nSnakes (tail, head)\n6 16",
        "4 -> 14\n9→31\n16 => 6",
        "4: 14\n9: 31\n16: 6",
        "4 to 14\n9-31\nsnake from 16 to 6",
        "Ladders:\n4 14\n9 31\n\nSnakes:\n16 6",
        "Ladders: 4->14, 9->31.\nSnakes: 16->6.",
        "[[4,14],[9,31],[16,6]]",
        "jumps = [(4, 14), (9, 31), (16, 6), (20, 20)]",
        "(4, 14)\n(9, 31)\n(16, 6)",
        r#"[{"from":4,"to":14},{"to":31,"from":9},{"from":16,"to":6}]"#,
        r#"{"4": 14, "9": 31, "16": 6}"#,
        "ladders = {4: 14, 9: 31}\nsnakes = {16: 6}",
        r#"{"ladders": [[4,14],[9,31]], "snakes": {"16": 6}}"#,
        r#"{"squares": 100, "jumps": [[4,14],[9,31],[16,6]]}"#,
    ];
    assert_all_read_as(&forms, &(100, 0, vec![(4, 14), (9, 31), (16, 6)]));
}

#[test]
fn judges() {
    let forms = ["2 1\n4 14\n9 31\n16 6", "1\n2\n4 14\n9 31\n1\n16 6", "1\n2,1\n4,14 9,31\n16,6"];
    assert_all_read_as(&forms, &(100, 1, vec![(4, 14), (9, 31), (16, 6)]));
    let rolls = |text: &str| {
        games(text.as_bytes()).unwrap().iter().map(Game::fewest_rolls).collect::<Vec<_>>()
    };
    assert_eq!(rolls("2\n1\n2 99\n0\n0\n1\n50 3\n"), [Some(2), Some(17)]);
    assert_eq!(rolls("2\n1,1\n2,99\n50,3\n1,1\n3,100\n9,2\n"), [Some(2), Some(1)]);
}

#[test]
fn a_stored_board_keeps_its_rules_and_title_and_options_override_them() {
    let text = r#"{"version": 1, "title": "Ｏｕｒｓ – “new” \u00e9\"", "squares": 30, "columns": 6, "jumps": [[1, 28]],
        "rules": {"start": 0, "die": "2d3", "overshoot": "bounce", "chain": true, "roll_again": true, "enter_on": 4}}"#;
    let game: Game = text.parse().unwrap();
    assert_eq!(
        (game.board().title(), game.board().columns()),
        (Some("Ｏｕｒｓ – “new” é\""), Some(6))
    );
    let rules = game.rules();
    assert_eq!(
        (rules.die.highest(), rules.overshoot, rules.chain, rules.roll_again, rules.enter_on),
        (6, Overshoot::Bounce, true, true, Some(4))
    );

    let mut options = ReadOptions::default();
    (options.squares, options.rules.start, options.rules.enter_on) =
        (Some(40), Some(3), Some(None));
    assert_eq!(summary(&read(text.as_bytes(), &options).unwrap().value[0]), (40, 3, vec![(1, 28)]));
}

#[test]
fn a_format_settles_what_could_be_read_two_ways() {
    let with = |text: &str, format| {
        let mut options = ReadOptions::default();
        options.format = Some(format);
        summary(&read(text.as_bytes(), &options).unwrap().value[0])
    };
    assert_eq!(
        with("[[1,2],[3,4]]", BoardFormat::Matrix),
        (4, 1, vec![(1, 3), (2, 4), (3, 2), (4, 1)])
    );
    assert_eq!(with("[[1,2],[3,4]]", BoardFormat::Jumps), (100, 0, vec![(1, 2), (3, 4)]));
    assert_eq!(
        with("2 1\n4 14\n16 6", BoardFormat::Jumps),
        (100, 0, vec![(2, 1), (4, 14), (16, 6)])
    );
}

#[test]
fn guesses_are_noted() {
    let notes = |text: &str| read(text.as_bytes(), &ReadOptions::default()).unwrap().notes;
    assert_eq!(notes("[[-1,-1],[-1,3]]"), []);
    assert!(notes("My board\n[[-1,-1],[-1,3]]")[0].to_string().contains("`My board`"));
    assert!(notes("4 14")[0].to_string().contains("100 squares"));
    assert!(notes("1 1\n4 14\n16 6")[0].to_string().contains("Baekjoon"));
    assert!(notes("[[-1,-1,2],[-1,-1,-1],[-1,-1,-1]]")[0].is_warning());
}

#[test]
fn bad_boards_are_refused_with_their_place() {
    for (text, place, words) in [
        ("", (1, 1), "empty"),
        ("just some words", (1, 1), "no board"),
        ("PK\x03\x04\0\0", (1, 5), "binary"),
        ("[[-1,-1],\n [-1]]", (2, 2), "ragged"),
        ("[[-1,-1,-1],[-1,-1,-1]]", (1, 23), "not square"),
        ("[[-1,-1],[-1,-1],[-1,-1]]", (1, 18), "not square"),
        ("[[-1,-1],[-1,5]]", (1, 14), "off the board"),
        ("[[-1,-2],[-1,3]]", (1, 6), "off the board"),
        ("[[-1,0],[-1,3]]", (1, 6), "counted from 0"),
        ("[[-1,-1],[-1,99999999999999999999]]", (1, 14), "too large"),
        ("[[-1,-1],[-1,3", (1, 15), "cut off"),
        ("[[-1,-1],[-1,3]", (1, 16), "cut off"),
        ("[[-1,-1],[-1,2.5]]", (1, 14), "`2.5`"),
        ("[[-1,,-1],[-1,3]]", (1, 6), "`,`"),
        ("[[-1,-1],[-1,3]] 7", (1, 18), "`7`"),
        ("[[1,2],[3,4]]", (1, 1), "--format"),
        ("-1 -l -1\n-1 -1 -1\n-1 -1 -1", (1, 4), "`-`"),
        ("abc -1 -1\n-1 -1 -1\n-1 -1 -1", (1, 1), "`abc`"),
        ("3\n-1 -1 -1\n-1 -1 -1", (3, 9), "not square"),
        ("from,to,len\n2,8,6\n4,9,5\n3,7,4", (1, 9), "`len`"),
        ("Snakes (head, tail)\n5 99", (2, 1), "goes up"),
        ("from,to\n#DIV/0!,14\n16,6", (2, 1), "`#`"),
        ("4 l4\n16 6", (1, 3), "`l4`"),
        ("Lader from 4 to 14\n16 6", (1, 1), "`Lader`"),
        ("4 14\n16 6\n9", (3, 1), "two squares"),
        ("4 14\n9 31\n4 20", (3, 1), "two jumps start on square 4"),
        ("4 14\n9 131\n16 6", (2, 3), "--squares"),
        ("4 14\n9 0\n16 6", (2, 3), "from 1"),
        ("snakes = {6: 16}", (1, 11), "goes up"),
        ("2 1\n4 14\n16 6", (1, 1), "--format"),
        ("2\n1\n4 14\n0\n", (4, 2), "cut off"),
        (r#"{"jumps": []}"#, (1, 1), "`squares`"),
        (r#"{"version": 2, "squares": 9, "jumps": []}"#, (1, 13), "upgrade"),
        (r#"{"squares": 9, "jumps": [], "rules": {"gravity": 1}}"#, (1, 39), "`gravity`"),
        (r#"{"squares": 9, "jumps": [], "chain": true}"#, (1, 29), "outside `rules`"),
        (
            r#"{"squares": 9, "jumps": [[2,5],[5,2]], "rules": {"chain": true}}"#,
            (1, 27),
            "2 -> 5 -> 2",
        ),
        ("Input: 4 14\nOutput: 3\nInput: 5 9", (3, 1), "second example"),
    ] {
        assert_input_error(&games(text.as_bytes()).expect_err(text), place, words);
    }
}

#[test]
fn limits_are_told_apart_from_bad_input() {
    let wide = format!("[[{}-1]]", "-1,".repeat(10_000));
    for text in
        [&wide, &"[".repeat(100_000), r#"{"squares": 100000001, "jumps": []}"#, "10001\n-1 -1 -1"]
    {
        assert_eq!(games(text.as_bytes()).unwrap_err().kind(), ErrorKind::Limit, "{text:.40}");
    }
}

#[test]
fn the_fast_matrix_reader_matches_the_numbering_by_hand() {
    let mut random = seeded(2000);
    for _ in 0..400 {
        let side = random.random_range(3..45usize);
        let (plain, density) = (
            *[-1, -1, 0].choose(&mut random).unwrap(),
            *[0.0, 0.1, 0.9].choose(&mut random).unwrap(),
        );
        let mut cell = || {
            if random.random_bool(density) {
                random.random_range(1..=side * side) as i32
            } else {
                plain
            }
        };
        let rows: Vec<Vec<i32>> = (0..side).map(|_| (0..side).map(|_| cell()).collect()).collect();
        let separators = [",", ", ", " , ", " ", ",\n    ", ",\r\n\t"];
        let usual = *separators.choose(&mut random).unwrap();
        let mut row_text = |row: &Vec<i32>| {
            let mut separator = || {
                if random.random_bool(0.02) {
                    *separators.choose(&mut random).unwrap()
                } else {
                    usual
                }
            };
            format!(
                "[{}]",
                row.iter().map(|cell| format!("{cell}{}", separator())).collect::<String>()
            )
        };
        let text = format!("[{}]", rows.iter().map(&mut row_text).collect::<Vec<_>>().join(","));

        let by_hand = (0..side * side).filter_map(|index| {
            let (up, along) = (index / side, index % side);
            let cell = rows[side - 1 - up][if up % 2 == 0 { along } else { side - 1 - along }];
            (cell > 0 && cell as usize != index + 1).then_some((index as u32 + 1, cell as u32))
        });
        let game: Game = text.parse().unwrap();
        assert_eq!(summary(&game).2, by_hand.collect::<Vec<_>>(), "{text}");
        assert_eq!(game.board(), &Board::from_matrix(&rows).unwrap());
    }
}

#[test]
fn a_typo_deep_in_a_run_of_plain_cells_is_found() {
    for typo in ["-11", "-1x", "1-1", "--1", "12a", "", "123456789012"] {
        let mut cells = vec!["-1"; 40];
        let row = format!("[{}]", cells.join(","));
        cells[17] = typo;
        let text = format!("[{}[{}],\n{row}]", format!("{row},\n").repeat(38), cells.join(","));
        assert_eq!(games(text.as_bytes()).expect_err(typo).place().unwrap().line(), 39, "{typo}");
    }
}
