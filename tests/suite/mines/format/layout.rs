//! Layouts written in each format, and read back.

use boardmath::Budget;
use boardmath::mines::{
    Cell, Game, Generator, Layout, LayoutFormat, LayoutOptions, Position, Puzzle, read_layouts,
};

use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::layout;
use crate::helpers::untidy::{assert_input_error, variants};

const EXPERT_ID: &str = "30x16:6,9,m74b371f7e1e86c2066647ee308c69fe669ef389aa2d12a1b3036fde7b4fb1880547e4baa4ff20e83334f7b9e2af5b3432fe1d343971d15131d5a5d23";

fn generate(size: &str, start: Cell) -> Puzzle {
    let generator = Generator::new(size.parse().unwrap(), Some(start), None).unwrap();
    generator.generate(3, 0, &Budget::default()).unwrap()
}

#[test]
fn each_format_is_written_as_specified() {
    let mut puzzle = generate("4x4x2", Cell::new(0, 0));
    puzzle.layout = Layout::new(4, 4, [Cell::new(1, 2), Cell::new(3, 3)]).unwrap();
    let text = |format| String::from_utf8(puzzle.write(format).unwrap()).unwrap();
    assert_eq!(puzzle.write(LayoutFormat::Mbf).unwrap(), [4, 4, 0, 2, 2, 1, 3, 3]);
    assert_eq!(text(LayoutFormat::Tatham), "4x4:0,0,u0201\n");
    assert_eq!(text(LayoutFormat::Hex), "04 04 00 02 02 01 03 03\n");
    assert_eq!(text(LayoutFormat::Pttacg), "?b=44&m=080g\n");
    assert_eq!(text(LayoutFormat::Position), "4x4x2\n01??\n01??\n012?\n001?\n");
    assert!(text(LayoutFormat::Grid).ends_with("\n....\n..*.\n....\n...*\n"));
    assert!(
        text(LayoutFormat::Discord)
            .starts_with(":zero::one:||:one:||||:one:||\n:zero::one:||:boom:||")
    );
}

#[test]
fn every_form_that_shows_the_mines_reads_back_however_untidy() {
    let puzzle = generate("7x5x6", Cell::new(1, 2));
    let text =
        |format| String::from_utf8(puzzle.write(format).unwrap()).unwrap().trim_end().to_owned();
    let forms =
        [LayoutFormat::Grid, LayoutFormat::Tatham, LayoutFormat::Discord].map(text).into_iter();
    let forms = forms.chain([
        serde_json::to_string(&puzzle).unwrap(),
        serde_json::to_string_pretty(&puzzle).unwrap(),
        format!("start 2,3\n{}", puzzle.layout),
    ]);
    for (name, bytes) in forms.flat_map(|form| variants(&format!("{form}\n\n{form}"))) {
        let read =
            read_layouts(&bytes, None).unwrap_or_else(|error| panic!("{name}: {error}")).value;
        assert_eq!((read.len(), &read[1].layout), (2, &puzzle.layout), "{name}");
        assert_eq!(
            first_view(&read[1].layout, read[1].start),
            first_view(&puzzle.layout, puzzle.start),
            "{name}"
        );
    }
    let mbf = read_layouts(&puzzle.write(LayoutFormat::Mbf).unwrap().repeat(2), Some(puzzle.start))
        .unwrap()
        .value;
    assert_eq!((mbf.len(), &mbf[1].layout), (2, &puzzle.layout));
}

#[test]
fn any_layout_reads_back_from_any_format_that_shows_the_mines() {
    check(200, layout(1..=34, 1..=17, 20), |layout| {
        let start = Cell::new(0, 0);
        for &format in LayoutFormat::ALL {
            let written = layout.write(format, start).unwrap();
            if matches!(format, LayoutFormat::Position | LayoutFormat::JsMinesweeper) {
                let read = boardmath::mines::read(&written[..], &Default::default()).unwrap();
                assert_eq!(read.value, [first_view(&layout, start)], "{format}");
            } else {
                assert_eq!(
                    read_layouts(&written, None).unwrap().value[0].layout,
                    layout,
                    "{format}"
                );
            }
        }
    });
}

#[track_caller]
fn assert_all_read_as(forms: &[&str], rows: &str) {
    let expected: Layout = rows.parse().unwrap();
    let mut options = LayoutOptions::default();
    options.legend = "x=mine,o=safe".parse().unwrap();
    for form in forms {
        for (name, bytes) in variants(form) {
            let read = read_layouts(&bytes, options.clone());
            let read = read.unwrap_or_else(|error| panic!("{form:?} as {name}: {error}")).value;
            assert_eq!((read.len(), &read[0].layout), (1, &expected), "{form:?} as {name}");
        }
    }
}

#[test]
fn a_layout_is_read_in_every_way_of_writing_a_grid() {
    let forms = [
        "..*/...",
        "3x2x1\n..*\n...",
        "0 1 x\n0 1 1",
        "oox\nooo",
        "Mines: 1\n.;.;*\n.;.;.",
        r#"["..*", "..."]"#,
        "grid = [['.','.','*'],\n ['.','.','.']]",
        "[[0,1,*],[0,1,1]]",
        "[[0,1,-1],[0,1,1]]",
        r#"{"rows": ["..*", "..."], "mines": 1}"#,
        "3x2x1\n01?\nHHH",
        "3x2x1\n01m\nhhh\nGame created by a coach\nSeed = -5",
        "3x2x1\n01M\n01h",
        ":zero::one:||:bomb:||\n|| :zero: || || :one: || :one:",
        "||0\u{FE0F}\u{20E3}||||1\u{FE0F}\u{20E3}||||💣||\n||0\u{20E3}||||1\u{20E3}||||1\u{20E3}||",
        "03 02 00 01 02 00",
        "030200010200",
        "b=32&m=40",
        "https://example.org/#/play?b=32&m=40",
        "3x2n1:20",
    ];
    assert_all_read_as(&forms, "..*/...");
}

#[test]
fn tathams_masked_ids_are_unmasked() {
    let forms = [
        "5x5:3,3,mdceccb0",
        "5n4a:mDCECCB0",
        "https://example.org/mines.html#5x5%3A3%2C3%2Cmdceccb0",
    ];
    assert_all_read_as(&forms, "..*../.*.../*..../.*.../.....");
    let save_file = "SAVEFILE:5:Games\r\nGAME    :5:Mines\r\nPARAMS  :5:9x9n9\r\nCPARAMS :5:5x5n4\r\nDESC    :12:3,3,mdceccb0\r\n";
    let read = &read_layouts(save_file.as_bytes(), None).unwrap().value[0];
    assert_eq!((&read.layout, read.start), (&forms[0].parse().unwrap(), Cell::new(3, 3)));

    // Dealt by the game. Only a board this large needs a second digest for its mask.
    let expert = &read_layouts(EXPERT_ID.as_bytes(), None).unwrap().value[0];
    assert_eq!(expert.layout.mines().count(), 99);
    assert!(expert.layout.check(expert.start, &Budget::default()).unwrap().logic().is_some());
}

#[test]
fn what_other_programs_would_cut_short_gets_a_warning() {
    let warning = |format: LayoutFormat, width, height| {
        let layout = Layout::new(width, height, (0..height).map(|row| Cell::new(row, 1))).unwrap();
        let notes = format.notes(&layout, Cell::new(0, 0));
        notes.iter().find(|note| note.is_warning()).map(ToString::to_string)
    };
    // One cell is open, so 100 cells make 199 symbols.
    assert_eq!(warning(LayoutFormat::Discord, 10, 10), None);
    assert!(warning(LayoutFormat::Discord, 10, 21).unwrap().ends_with("at row 11 and 20"));
    assert!(warning(LayoutFormat::Discord, 101, 1).unwrap().contains("one row is too long"));
    assert_eq!(warning(LayoutFormat::Mbf, 3, 3), None);
}

#[test]
fn blank_lines_part_layouts_of_one_size_unless_every_row_has_one() {
    let sizes = |text: &str| {
        let layouts = read_layouts(text.as_bytes(), None).unwrap().value;
        layouts.iter().map(|found| found.layout.height()).collect::<Vec<_>>()
    };
    assert_eq!(sizes("..*\n...\n\n*..\n..."), [2, 2]);
    assert_eq!(sizes("..*\n\n..."), [2]);
    assert_eq!(sizes(".,.,*,\n.,.,.,\n\n"), [2]);
}

#[test]
fn a_grid_of_two_symbols_with_no_clue_is_a_layout() {
    for text in ["..#/...", "..x/...", "--*/---", "  1 2 3\n1 . . @\n2 . . ."] {
        assert_eq!(text.parse::<Layout>(), "..*/...".parse(), "{text}");
    }
}

#[test]
fn bad_layouts_are_refused_with_their_place() {
    for (text, place, words) in [
        ("", (1, 1), "empty"),
        ("..*\n..", (2, 1), "ragged"),
        ("..*\n.2.", (2, 2), "touches 1 mine"),
        ("..*\n.z.", (2, 2), "`z`"),
        (".,,*\n*,,.", (1, 4), "empty"),
        ("*,.,,\n.,*,,", (1, 1), "empty"),
        ("*;.\n;\n.;*", (2, 1), "empty"),
        ("*\t\t.\n.\t\t*", (1, 4), "empty"),
        ("3x1x1\n1??", (1, 1), "position"),
        ("01?", (1, 1), "position"),
        ("3x2x3\n1?H\nHH?", (1, 1), "position"),
        ("Mines: 2\n..*", (2, 1), "total is given as 2"),
        ("01x", (1, 3), "x=mine"),
        ("..*\n...\n\n...", (4, 1), "another grid"),
        ("tom: ..*\n...", (1, 1), "label"),
        ("4x4:0,0,u02", (1, 1), "4 digits"),
        ("9x9n10#12345", (1, 1), "click once"),
        ("9x9:r10,u,0123abcd", (1, 1), "click once"),
        ("SAVEFILE:4:Some\nGAME    :3:Net", (1, 1), "no game of Mines"),
        ("?b=44&m=080", (1, 1), "4 digits"),
        ("?b=44&m=080h", (1, 1), "past its last cell"),
        ("04 04 00 02 02 01 03", (1, 1), "do not add up"),
        ("?analysis=aeadaaaccOSdSc9S", (1, 1), "position"),
        (":one::boom:\n:one:", (2, 1), "ragged"),
        (":zero::boom:", (1, 1), "touches 1 mine"),
        (":zero:||:nine:||", (1, 7), "Discord"),
        ("{\"rows\": [\"..\"", (1, 15), "cut off"),
        ("\x04\x04\0\x02\x02\x01", (1, 3), "mbf"),
    ] {
        assert_input_error(&read_layouts(text.as_bytes(), None).expect_err(text), place, words);
    }
}

fn first_view(layout: &Layout, start: Cell) -> Position {
    let mut game = Game::new(layout.clone());
    game.open(start);
    game.position().clone()
}
