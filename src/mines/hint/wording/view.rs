//! The words for a position that does not show all of its game, or that has a density.

use std::cmp::Ordering;

use super::phrases::capitalised;
use crate::message::english::{alternatives, percent};
use crate::mines::hint::step::{Rule, Step};
use crate::mines::model::{Cell, Padded, Tile};
use crate::mines::solve::Odds;

/// `text`, which names cells of the padded position, with each named as the original has it.
pub(in crate::mines::hint) fn renumbered(text: &str, padded: &Padded) -> String {
    let mut pieces = text.split('[');
    let mut result = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (cell, rest) = piece.split_once(']').expect("only a cell is in brackets");
        let name = name(cell.parse().expect("a cell reads as it prints"), padded);
        let starts_sentence = result.is_empty() || result.ends_with(". ");
        result += &if starts_sentence { capitalised(&name) } else { name };
        result += rest;
    }
    result
}

/// A cell past a cut side has no row or no column, so it is named by its neighbour.
fn name(cell: Cell, padded: &Padded) -> String {
    let nearest = padded.nearest_original(cell);
    let inside = padded.placed(nearest);
    let word = |order, less, greater| match order {
        Ordering::Less => Some(less),
        Ordering::Equal => None,
        Ordering::Greater => Some(greater),
    };
    let vertical = word(cell.row.cmp(&inside.row), "above", "below");
    let horizontal = word(cell.column.cmp(&inside.column), "left of", "right of");
    match (vertical, horizontal) {
        (None, None) => nearest.to_string(),
        (Some(_), Some(_)) => format!("the cell off the corner at {nearest}"),
        (Some(way), None) | (None, Some(way)) => format!("the cell {way} {nearest}"),
    }
}

pub(in crate::mines::hint) fn under_each_total(odds: &Odds, cell: Cell) -> Step {
    let position = odds.position();
    let totals: Vec<u64> = position.totals().into_iter().flatten().collect();
    let is_mine = odds.chance(cell) == Some(1.0);
    let (verdict, opposite) =
        if is_mine { ("a mine", "leaves it empty") } else { ("safe", "has a mine there") };
    let text = format!(
        "An unsure cell may be a flag, so the total is {}. Whichever it is, {cell} is {verdict}: of \
         all the ways to place that many mines that fit the marked clues, none {opposite}.",
        alternatives(&totals)
    );
    let is_live = |&clue: &Cell| {
        matches!(position.tile(clue), Some(Tile::Clue(_)))
            && clue.neighbours().any(|near| position.is_covered(near))
    };
    let (safe, mined) = if is_mine { (Vec::new(), vec![cell]) } else { (vec![cell], Vec::new()) };
    Step::new(Rule::Total, position.cells().filter(is_live).collect(), safe, mined, text)
}

pub(in crate::mines::hint) fn least_risky(odds: &Odds, cell: Cell) -> String {
    format!(
        "No cell is certainly safe. {} {cell} then has the lowest chance of a mine, {}.",
        odds.condition().unwrap_or_default(),
        percent(odds.chance(cell).unwrap_or_default(), 1)
    )
}
