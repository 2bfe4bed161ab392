//! Layouts written in each format, and read back.

use boardmath::Budget;
use boardmath::mines::{
    Cell, Game, Generator, Layout, LayoutFormat, Position, Puzzle, read_layouts,
};

use crate::untidy::{assert_input_error, variants};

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
fn a_blank_line_between_bare_grids_is_noted() {
    let notes = |text: &str| read_layouts(text.as_bytes(), Some(Cell::new(0, 0))).unwrap().notes;
    assert_eq!(notes("..*\n\n...")[0].to_string(), "took the gap on line 2 to part two layouts");
    assert_eq!(notes(".,.,*,\n.,.,.,\n\n"), []);
}

#[test]
fn bad_layouts_are_refused_with_their_place() {
    for (text, place, words) in [
        ("", (1, 1), "empty"),
        ("..*\n..", (2, 1), "ragged"),
        ("..*\n.2.", (2, 2), "touches 1 mine"),
        ("..*\n.z.", (2, 2), "`z`"),
        (".,,*\n*,,.", (1, 3), "empty"),
        ("*,.,,\n.,*,,", (1, 5), "empty"),
        ("*;.\n;\n.;*", (2, 1), "empty"),
        ("*\t\t.\n.\t\t*", (1, 1), "empty"),
        ("3x1x1\n01?", (1, 2), "position"),
        ("9x1x1\n01?", (1, 1), "position"),
        ("bob: ..*\n...", (1, 1), "label"),
        ("4x4:0,0,u02", (1, 1), "4 digits"),
        ("4x4:0,0,m0201", (1, 1), "masked"),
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
