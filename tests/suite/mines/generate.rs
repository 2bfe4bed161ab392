//! No-guess boards, replayed by a checker that shares nothing with the generator's.

use std::collections::HashMap;
use std::ops::ControlFlow;

use boardmath::mines::{Cell, Generator, Layout, Logic, Puzzle, Size, Verdict};
use boardmath::{Budget, ErrorKind};

use crate::helpers::oracle::assert_uniform;
use crate::helpers::oracle::logic::hardest_logic;
use crate::helpers::oracle::mines::{cell_at, layouts};
use crate::helpers::strategies::{self, check};

const CORNER: Cell = Cell { row: 0, column: 0 };

fn generate(size: &str, start: Option<Cell>, logic: Option<Logic>, index: u64) -> Puzzle {
    Generator::new(size.parse().unwrap(), start, logic)
        .unwrap()
        .generate(3, index, &Budget::default())
        .unwrap()
}

#[test]
fn generated_boards_need_exactly_the_logic_that_they_name() {
    let requests = [
        (None, None),
        (Some(CORNER), None),
        (None, Some(Logic::Single)),
        (None, Some(Logic::Pairs)),
        (None, Some(Logic::Full)),
    ];
    for (size, is_sparse) in [
        ("beginner", true),
        ("6x6x9", true),
        ("expert", true),
        ("30x16x170", false),
        ("30x30x240", false),
        ("9x18x72", false),
    ] {
        for (index, (start, wanted)) in (0..).zip(requests) {
            let puzzle = generate(size, start, wanted, index);
            let name = format!("{size} with {wanted:?}");
            assert_eq!(puzzle.layout.mines().count(), size.parse::<Size>().unwrap().mines());
            assert_eq!(puzzle.layout.clue(puzzle.start), Some(0), "{name}");
            assert_eq!(Some(puzzle.logic), hardest_logic(&puzzle.layout, puzzle.start), "{name}");
            match wanted {
                Some(wanted) => assert_eq!(puzzle.logic, wanted, "{name}"),
                None => assert_eq!(puzzle.uniform, is_sparse, "{name}"),
            }
            assert!(is_sparse || !puzzle.uniform, "{name}");
        }
    }
}

/// Checks `layout` from the corner, compares that with plain logic, and gives the logic needed.
fn checked_logic(layout: &Layout) -> Option<Logic> {
    let verdict = layout.check(CORNER, &Budget::default()).unwrap();
    assert_eq!(verdict.logic(), hardest_logic(layout, CORNER), "\n{layout}");
    if let Verdict::Stuck(position) = &verdict {
        assert!(position.nudge(&Budget::default()).unwrap().guess, "\n{layout}");
    }
    verdict.logic()
}

#[test]
fn check_agrees_with_plain_logic_on_random_layouts() {
    let mut seen: HashMap<Option<Logic>, u32> = HashMap::new();
    check(600, strategies::mines::layout(3..=9, 3..=9, 15), |layout| {
        *seen.entry(checked_logic(&layout)).or_default() += 1;
    });
    assert!(seen.len() == 4 && seen.values().all(|&times| times > 10), "{seen:?}");
}

#[test]
fn check_agrees_on_every_small_layout_and_the_generator_is_uniform_over_those_that_pass() {
    let mut times_drawn = HashMap::new();
    for mask in layouts(b"0???????????????", 4, Some(3)) {
        let mines = (0..16).filter(|index| mask >> index & 1 == 1);
        let layout = Layout::new(4, 4, mines.map(|index| cell_at(index, 4))).unwrap();
        if checked_logic(&layout).is_some() {
            times_drawn.insert(layout, 0);
        }
    }
    assert!(times_drawn.len() > 50);
    for index in 0..100 * times_drawn.len() as u64 {
        let puzzle = generate("4x4x3", Some(CORNER), None, index);
        *times_drawn.get_mut(&puzzle.layout).expect("a layout that needs no guess") += 1;
    }
    assert_uniform(times_drawn.into_values());
}

#[test]
fn impossible_requests_are_refused_at_once_and_hopeless_ones_can_be_stopped() {
    let kind = |size: &str, start, logic| {
        Generator::new(size.parse().unwrap(), start, logic).unwrap_err().kind()
    };
    assert_eq!(kind("5x5x17", None, None), ErrorKind::Input);
    assert_eq!(kind("5x5x3", Some(Cell::new(5, 0)), None), ErrorKind::Input);
    assert_eq!(kind("5x5x0", None, Some(Logic::Full)), ErrorKind::NotFound);
    // On two rows, an odd number of mines always leaves a coin toss.
    let hopeless = Generator::new("40x2x15".parse().unwrap(), None, None).unwrap();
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
