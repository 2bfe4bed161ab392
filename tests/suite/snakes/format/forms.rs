//! Every form of a board, clean and untidy, and the errors for bad ones.

use boardmath::snakes::{BoardFormat, Game, Overshoot, ReadOptions, read};
use boardmath::{Error, ErrorKind};

use crate::helpers::untidy::{assert_input_error, variants};

pub(super) fn games(input: &[u8]) -> Result<Vec<Game>, Error> {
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
pub(super) fn assert_all_read_as(forms: &[&str], expected: &(u32, u32, Vec<(u32, u32)>)) {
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
        ",from,to\n0,4,14\n1,9,31\n2,16,6",
        "~~~\n4 14\n9 31\n16 6\n~~~",
        "4,14,,\n9,31,,\n16,6,,",
        "from,to,len\n4,14,10\n9,31,22\n16,6,-10",
        "end_square;start_square;name\n14;4;\"a;\nb\"\n31;9;c\n6;16;d",
        "| id | type | bottom | top |\n|--|--|--|--|\n| 1 | ladder | 4 | 14 |\n| 2 | ladder | 9 | 31 |\n| 3 | snake | 6 | 16 |",
        "3\n4 14\n9 31\n16 6",
        "1\n16 6\n2\n4 14\n9 31",
        "1\n16 6\n2\n4 14\n9 31\n2\nRed\nBlue",
        r#"{"snakes": [{"head": "16", "tail": "6"}], "ladders": [{"top": 14, "bottom": 4}, {"bottom": 9, "top": 31}]}"#,
        "const links: { [square: number]: number } = {\n 4: 14, 9: 31,\n 16: 6\n};",
        "interface Jump { from: number; to: number }\nexport const all: Jump[] = [{from: 4, to: 14}, {from: 9, to: 31}, {from: 16, to: 6}];",
        "type Pair = [number, number];\nconst links = new Map<number, number>([[4,14],[9,31],[16,6]]) as Links;",
        r#"{"squares": 100, "ladder_style": [2, 100], "jumps": [[4,14],[9,31],[16,6]], "size": 9, "board": "oak"}"#,
        "Ladders\n4 14\n9 31\nSnakes (tail, head)\n6 16",
        "snake_head,snake_tail\n16,6\nladder_bottom,ladder_top\n4,14\n9,31",
        "snake_start,snake_end\n16,6\nLadders:\n4,14\n9,31",
        "snake_top,snake_bottom\n16,6\nladder_bottom,ladder_top\n4,14\n9,31",
        r#"[{"snakeTop": 16, "snakeBottom": 6}, {"ladderTop": 14, "ladderBottom": 4}, {"from": 9, "to": 31}]"#,
        "from,to\n4.00E+00,1.40E+01\n9e0,\"3.1E1\"\n16,6",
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
fn a_top_and_a_bottom_need_something_that_names_the_kind() {
    for form in ["top,bottom\n16,6", "id,top,bottom\n1,16,6", r#"[{"top": 16, "bottom": 6}]"#] {
        assert_eq!(games(form.as_bytes()).unwrap_err().code(), "ambiguous", "{form}");
    }
    assert_all_read_as(&["ladder_top,ladder_bottom\n16,6"], &(100, 0, vec![(6, 16)]));
    let forms = ["id,top,snake_bottom\n1,16,6", "Snakes\njump_top,jump_bottom\n16,6"];
    assert_all_read_as(&forms, &(100, 0, vec![(16, 6)]));
}

#[test]
fn each_pasted_example_is_a_board() {
    for text in [
        "Example 1:\nInput: board = [[-1,-1],[-1,3]]\nOutput: 1\nExplanation: roll 3\n\nExample 2:\nInput: board = [[-1]]\nOutput: 0\nConstraints:\n2 <= n <= 20",
        "Input: [[-1,-1],[-1,3]] Output: 1\nInput: [[-1]] Output: 0",
        "Input: [[-1,-1],[-1,3]]\nOutput: 1\n[[-1]]",
        "Sample Input 1\n-1 -1\n-1 3\nSample Output\n1\nSample Input 2\n-1",
    ] {
        let rolls: Vec<_> =
            games(text.as_bytes()).unwrap().iter().map(Game::fewest_rolls).collect();
        assert_eq!(rolls, [Some(1), Some(0)], "{text}");
    }
}

#[test]
fn practice_sites() {
    let forms = ["A = [[4,14],[9,31]]\nB = [[16,6]]", "A : [ [4, 14]\n [9, 31] ]\nB : [ [16, 6] ]"];
    assert_all_read_as(&forms, &(100, 1, vec![(4, 14), (9, 31), (16, 6)]));
    let forms = ["N = 2\narr[] = {4, 25,\n 13, 2}", "n = 2, arr = [4,25,13,2]"];
    assert_all_read_as(&forms, &(30, 1, vec![(4, 25), (13, 2)]));
}

#[test]
fn bytes_that_are_not_utf8_are_lost_only_outside_the_data() {
    let parsed =
        read(b"{\"title\": \"Caf\xE9 1\", \"squares\": 9, \"jumps\": []}", &ReadOptions::default())
            .unwrap();
    assert_eq!(parsed.value[0].board().title(), Some("Caf\u{FFFD} 1"));
    assert_eq!(parsed.notes[0].code(), "lost_characters");
    assert_eq!(games(b"\xC9t\xE9 2024\n4 14 # caf\xE9"), games(b"4 14"));
    for (bytes, place) in
        [(&b"4 \x96> 14"[..], (1, 3)), (b"\xA0snakes = {16: 6}\nladders = {4: 14}", (1, 1))]
    {
        assert_input_error(&games(bytes).unwrap_err(), place, "save the file as UTF-8");
    }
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
        (
            rules.die.highest(),
            rules.overshoot,
            rules.chain,
            rules.roll_again,
            rules.enter_on.first().copied()
        ),
        (6, Overshoot::Bounce, true, true, Some(4))
    );

    let mut options = ReadOptions::default();
    options.squares = Some(40);
    options.rules.start = Some(3);
    options.rules.enter_on = Some([].into());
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
fn defaults_and_skipped_lines_are_noted() {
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
        ("from,to,note\n2,8,up\n4,x,up", (3, 3), "`x`"),
        ("square,offset\n4,10", (1, 1), "each end"),
        ("snake_head,snake_tail,ladder_bottom,ladder_top\n16,6,4,14", (1, 1), "each end"),
        ("[[-1,-1,-1],[-1,9-1],[-1,-1,-1]]", (1, 18), "run together"),
        ("-1 -1 -1\n-1 9-1\n-1 -1 -1", (2, 5), "separator"),
        ("{4: +10}", (1, 5), "a board is a matrix"),
        ("4 10\n16 -10\n9 5", (2, 4), "not its length"),
        ("moves[2] = 21;", (1, 1), "a board is a matrix"),
        ("moves = [-1,-1,21,-1]", (1, 9), "one flat list"),
        ("The ladder at 4 goes to 14\n16 6", (1, 1), "`The ladder at 4"),
        ("Red rope 4 14\n16 6", (1, 1), "`Red`"),
        ("[[2,50]]\n[[3,90]]", (2, 1), "another board"),
        ("from,to\n2,50\n\nfrom,to\n3,90", (4, 1), "start another"),
        ("board,from,to\n1,2,50\n2,3,90", (1, 1), "several boards"),
        (",1,2\n1,,\n2,,3", (1, 1), "numbering"),
        ("8 8\n2 50\n51 40", (1, 1), "give the size"),
        ("100 2\n2 50\n51 40", (1, 1), "give the size"),
        ("from,to", (1, 1), "no jumps"),
        ("from,to\n2.5E+00,9", (2, 1), "`2.5E+00`"),
        ("2\n1 2\n3 4", (1, 1), "--format"),
        ("Start: 0\n1 1\n2 99\n50 3", (1, 1), "does not agree"),
        ("snakes.put(16, 6);\nladders = {4: 14}", (1, 8), "a board is a matrix"),
        ("50\n4 14\n16 6", (1, 1), "--squares"),
        ("2\n6 41\n45 77\n79 97", (4, 1), "more jumps than"),
        ("1\n2\n4 14\n1\n16 6", (4, 1), "only one square"),
        ("N = 2\narr[] = {4, 25}", (2, 9), "two for each jump"),
        ("Board (6x6)\n[[-1,-1],[-1,3]]", (1, 1), "does not agree"),
        (r#"{"rows": 5, "snakes": {"16": 6}}"#, (1, 2), "`rows`"),
        ("Snakes (head, tail)\n5 99", (2, 1), "goes up"),
        ("snake_head,snake_tail\n5,99", (2, 1), "goes up"),
        (r#"[{"ladder_start": 9, "ladder_end": 5}]"#, (1, 19), "goes down"),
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
        (r#"{"version": 3, "squares": 9, "jumps": []}"#, (1, 13), "upgrade"),
        (r#"{"squares": 9, "jumps": [], "rules": {"gravity": 1}}"#, (1, 39), "`gravity`"),
        (r#"{"squares": 9, "jumps": [], "chain": true}"#, (1, 29), "outside `rules`"),
        (
            r#"{"squares": 9, "jumps": [[2,5],[5,2]], "rules": {"chain": true}}"#,
            (1, 27),
            "2 -> 5 -> 2",
        ),
        ("Input: 4 14 Output: 3 Input: 5 9", (1, 1), "several examples"),
        ("Input: [[-1,-1],[-1,3]]\nOutput: 1[[-1,-1],[-1,-1]]", (2, 1), "several examples"),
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
