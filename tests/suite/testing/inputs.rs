//! Reading and validating a user's own inputs to the two problems.

use boardmath::snakes::{self, MatrixForm};
use boardmath::{Budget, Result, mines};
use proptest::prelude::*;

use super::cases::{fields, options};
use crate::helpers::oracle::solutions::matrix;
use crate::helpers::strategies::check;

fn assert_breach(outcome: Result<()>, place: (u64, u64), words: &str) {
    let breach = outcome.unwrap_err();
    let found = breach.place().map(|place| (place.line(), place.column()));
    assert!(found == Some(place) && breach.problem().contains(words), "{breach}: {words}");
}

#[test]
fn every_generated_case_is_valid_and_reads_back() {
    for case in fields(None, None, 2).cases() {
        mines::validate(format!("{}\n", case.input).as_bytes()).unwrap();
        assert_eq!(mines::read_case(&case.name, case.input.as_bytes()).as_ref(), Ok(case));
    }
    for &form in MatrixForm::ALL {
        let set = snakes::cases(&options(None, None, 2), form, &Budget::default()).unwrap();
        for case in set.cases() {
            snakes::validate(format!("{}\n", case.input).as_bytes(), Some(form)).unwrap();
        }
        assert_eq!(snakes::test_set(set.cases(), form).unwrap().cases(), set.cases());
    }
}

#[test]
fn a_fields_first_breach_has_its_place() {
    for (text, place, words) in [
        ("", (1, 1), "the end of the input"),
        ("\n", (1, 1), "the end of the input"),
        ("?03?\n", (1, 3), "`3`"),
        ("?? \n", (1, 3), "a space"),
        ("??\n\n", (2, 1), "second line"),
        ("??\n?\n", (2, 1), "second line"),
        ("??\r\n", (1, 3), "carriage return"),
        ("\u{feff}??\n", (1, 1), "byte-order mark"),
        ("?\u{ff1f}\n", (1, 2), "not ASCII"),
        (&"?".repeat(1_000_001), (1, 1_000_001), "1,000,001 cells"),
    ] {
        assert_breach(mines::validate(text.as_bytes()), place, words);
    }
}

#[test]
fn a_boards_first_breach_has_its_place() {
    for (text, place, words) in [
        ("[[-1]]", (1, 2), "n is 1"),
        ("21\n", (1, 1), "n is 21"),
        ("[[-1,-1],[-1,5]]", (1, 14), "no square 5"),
        ("[[-1,0],[-1,-1]]", (1, 6), "no square 0"),
        ("[[-1,-1],[7,-1]] ", (1, 11), "no square 7"),
        ("[[3,-1],[-1,-1]]", (1, 3), "square 4"),
        ("[[-1,-1],[2,-1]]", (1, 11), "square 1"),
        ("[[-1,-1],[-1]]", (1, 10), "1 cell"),
        ("[[-1,-1]]", (1, 9), "fewer rows"),
        ("[[-1,-1],[-1,-1],[-1,-1]]", (1, 18), "more rows"),
        ("[[-1,-1],[-1,03]]", (1, 14), "leading zero"),
        ("[[-1,-1],\n[-1,3]]", (1, 10), "a line break"),
        ("[[-1,-1],[-1,3]] ", (1, 17), "a space"),
        ("2\n-1 -1 -1 3\n", (2, 6), "a line break"),
        ("2\n-1  -1\n-1 3\n", (2, 4), "a space"),
        ("2\n-1 -1\n", (2, 6), "the end of the input"),
    ] {
        assert_breach(snakes::validate(text.as_bytes(), None), place, words);
    }
    assert!(snakes::validate(b"[[-1, -1], [-1, 3]]", None).is_ok());
    assert!(snakes::validate(b"[[-1,-1],[-1,3]]", Some(MatrixForm::Plain)).is_err());
}

#[test]
fn a_case_of_ones_own_may_be_typed_loosely() {
    for text in [
        "Input: board = [[-1,-1],[-1,2]]",
        "\u{feff}[\r\n  [-1, -1],\r\n  [\u{2212}1, 2]\r\n]\r\n\r\n",
        "2 -1 -1\t-1 2 ",
    ] {
        let case = snakes::read_case("mine", text.as_bytes(), MatrixForm::Plain).unwrap();
        assert_eq!([case.input, case.answer], ["2\n-1 -1\n-1 2", "1"]);
    }
    assert_eq!(mines::read_case("", b" ?01???\r\n\r\n").unwrap().answer, "4");
}

#[test]
fn a_damaged_board_is_refused_or_keeps_the_constraints() {
    let boards = prop::sample::select(&["[[-1,9,-1],[4,-1,1],[-1,8,-1]]", "2\n-1 3\n-1 4"][..]);
    check(
        2000,
        (boards, 0..30usize, 0..3usize, "[-\\[\\], \n0-9\u{e9}]{0,2}"),
        |(board, at, cut, new)| {
            let mut text = board.to_owned();
            text.replace_range(at.min(board.len())..(at + cut).min(board.len()), &new);
            let is_valid = snakes::validate(text.as_bytes(), None).is_ok();
            match snakes::read_case("", text.as_bytes(), MatrixForm::Leetcode) {
                Ok(case) if is_valid => assert_eq!(matrix(&case.input), matrix(&text)),
                Ok(case) => drop(matrix(&case.input)),
                Err(error) => assert!(!is_valid && error.place().is_some()),
            }
        },
    );
}
