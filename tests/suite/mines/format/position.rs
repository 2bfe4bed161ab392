//! Every form of a position, clean and untidy, and the errors for bad ones.

use std::io::Read;

use boardmath::mines::{Cell, Position, ReadOptions, Tile, read};
use boardmath::{Error, ErrorKind};

use crate::helpers::untidy::{assert_input_error, variants};

/// Each position as `total:rows`, with `/` between rows and `s` for a safe cell.
pub(super) fn summaries(input: &[u8], options: &ReadOptions) -> Result<Vec<String>, Error> {
    let summary = |position: &Position| {
        let symbol = |row, column| match position.tile(Cell::new(row, column)).unwrap() {
            Tile::Clue(mines) => char::from(b'0' + mines),
            Tile::Covered => '?',
            Tile::Mine => '*',
            Tile::Flag => 'F',
            _ => 's',
        };
        let rows = (0..position.height())
            .map(|row| (0..position.width()).map(|column| symbol(row, column)).collect());
        position.total().map_or(String::new(), |total| format!("{total}:"))
            + &rows.collect::<Vec<String>>().join("/")
    };
    Ok(read(input, options)?.value.iter().map(summary).collect())
}

#[track_caller]
pub(super) fn assert_all_read_as(forms: &[&str], expected: &[&str]) {
    for form in forms {
        for (name, bytes) in variants(form) {
            let read = summaries(&bytes, &ReadOptions::default())
                .unwrap_or_else(|error| panic!("{form:?} as {name}: {error}"));
            assert_eq!(read, expected, "{form:?} as {name}");
        }
    }
}

#[test]
fn fields() {
    let forms = [
        "?01???",
        "\"?01???\"",
        "'?01???'",
        "`?01???`",
        "s = \"?01???\"",
        "? 0 1 ? ? ?",
        "?,0,1,?,?,?",
        "H.1hH?",
        "#.1###",
        "x01XxX",
        "[10,0,1,10,10,10]",
        "[X, 0, 1, X, X, X]",
        "[#,0,1,#,#,#]",
        "6\n?01???",
    ];
    assert_all_read_as(&forms, &["?01???"]);
    assert_all_read_as(&["**12"], &["**12"]);
}

#[test]
fn grids() {
    let forms = [
        "?F?\n120",
        "?F?/120",
        "\"?F?/120\"",
        "```?F?\n120```",
        "# F #\n1 2 0",
        "?;F;?\n1;2;0",
        "?\tF\t?\n1\t2\t0",
        "\"?\",\"F\",\"?\",,\n\"1\",\"2\",\"0\",,\n,,,,",
        "[[10,11,10],\n [1,2,0]]",
        r#"["?F?", "120"]"#,
        "[['?','F','?'],['1','2','0']]",
        r#"{"rows": ["?F?", "120"]}"#,
    ];
    assert_all_read_as(&forms, &["?F?/120"]);
    assert_all_read_as(
        &["[[12,1],[10,10]]", r#"{"rows":["?1","??"],"mines":null,"safe":[[1,1]]}"#],
        &["s1/??"],
    );
}

#[test]
fn headers_start_positions_only_where_the_rows_fit() {
    assert_all_read_as(
        &["3x2x9\nHHH\n121\n\nSecond game\n2X1X1\n1H\nSaved by a solver"],
        &["9:???/121", "1:1?"],
    );
    assert_all_read_as(&["1x2x1\n?\n1"], &["1:?/1"]);
    assert_all_read_as(&["1x2x1"], &["1?2?1"]);
    assert_all_read_as(&["1x2x1\nxxxxx\n1x2x1"], &["1?2?1/?????/1?2?1"]);
    assert_all_read_as(&["5x2x2\n1x2x1\nxxxxx"], &["2:1?2?1/?????"]);
}

#[test]
fn a_stated_total_is_used() {
    let forms = [
        "Mines: 2\n1??\n???",
        "2 mines\n1??\n???",
        "NUM_BOMBS = 2\n1??\n???",
        "There are 2 mines.\n1??\n???",
        "4 mines left\n3x2x2\n1??\n???",
        "3, 2\n2\n1XX\nXXX",
        "Width: 3\nHeight: 2\nMines: 2\n1??\n???",
        "3x2, 2 mines\n1??\n???",
        "3x2\n1??\n???\nTotal: 2",
        "2 3 2\n1??\n???",
        "Size: 3x2\nmap =\n1 ? ?\n? ? ?\n\nn = 2",
        r#"{"id": 7, "author": "A", "rows": ["1??", "???"], "mines": 2}"#,
        "3x2x2/1??/???",
        "board = [[1,10,10],\n [10,18,10]]\nmines = 2",
        r#"{"total_mines": 2, "rows": ["1??", "???"], "width": 3}"#,
        "3x2x2\n1hm\nhhh\nGame created by a coach\nSeed = 7\nMSG:1 mine left",
        "https://example.org/?board=9x9x10&analysis=adacaaaclW",
    ];
    assert_all_read_as(&forms, &["2:1??/???"]);
    assert_all_read_as(
        &["Mines: 2\n1??\n\nMines: 1\n?1", "1??\nMines: 2\n?1\nMines: 1"],
        &["2:1??", "1:?1"],
    );
    assert_all_read_as(&["1\n1 x x\nx x x", "1??\n???\n\nn = 1"], &["1:1??/???"]);
    assert_all_read_as(&["3\n2\n?1?\n???\n???", "3 3 2\n? 1 ?\n? ? ?\n? ? ?"], &["2:?1?/???/???"]);
    assert_all_read_as(
        &["3 2 1\n1 1 0\n? 1 0", "3 2 1\n  1 2 3\n1 1 1 0\n2 ? 1 0"],
        &["1:110/?10"],
    );
    assert_all_read_as(&["121\n???", "1 2 1\n???"], &["121/???"]);
}

#[test]
fn other_programs_positions() {
    assert_all_read_as(&["3x2x2\n1Mh\nhhh", "mines = 2\n[[1,14,15],[10,16,10]]"], &["2:1F?/???"]);
    assert_all_read_as(&["?analysis=agaeaaaecOUdUd2TdU"], &["4:01????/012???/001F??/001???"]);
    assert_all_read_as(&["analysis=aeadaaaccOSdSc9S"], &["2:01??/011?/00F?"]);
}

#[test]
fn a_link_holds_any_position_with_a_total() {
    let link = |text: &str| text.parse::<Position>().unwrap().to_jsminesweeper_link();
    let read =
        |text: &str| summaries(link(text).unwrap().as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(read("5x3x13\nF**F?\n*87*5\n**F06"), ["13:?FFF?/F87F5/FFF06"]);
    assert_eq!(link("1?").unwrap_err().code(), "total_needed");
    let wide = Position::covered(3844, 1).unwrap().with_total(Some(1));
    assert_eq!(wide.to_jsminesweeper_link().unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_byte_that_is_not_utf8_among_the_cells_is_refused() {
    for (bytes, place) in
        [(&b"?1\xA0?"[..], (1, 3)), (b"\xA0\xA0?1?\n???", (1, 1)), (b"[\x93?1\x94]", (1, 2))]
    {
        let error = summaries(bytes, &ReadOptions::default()).unwrap_err();
        assert_input_error(&error, place, "save the file as UTF-8");
    }
}

#[test]
fn a_long_line_reads_the_same_wherever_it_is_cut_into_pieces() {
    for (cell, separator) in [("?", ""), ("H", ""), ("？", ""), ("?", ", "), ("？", "\u{A0}")] {
        for indent in 0..4 {
            let row = vec![cell; 5000].join(separator);
            let text = format!("{}{row}\r\n{row}/{row}", " ".repeat(indent));
            assert_eq!(text.parse(), Position::covered(5000, 3), "{cell}{separator}");
            let place = (1, (indent + row.chars().count() + 1) as u64);
            assert_input_error(
                &text.replace('\r', "9").parse::<Position>().unwrap_err(),
                place,
                "`9`",
            );
        }
    }
}

#[test]
fn options_change_the_reading() {
    let mut options = ReadOptions::default();
    options.lines = true;
    options.trust_flags = true;
    options.total = Some(2);
    options.legend = ".=covered, x=mine, 💣=mine, ?=safe, -=0".parse().unwrap();
    assert_eq!(summaries(".1X\n\nF??💣-\n".as_bytes(), &options).unwrap(), ["2:?1*", "2:*ss*0"]);
    for legend in ["", "x", "x=9", "xy=mine", "x=mine,X=covered"] {
        assert!(legend.parse::<boardmath::mines::Legend>().is_err(), "{legend}");
    }
}

#[test]
fn bad_positions_are_refused_with_their_place() {
    for (text, place, words) in [
        ("", (1, 1), "empty"),
        ("\n \n", (1, 1), "empty"),
        ("just some words", (1, 1), "no position"),
        ("\x7FELF\x02\0\0", (1, 6), "binary"),
        ("?01a??", (1, 4), "`a`"),
        ("?01abc??\n????????", (1, 4), "`a`"),
        ("? 1 ab ?\n? ? ? ?", (1, 5), "`a`"),
        ("HHaHH\nHHHHH", (1, 3), "`a`"),
        ("？é1", (1, 2), "U+00E9"),
        ("0a0\n111", (1, 2), "no layout fits"),
        ("ooMo\no1oo", (1, 1), "`o`"),
        ("----\n-1-\n---", (2, 1), "ragged"),
        ("#2..\n12..", (1, 3), "'.=covered'"),
        (".#.\n...", (1, 1), "layout"),
        ("  1 2\n1 ? ?\n3 ? ?", (3, 1), "numbered"),
        ("?1/??\n?1/??", (2, 1), "if it is a cell"),
        ("2\n1??\n???", (1, 1), "size or the mine total"),
        ("2 2\n? ?\n? ?", (1, 1), "size or a row"),
        ("There are 2 hidden mines\n1??", (1, 1), "--mines"),
        ("+---+\n|01 |\n|01 |\n+---+", (2, 2), "empty"),
        ("?01???\n\n**12?*", (3, 1), "--grids"),
        (r#"["1??"] # 2 mines"#, (1, 8), "--mines"),
        ("Flags left: 2\n1??", (1, 1), "--mines"),
        ("Beginner (3x2, 2)\n1??\n???", (1, 1), "--mines"),
        ("?A", (1, 2), "`A`"),
        ("Expert 30x16x99\n1??", (1, 1), "--mines"),
        ("1??\nMines: 2\n?1", (2, 1), "one grid or for all"),
        (",,\n1,2,1", (1, 1), "empty"),
        ("board = np.array([\n[1, 10]])", (1, 1), "list of rows"),
        (r#"{"mnies": 1, "rows": ["1??"]}"#, (1, 2), "`mnies`"),
        ("?9?", (1, 2), "`9`"),
        ("???\nsome words\n???", (2, 1), "`s`"),
        ("???\r\n??", (2, 1), "--lines"),
        ("\"?01", (1, 1), "cut off"),
        ("?,,1", (1, 4), "empty"),
        ("?,?\n,\n1,1", (2, 1), "row is empty"),
        ("?\t?\n\t\n1\t1", (2, 1), "row is empty"),
        ("Position: ???\n111", (1, 1), "label"),
        ("tom: 111\n???", (1, 1), "label"),
        ("ooo\n1??", (1, 1), "`o`"),
        ("10 10 1\n10 10 1", (1, 1), "no grid"),
        ("?0 ?0 1", (1, 4), "split"),
        ("//1??\n//1??", (1, 1), "if it is a cell"),
        ("--1??\n--1*?", (1, 1), "`-` is not a cell"),
        ("3\n?1?\n???\n???", (1, 1), "size or the mine total"),
        ("Mines left: 2\n1F?", (1, 1), "--mines"),
        ("Mines: 1\n3x1x2\n???", (2, 1), "second mine total"),
        ("Width: 4\n1??", (1, 1), "`Width: 4`"),
        ("12\n???\n???", (1, 1), "`12`"),
        ("Start at [1,1]\n..*", (1, 1), "layout"),
        ("5x5:3,3,mdceccb0", (1, 1), "layout"),
        ("?analysis=agaeaaaecOUdUd2Td", (1, 1), "24 cells"),
        ("?analysis=abacaaabN", (1, 1), "2 cells"),
        ("3x3x9\n???\n???", (1, 1), "cut off"),
        ("3x2x1\n???\n??", (3, 1), "ragged"),
        ("3x1x1\n???\n???", (1, 1), "2 rows"),
        ("0x9x9\n", (1, 1), "no cells"),
        ("[[10,1],\n [10]]", (2, 3), "ragged"),
        ("Title here\nboard = [[10,9]]", (2, 14), "`9`"),
        ("[[10,1],[10,", (1, 13), "cut off"),
    ] {
        assert_input_error(
            &summaries(text.as_bytes(), &ReadOptions::default()).expect_err(text),
            place,
            words,
        );
    }
}

#[test]
fn a_spreadsheets_margins_and_a_numbered_title_are_skipped_with_a_note() {
    for text in [",\n1,?", "1,?\n,", "\t1\t?", "1\t?\t", "Seed: 1234\n1?"] {
        let parsed = read(text.as_bytes(), &ReadOptions::default()).unwrap();
        assert_eq!((parsed.value[0].to_string().as_str(), parsed.notes.len()), ("1?", 1), "{text}");
    }
}

#[test]
fn limits_are_told_apart_from_bad_input() {
    let kind = |input: &mut dyn Read| read(input, &ReadOptions::default()).unwrap_err().kind();
    assert_eq!(kind(&mut &b"4097x4096x9\n"[..]), ErrorKind::Limit);
    assert_eq!(kind(&mut "[".repeat(100_000).as_bytes()), ErrorKind::Limit);
    assert_eq!(kind(&mut std::io::repeat(b'?')), ErrorKind::Limit);
    assert_eq!(
        kind(&mut format!("{}\n", "?".repeat(4096)).repeat(4097).as_bytes()),
        ErrorKind::Limit
    );
}

#[test]
fn a_total_after_a_row_that_is_not_kept_still_counts() {
    let mut options = boardmath::mines::ReadOptions::default();
    for (tail, lines) in [(1, true), (9_000_000, false)] {
        options.lines = lines;
        let text = format!(r#"{{"rows": ["1?{}"], "mines": 2}}"#, "?".repeat(tail));
        let rows = boardmath::mines::scan(text.as_bytes(), &options).unwrap().value;
        let count = rows[0].count(None, &boardmath::Budget::default()).unwrap();
        assert_eq!(count.layouts().to_u64(), Some(tail as u64));
    }
}

#[test]
fn a_literal_among_lines_is_counted_whole() {
    let mut options = ReadOptions::default();
    options.lines = true;
    for (text, layouts) in [
        (r#"{"rows": ["?1?", "???"]}"#, 5),
        (r#"["?1?", "???"]"#, 5),
        ("[[10, 1], [10, 10]]", 3),
        (r#"{"rows": ["?1?"], "safe": [[1, 1]]}"#, 1),
    ] {
        let positions = boardmath::mines::scan(text.as_bytes(), &options).unwrap().value;
        let count = positions[0].count(None, &boardmath::Budget::default()).unwrap();
        assert_eq!((positions.len(), count.layouts().to_u64()), (1, Some(layouts)), "{text}");
    }
}

/// Only lines that end in a bare line feed are taken several at once.
#[test]
fn plain_rows_read_alike_with_either_line_ending() {
    let lines = [
        "1??0", "????", "0*21", "0000", "2?", "?", "3", "", "4x2x1", "?F?1", "1 ? ? 0", "?a??",
        "Output:",
    ];
    let text = proptest::collection::vec(
        proptest::sample::select([&lines[..], &lines[..4], &lines[..4]].concat()),
        1..8,
    );
    let mut grids = 0;
    crate::helpers::strategies::check(3000, text, |lines| {
        let [unix, windows] = ["\n", "\r\n"].map(|ending| {
            let text = lines.join(ending) + ending;
            let parsed = boardmath::mines::read(text.as_bytes(), &Default::default());
            parsed
                .map(|parsed| (parsed.value, parsed.notes.len()))
                .map_err(|error| error.to_string())
        });
        assert_eq!(unix, windows);
        grids += usize::from(unix.is_ok_and(|(positions, _)| positions[0].height() > 2));
    });
    assert!(grids > 200, "{grids}");
}
