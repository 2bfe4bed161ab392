//! The explanation of a row's count, and the list of a position's layouts.

use boardmath::mines::{Cell, Explanation, Position};
use boardmath::{Budget, ErrorKind, Modulus, Setting};

use crate::helpers::oracle::mines::{layouts, position};
use crate::helpers::strategies::check;
use crate::helpers::strategies::mines::{partly_open, small_position};

fn mask(cells: impl IntoIterator<Item = Cell>, width: usize) -> u64 {
    cells.into_iter().map(|cell| 1 << (cell.row * width + cell.column)).sum()
}

/// The layouts that the marks stand for: for each letter, its capitals are mines or its small ones.
fn layouts_marked(marked: &str) -> Vec<u64> {
    let mask_of = |mark: u8| {
        let columns = marked.bytes().enumerate().filter(|&(_, other)| other == mark);
        columns.map(|(column, _)| 1 << column).sum::<u64>()
    };
    let mut all = vec![mask_of(b'*')];
    for capital in (b'A'..=b'Z').filter(|&capital| mask_of(capital) != 0) {
        let fillings = [mask_of(capital), mask_of(capital.to_ascii_lowercase())];
        all = all.iter().flat_map(|mines| fillings.map(|filling| mines | filling)).collect();
    }
    sorted(all)
}

fn sorted(mut masks: Vec<u64>) -> Vec<u64> {
    masks.sort_unstable();
    masks
}

fn check_explanation(row: &[u8], total: Option<u64>, explanation: &Explanation) {
    let width = row.len();
    let count = layouts(row, width, total).len() as u64;
    assert_eq!(explanation.count.layouts().to_u64(), Some(count));
    let product = explanation.product.map(|product| {
        let ways = (0..1u64 << product.odd_chains)
            .filter(|choice| u64::from(choice.count_ones()) == product.extra_mines);
        (ways.count() as u64) << product.power_of_two
    });
    assert_eq!(product, Some(count).filter(|&count| count > 0));

    let by_clues = sorted(layouts(row, width, None));
    assert_eq!(explanation.clues.is_empty(), !by_clues.is_empty());
    if by_clues.is_empty() {
        let holds_with = |kept: &dyn Fn(usize) -> bool| {
            let mut symbols = row.to_vec();
            for column in (0..width).filter(|&column| row[column].is_ascii_digit() && !kept(column))
            {
                symbols[column] = b's';
            }
            !layouts(&symbols, width, None).is_empty()
        };
        let is_blamed = |column| explanation.clues.contains(&Cell::new(0, column));
        assert!(!holds_with(&is_blamed));
        for spared in &explanation.clues {
            assert!(holds_with(&|column| is_blamed(column) && column != spared.column));
        }
        return;
    }
    assert_eq!(layouts_marked(&explanation.marked), by_clues);
    assert_eq!(1 << explanation.chains.len(), by_clues.len());
    let covered: u64 =
        (0..width).map(|column| u64::from(b"?F".contains(&row[column])) << column).sum();
    let always = by_clues.iter().fold(covered, |cells, mines| cells & mines);
    let never = by_clues.iter().fold(covered, |cells, mines| cells & !mines);
    assert_eq!(mask(explanation.mined.clone(), width), always);
    assert_eq!(mask(explanation.safe.clone(), width), never);
    let chained = explanation.chains.iter().flat_map(|chain| {
        (0..chain.length).map(|step| Cell::new(0, chain.first.column + 2 * step))
    });
    assert_eq!(mask(chained, width), covered - always - never);
}

fn listed(position: &Position) -> Vec<u64> {
    match position.layouts(&Budget::default()) {
        Ok(all) => sorted(all.map(|layout| mask(layout.mines(), layout.width())).collect()),
        Err(error) => {
            assert!(error.kind() == ErrorKind::Impossible && error.conflict().is_some());
            Vec::new()
        }
    }
}

#[test]
fn short_rows_are_explained_and_listed_as_trying_all_layouts_has_it() {
    for (symbols, longest) in [(&b"*?012"[..], 5), (b"?1", 10), (b"*?F123s", 3)] {
        for length in 1..=longest {
            for number in 0..symbols.len().pow(length) {
                let symbol = |place| symbols[number / symbols.len().pow(place) % symbols.len()];
                let row: Vec<u8> = (0..length).map(symbol).collect();
                for total in (0..=u64::from(length)).map(Some).chain([None]) {
                    let position = position(&row, row.len(), total);
                    check_explanation(
                        &row,
                        total,
                        &position.explain(None, &Budget::default()).unwrap(),
                    );
                    assert_eq!(listed(&position), sorted(layouts(&row, row.len(), total)));
                }
            }
        }
    }
}

#[test]
fn the_reason_tells_the_product_or_the_contradiction() {
    for (row, total, ending) in [
        ("?01???", None, "The count is 2^2 = 4."),
        (
            "?1????",
            Some(2),
            "For a total of 2, 1 of 3 such chains must.\nThe count is 2^1 x C(3, 1) = 6.",
        ),
        ("?1?", Some(3), "no layout has 3 mines, but a total of 1 would work."),
        (&"?".repeat(30), None, "The count is 2^30, which is 73741817 modulo 1000000007."),
        ("*0", None, "The 0 in column 2 already has 1 mine beside it, so the count is 0."),
        (
            "0?1",
            None,
            "The 0 in column 1 pins column 2 as safe (.).\nThe 1 in column 3 can have no mine beside it, so the count is 0.",
        ),
        (
            "0?1?0",
            None,
            "from column 1 on pin column 4 as a mine (*).\nThe 0 in column 5 already has 1 mine beside it, so the count is 0.",
        ),
        ("?2", None, "The 2 in column 2 can have at most 1 mine beside it, so the count is 0."),
    ] {
        let position = row.parse::<Position>().unwrap().with_total(total);
        let reason = position.explain(Some(Modulus::default()), &Budget::default()).unwrap().reason;
        assert!(reason.ends_with(ending), "{row}: {reason}");
    }
}

#[test]
fn a_grid_is_not_explained() {
    let error = Position::covered(3, 2).unwrap().explain(None, &Budget::default()).unwrap_err();
    assert_eq!((error.kind(), error.setting()), (ErrorKind::Input, Some(Setting::Explain)));
}

#[test]
fn a_grid_lists_each_of_its_layouts_once() {
    let mut with_many = 0;
    check(600, small_position(), |plain| {
        let expected = sorted(plain.layouts());
        with_many += usize::from(expected.len() > 20);
        assert_eq!(listed(&plain.build()), expected);
    });
    assert!(with_many > 10, "{with_many}");
}

#[test]
fn a_large_grid_lists_as_many_different_fitting_layouts_as_it_counts() {
    let mut lists = 0;
    check(40, partly_open(12..=16, 12..=16, 20, 75..=85), |plain| {
        let position = plain.build();
        let Ok(all) = position.layouts(&Budget::default()) else { return };
        let all: std::collections::HashSet<_> = all.collect();
        let count = position.count(None, &Budget::default()).unwrap();
        assert_eq!(count.layouts().to_u64(), Some(all.len() as u64));
        for layout in all.iter().take(200) {
            assert_eq!(Some(layout.mines().count() as u64), plain.total);
            for (cell, symbol) in position.cells().zip(&plain.symbols) {
                assert!(*symbol == b'?' || layout.clue(cell) == Some(symbol - b'0'));
            }
        }
        lists += usize::from(all.len() > 1);
    });
    assert!(lists > 5, "{lists}");
}

#[test]
fn a_list_ends_at_a_hundred_thousand_layouts() {
    let with_one_mine = |width, height| {
        let position = Position::covered(width, height).unwrap().with_total(Some(1));
        position.layouts(&Budget::default()).map(|all| all.len()).map_err(|error| error.kind())
    };
    assert_eq!([with_one_mine(100_000, 1), with_one_mine(1000, 100)], [Ok(100_000); 2]);
    assert_eq!([with_one_mine(100_001, 1), with_one_mine(9091, 11)], [Err(ErrorKind::Limit); 2]);
    let error = Position::covered(40, 40).unwrap().layouts(&Budget::default()).unwrap_err();
    assert!(error.problem().contains("about 10^482"), "{error}");
}
