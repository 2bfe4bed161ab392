//! Making, checking and playing large boards: the work grows no faster than the board.

use boardmath::mines::{
    Autoplay, Cell, Effort, Generator, Layout, Logic, Opening, Position, Size, Tile,
};
use boardmath::{Budget, ErrorKind};

use crate::helpers::work::{assert_can_be_stopped, assert_near_linear, measured};

fn generator(width: usize, height: usize, percent: usize, logic: Option<Logic>) -> Generator {
    let size = Size::new(width, height, width * height * percent / 100).unwrap();
    Generator::new(size, None, logic).unwrap()
}

#[test]
fn repair_is_near_linear_and_its_boards_need_no_guess() {
    for (width, height, percent, logic) in [
        (1_000, 3, 20, None),
        (1_000, 10, 20, None),
        (150, 150, 20, None),
        (100, 100, 35, Some(Logic::Single)),
        (500, 10, 20, Some(Logic::Full)),
    ] {
        assert_near_linear(width, |width, budget| {
            let puzzle = generator(width, height, percent, logic).generate(1, 0, budget).unwrap();
            assert_eq!(puzzle.layout.mines().count(), width * height * percent / 100);
            let verdict = puzzle.layout.check(puzzle.start, budget).unwrap();
            assert_eq!(verdict.logic(), Some(logic.unwrap_or(puzzle.logic)));
        });
    }
}

#[test]
fn a_request_with_few_layouts_and_no_board_fails_at_once() {
    for (size, start, logic) in [
        ("2x3x1", Some(Cell::new(0, 0)), None),
        ("9x2x3", None, None),
        ("100x2x1", None, None),
        ("5x5x15", None, Some(Logic::Pairs)),
    ] {
        let generator = Generator::new(size.parse().unwrap(), start, logic).unwrap();
        let (error, work) = measured(|budget| generator.generate(1, 0, budget).unwrap_err());
        assert_eq!(error.kind(), ErrorKind::NotFound, "{size}");
        assert!(error.problem().contains("there is no such board") && work < 200, "{size}: {work}");
    }
}

#[test]
fn a_guess_on_a_long_row_takes_linear_time() {
    // Without clues every 50/50 is in the interior, and with them every one is at the frontier.
    for spacing in [1, 4] {
        assert_near_linear(1_600, |width, budget| {
            let mut row =
                Position::covered(width, 1).unwrap().with_total(Some(width as u64 * 3 / 10));
            for column in (1..width - 1).filter(|column| column % spacing == 2) {
                row.set(Cell::new(0, column), Tile::Clue(1)).unwrap();
            }
            assert!(row.hint(Effort::Fast, budget).unwrap().guess);
        });
    }
}

#[test]
fn one_huge_opening_can_be_stopped() {
    let size = Size::new(1_000, 1_000, 1).unwrap();
    let layout = Layout::new(1_000, 1_000, [Cell::new(999, 999)]).unwrap();
    let series = Autoplay::new(size, Opening::Modern, 1).unwrap();
    let generator = Generator::new(size, None, None).unwrap();
    assert_can_be_stopped(30, |budget| layout.check(Cell::new(0, 0), budget));
    assert_can_be_stopped(30, |budget| series.play(1, Effort::Fast, budget));
    assert_can_be_stopped(30, |budget| generator.generate(1, 0, budget));
    assert!(layout.check(Cell::new(0, 0), &Budget::default()).unwrap().logic().is_some());
}
