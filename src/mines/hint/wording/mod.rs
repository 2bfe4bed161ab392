//! A hint's reason, in a player's words.

mod clues;
pub(super) mod guess;
mod phrases;
mod total;

use self::phrases::{MOST_NAMED, agreeing, are_mines};
use super::proof::{Argument, Deduction, Proof};
use super::step::{Rule, Step};
use crate::message::english::percent;
use crate::mines::model::{Cell, Position, Tile};
use crate::mines::solve::Odds;

pub(super) fn steps(position: &Position, proof: &Proof) -> Vec<Step> {
    let mut steps: Vec<Step> =
        proof.steps.iter().map(|deduction| step(deduction, Some(proof.cell))).collect();
    // A count says how many mines it takes as known, so it needs no preface.
    if !proof.steps.iter().any(Deduction::uses_total) {
        steps[0].text.insert_str(0, &unflagged_mines(position, &proof.given));
    }
    steps
}

fn unflagged_mines(position: &Position, given: &[Cell]) -> String {
    let mut unflagged = given.to_vec();
    unflagged.retain(|&cell| position.tile(cell) != Some(Tile::Flag));
    match unflagged.len() {
        0 => String::new(),
        count @ 1..=MOST_NAMED => format!(
            "{}, as {}. ",
            are_mines(&unflagged, None),
            agreeing(count, "a single clue shows", "single clues show")
        ),
        count => format!("Take as known the {count} unflagged mines here that single clues show. "),
    }
}

/// There is no `goal` within a supposition.
fn step(deduction: &Deduction, goal: Option<Cell>) -> Step {
    let mut pattern = None;
    let mut steps = Vec::new();
    let (rule, text) = match &deduction.argument {
        Argument::Single(need, mines) => {
            (Rule::Single, clues::single(need, mines, deduction, goal))
        }
        Argument::Comparison(comparison) => {
            pattern = comparison.pattern().filter(|_| !deduction.is_contradiction());
            let rule = if deduction.clues().len() == 2 { Rule::Pair } else { Rule::Groups };
            (rule, clues::comparison(comparison, deduction, goal))
        }
        Argument::Pattern(name, needs) => {
            pattern = Some(*name);
            (Rule::Pair, clues::pattern(name, needs, deduction, goal))
        }
        Argument::Tally(tally) => (Rule::Total, total::tally(tally, deduction, goal)),
        Argument::Supposition(inner) => {
            steps = inner.iter().map(|inner| step(inner, None)).collect();
            if steps[0].text.starts_with("The ") {
                steps[0].text.replace_range(..1, "Then t");
            }
            let rule = if deduction.uses_total() { Rule::Total } else { Rule::Suppose };
            (rule, supposition(deduction, &steps, goal.is_none()))
        }
    };
    let Deduction { safe, mined, .. } = deduction.clone();
    Step { rule, clues: deduction.clues(), safe, mined, text, pattern, steps }
}

fn supposition(deduction: &Deduction, steps: &[Step], is_nested: bool) -> String {
    let (cell, supposed, proved) = match deduction.safe.first() {
        Some(cell) => (cell, "a mine", "safe"),
        None => (&deduction.mined[0], "safe", "a mine"),
    };
    let consequences = joined(steps);
    if is_nested {
        format!(
            "Suppose further that {cell} were {supposed}. {consequences} So {cell} would be {proved}."
        )
    } else {
        format!("Suppose {cell} were {supposed}. {consequences} So {cell} is {proved}.")
    }
}

pub(super) fn joined(steps: &[Step]) -> String {
    steps.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" ")
}

pub(super) fn without_short_proof(
    cell: Cell,
    is_mine: bool,
    clues: &[Cell],
    uses_total: bool,
) -> Step {
    let (verdict, opposite) =
        if is_mine { ("a mine", "leaves it empty") } else { ("safe", "has a mine there") };
    let total = if uses_total { " and the mine total" } else { "" };
    let text = format!(
        "No short proof was found that {cell} is {verdict}. It is certain all the same: of all the \
         ways to place the mines that fit the {} marked clues{total}, none {opposite}.",
        clues.len()
    );
    let (safe, mined) = if is_mine { (Vec::new(), vec![cell]) } else { (vec![cell], Vec::new()) };
    let rule = if uses_total { Rule::Total } else { Rule::Groups };
    Step { rule, clues: clues.to_vec(), safe, mined, text, pattern: None, steps: Vec::new() }
}

pub(super) fn uncertain(odds: &Odds, cell: Cell) -> String {
    let chance = odds.chance(cell).unwrap_or_default();
    let text = format!(
        "{cell} cannot be worked out yet. It has a {} chance of a mine.",
        percent(chance, 1)
    );
    match odds.safest() {
        Some((safe, 0.0)) => format!("{text} You need not guess, as {safe} is certainly safe."),
        Some((safest, lowest)) if percent(lowest, 1) != percent(chance, 1) => {
            format!("{text} The safest cell is {safest}, at {}.", percent(lowest, 1))
        }
        _ => text,
    }
}
