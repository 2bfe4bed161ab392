//! What may set the fields that a program fails on apart from those that it passes.

use std::collections::BTreeSet;

use super::mistakes::count;
use crate::number::Modulus;
use crate::testing::Traits;

/// No field of fewer cells has a count that the modulus changes.
const FIRST_REDUCED: usize = 30;

pub(super) fn of(field: &str, answer: &str) -> Traits {
    let cells = field.as_bytes();
    let first = char::from(cells[0]);
    let last = char::from(cells[cells.len() - 1]);
    // Two moduli give the same residue of a power of two only if neither reduces it, or by a fluke.
    let other_modulus = Modulus::new(Modulus::default().get() + 2).expect("it is in range");
    let is_reduced = count(field, Some(other_modulus)).to_string() != answer;
    let mut conditions = Traits::those_that_hold([
        (answer == "0", "the field has no layout"),
        (answer != "0", "the field has a layout"),
        (is_reduced, "the count is over the modulus"),
        (cells.len() == 1, "the field has one cell"),
        (cells.len() % 2 == 1, "the field's length is odd"),
        (cells.len().is_multiple_of(2), "the field's length is even"),
        (first.is_ascii_digit(), "the field starts with a clue"),
        (last.is_ascii_digit(), "the field ends with a clue"),
        (first.is_ascii_digit() || last.is_ascii_digit(), "the field has a clue at an end"),
        (cells.iter().any(u8::is_ascii_digit), "the field has a clue"),
    ]);
    conditions.push(format!("the field starts with `{first}`"));
    conditions.push(format!("the field ends with `{last}`"));
    for length in 1..=3 {
        let pieces: BTreeSet<&[u8]> = cells.windows(length).collect();
        let has = |piece| format!("the field has `{}`", String::from_utf8_lossy(piece));
        conditions.extend(pieces.into_iter().map(has));
    }
    Traits { conditions, measures: vec![("the number of cells", cells.len() as u64)] }
}

/// Residues have no order, so only short fields tell.
pub(super) fn direction(field: &str, right: i128, got: i128) -> Option<&'static str> {
    (field.len() < FIRST_REDUCED).then_some(if got > right {
        "when its answer for a field of under 30 cells is wrong, it is too high"
    } else {
        "when its answer for a field of under 30 cells is wrong, it is too low"
    })
}
