//! No-guess boards, replayed by a checker that shares nothing with the generator's.

use std::collections::{BTreeSet, HashMap};
use std::ops::ControlFlow;

use boardmath::mines::{
    Cell, Game, Generator, Layout, LayoutFormat, Logic, Position, Puzzle, Size, Verdict,
    read_layouts,
};
use boardmath::{Budget, ErrorKind};

use crate::oracle::mines::{layouts, neighbours, position};
use crate::untidy::{assert_input_error, variants};

/// The hardest logic needed to finish from `start`, or `None` if it sticks.
fn plain_logic(layout: &Layout, start: Cell) -> Option<Logic> {
    let (width, cells) = (layout.width(), layout.width() * layout.height());
    let mines: BTreeSet<usize> =
        layout.mines().map(|mine| mine.row * width + mine.column).collect();
    let (mut grid, mut hardest, mut next) =
        (vec![b'?'; cells], Logic::Single, vec![start.row * width + start.column]);
    loop {
        for cell in next {
            grid[cell] = if mines.contains(&cell) {
                b'*'
            } else {
                b'0' + neighbours(cell, width, cells).filter(|other| mines.contains(other)).count()
                    as u8
            };
        }
        if (0..cells).all(|cell| grid[cell] != b'?' || mines.contains(&cell)) {
            return Some(hardest);
        }
        // A set of covered cells is forced if it must hold no mine, or only mines.
        let covered = |clue| {
            neighbours(clue, width, cells)
                .filter(|&other| grid[other] == b'?')
                .collect::<BTreeSet<usize>>()
        };
        let sets: Vec<BTreeSet<usize>> = (0..cells)
            .filter(|&cell| grid[cell].is_ascii_digit())
            .map(covered)
            .filter(|set| !set.is_empty())
            .collect();
        let owed = |set: &BTreeSet<usize>| set.intersection(&mines).count();
        let singles = || {
            sets.iter()
                .filter(|set| owed(set) == 0 || owed(set) == set.len())
                .flatten()
                .copied()
                .collect()
        };
        let pairs = || {
            let pairs = sets
                .iter()
                .flat_map(|a| sets.iter().map(move |b| (a, b)))
                .filter(|(a, b)| !a.is_disjoint(b));
            pairs
                .filter(|(a, b)| owed(a) == owed(b) + a.difference(b).count())
                .flat_map(|(a, b)| a.symmetric_difference(b))
                .copied()
                .collect()
        };
        let full = || match grid.iter().filter(|&&symbol| symbol == b'?').count() {
            ..=14 if cells <= 64 => {
                let ever = layouts(&grid, width, Some(mines.len() as u64))
                    .iter()
                    .fold(0, |ever, mines| ever | mines);
                (0..cells).filter(|&cell| grid[cell] == b'?' && ever >> cell & 1 == 0).collect()
            }
            // Too many to try: the odds, which other tests check against trying them all, stand in.
            _ => position(&grid, width, Some(mines.len() as u64))
                .odds(&Budget::default())
                .unwrap()
                .safe()
                .map(|cell| cell.row * width + cell.column)
                .collect(),
        };
        let kinds: [(Logic, &dyn Fn() -> Vec<usize>); 3] =
            [(Logic::Single, &singles), (Logic::Pairs, &pairs), (Logic::Full, &full)];
        let (logic, forced) = kinds
            .into_iter()
            .map(|(logic, find)| (logic, find()))
            .find(|(_, forced)| !forced.is_empty())?;
        (hardest, next) = (hardest.max(logic), forced);
    }
}

fn generate(size: &str, start: Option<Cell>, logic: Option<Logic>, index: u64) -> Puzzle {
    Generator::new(size.parse().unwrap(), start, logic)
        .unwrap()
        .generate(3, index, &Budget::default())
        .unwrap()
}

#[test]
fn generated_boards_need_exactly_the_logic_that_they_name() {
    for (size, uniform) in [
        ("beginner", true),
        ("6x6x9", true),
        ("expert", true),
        ("30x16x170", false),
        ("30x30x240", false),
        ("9x18x72", false),
    ] {
        for (index, logic) in
            (0..).zip([None, None, Some(Logic::Single), Some(Logic::Pairs), Some(Logic::Full)])
        {
            let puzzle = generate(size, (index == 1).then_some(Cell::new(0, 0)), logic, index);
            assert_eq!(puzzle.layout.mines().count(), size.parse::<Size>().unwrap().mines());
            assert_eq!(puzzle.layout.clue(puzzle.start), Some(0));
            assert_eq!(
                plain_logic(&puzzle.layout, puzzle.start),
                Some(logic.unwrap_or(puzzle.logic)),
                "{size} {logic:?}"
            );
            assert!(
                logic.is_some_and(|logic| logic == puzzle.logic) || puzzle.uniform == uniform,
                "{size}"
            );
        }
    }
}

#[test]
fn check_agrees_on_every_small_layout_and_the_generator_is_uniform_over_those_that_pass() {
    let (start, mut solvable) = (Cell::new(0, 0), HashMap::new());
    for mask in layouts(b"0???????????????", 4, Some(3)) {
        let layout = Layout::new(
            4,
            4,
            (0..16)
                .filter(|index| mask >> index & 1 == 1)
                .map(|index| Cell::new(index / 4, index % 4)),
        )
        .unwrap();
        let verdict = layout.check(start, &Budget::default()).unwrap();
        assert_eq!(verdict.logic(), plain_logic(&layout, start), "{layout}");
        match verdict {
            Verdict::NoGuess(_) => drop(solvable.insert(layout, 0.0)),
            Verdict::Stuck(position) => {
                assert!(position.odds(&Budget::default()).unwrap().nudge().guess)
            }
        }
    }
    let kinds = solvable.len() as f64;
    (0..100 * solvable.len() as u64).for_each(|index| {
        *solvable.get_mut(&generate("4x4x3", Some(start), None, index).layout).unwrap() += 1.0
    });
    let chi_squared: f64 =
        solvable.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    assert!(
        kinds > 50.0 && chi_squared < kinds + 4.0 * (2.0 * kinds).sqrt(),
        "{chi_squared} over {kinds} layouts"
    );
}

#[test]
fn impossible_requests_are_refused_at_once_and_hopeless_ones_can_be_stopped() {
    let kind = |size: &str, start, logic| {
        Generator::new(size.parse().unwrap(), start, logic).unwrap_err().kind()
    };
    assert_eq!(kind("5x5x17", None, None), ErrorKind::Input);
    assert_eq!(kind("5x5x3", Some(Cell::new(5, 0)), None), ErrorKind::Input);
    assert_eq!(kind("5x5x0", None, Some(Logic::Full)), ErrorKind::NotFound);
    // On two rows, one mine is always a coin toss.
    let hopeless = Generator::new("9x2x1".parse().unwrap(), None, None).unwrap();
    let stop = |progress: boardmath::Progress| {
        if progress.stage == "repairing" {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    assert_eq!(
        hopeless.generate(1, 0, &Budget::default().with_watcher(&stop)).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}

#[test]
fn each_format_is_written_as_specified() {
    let mut puzzle = generate("4x4x2", Some(Cell::new(0, 0)), None, 0);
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
    let puzzle = generate("7x5x6", Some(Cell::new(1, 2)), None, 0);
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
