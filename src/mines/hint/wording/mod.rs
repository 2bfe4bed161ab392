//! A hint's reason, in a player's words.
//!
//! This file turns each deduction of a proof into a [`Step`], with the sentences in [`clues`],
//! [`groups`] and [`total`]. [`guess`] explains a guess. [`phrases`] has the wording that they share.
//! [`view`] has the words for a position that shows only part of its game.

mod clues;
mod groups;
pub(super) mod guess;
mod phrases;
mod total;
pub(super) mod view;

use self::groups::Lettering;
use self::phrases::{MOST_NAMED, agreeing, are_mines};
use super::proof::{Argument, Deduction, Proof};
use super::step::{Rule, Step};
use crate::message::english::{counted, percent};
use crate::mines::model::{Cell, Position, Tile};
use crate::mines::solve::Odds;

pub(super) fn steps(position: &Position, proof: &Proof) -> Vec<Step> {
    let mut steps: Vec<Step> =
        proof.steps.iter().map(|deduction| step(deduction, Some(proof.cell))).collect();
    steps[0].prepend(&unflagged_mines(position, proof));
    steps
}

/// A preface for the given mines that the player has not flagged.
fn unflagged_mines(position: &Position, proof: &Proof) -> String {
    let mut unflagged = proof.given.clone();
    unflagged.retain(|&cell| position.tile(cell) != Some(Tile::Flag));
    let is_count = proof.steps.iter().any(Deduction::uses_total);
    match unflagged.len() {
        0 => String::new(),
        _ if is_count => "Count every mine that the clues show, flagged or not. ".into(),
        count @ 1..=MOST_NAMED => format!(
            "{}, as {}. ",
            are_mines(&unflagged, None),
            agreeing(count, "a single clue shows", "single clues show")
        ),
        count => format!("Single clues show the {count} unflagged mines that are marked here. "),
    }
}

/// Words one deduction. `goal` is the cell being proved, or `None` within a supposition.
fn step(deduction: &Deduction, goal: Option<Cell>) -> Step {
    let worded = |rule, text| {
        let Deduction { safe, mined, .. } = deduction;
        let step = Step::new(rule, deduction.clues(), safe.clone(), mined.clone(), text);
        Step { pattern: deduction.name().map(<&str>::from), ..step }
    };
    match &deduction.argument {
        Argument::Single(need, mines) => {
            worded(Rule::Single, clues::single(need, mines, deduction, goal))
        }
        Argument::Comparison(comparison) => match (&comparison.needy[..], &comparison.limiting[..])
        {
            ([needy], [limiting]) => worded(
                Rule::Pair,
                clues::pair([needy, limiting], &comparison.free, deduction, goal),
            ),
            (needy, limiting) => {
                let lettering = Lettering::of(&[needy, limiting].concat());
                let text = groups::comparison(comparison, &lettering, deduction, goal);
                Step { groups: lettering.0, ..worded(Rule::Groups, text) }
            }
        },
        Argument::Pattern(name, needs) => {
            worded(Rule::Pair, clues::pattern(*name, needs, deduction, goal))
        }
        Argument::Tally(tally) => {
            let lettering = Lettering::of(&total::named_groups(tally));
            let text = total::tally(tally, &lettering, deduction, goal);
            Step { groups: lettering.0, ..worded(Rule::Total, text) }
        }
        Argument::Supposition(inner) => {
            let mut steps: Vec<Step> = inner.iter().map(|inner| step(inner, None)).collect();
            if steps[0].rule == Rule::Single && steps[0].text.starts_with("The ") {
                steps[0].text.replace_range(..1, "Then t");
            }
            let rule = if deduction.uses_total() { Rule::Total } else { Rule::Suppose };
            let (opening, closing) = supposition(deduction, goal.is_none());
            let text = format!("{opening} {} {closing}", joined(&steps));
            Step { steps, opening: Some(opening), closing: Some(closing), ..worded(rule, text) }
        }
    }
}

/// The sentences before and after a supposition's own steps.
fn supposition(deduction: &Deduction, is_nested: bool) -> (String, String) {
    let (cell, supposed, proved) = match deduction.safe.first() {
        Some(cell) => (cell, "a mine", "safe"),
        None => (&deduction.mined[0], "safe", "a mine"),
    };
    let (suppose, is) =
        if is_nested { ("Suppose further that", "would be") } else { ("Suppose", "is") };
    (format!("{suppose} {cell} were {supposed}."), format!("So {cell} {is} {proved}."))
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
    Step::new(rule, clues.to_vec(), safe, mined, text)
}

/// Names the first few of `groups`. `None` if there is none.
pub(super) fn unavoidable(groups: &[Vec<Cell>]) -> Option<String> {
    const MOST_GROUPS_NAMED: usize = 3;
    let (first, others) = groups.split_first()?;
    let mut text =
        format!("{} are a 50/50 that no later move can settle.", phrases::cells(first, None));
    for group in others.iter().take(MOST_GROUPS_NAMED - 1) {
        text += &format!(" So are {}.", phrases::cells(group, None));
    }
    if groups.len() > MOST_GROUPS_NAMED {
        let more = groups.len() - MOST_GROUPS_NAMED;
        text += &format!(" There {} {}.", agreeing(more, "is", "are"), counted(more, "other"));
    }
    Some(text + " Guessing there now loses nothing.")
}

/// Why `cell` is uncertain: for good if it is in one of the `unavoidable` groups, and else so far.
pub(super) fn uncertain(odds: &Odds, cell: Cell, unavoidable: &[Vec<Cell>]) -> String {
    if let Some(group) = unavoidable.iter().find(|group| group.contains(&cell)) {
        let others: Vec<Cell> = group.iter().copied().filter(|&other| other != cell).collect();
        return format!(
            "{cell} can never be worked out. It is in a 50/50 with {}, which no later move can \
             settle. Guessing it now loses nothing.",
            phrases::cells(&others, None)
        );
    }
    let risk = percent(odds.chance(cell).unwrap_or_default(), 1);
    let text = match odds.condition() {
        None => format!("{cell} cannot be worked out yet. Its chance of a mine is {risk}."),
        Some(condition) if odds.has_chances() => format!(
            "{cell} cannot be worked out from the clues alone. {condition} Its chance of a mine is then {risk}."
        ),
        Some(condition) => {
            format!("{cell} cannot be worked out from the clues in view. {condition}")
        }
    };
    match odds.safest() {
        Some((safe, 0.0)) => format!("{text} You need not guess, as {safe} is certainly safe."),
        Some((safest, lowest)) if percent(lowest, 1) != risk => {
            format!("{text} The safest cell is {safest}, at {}.", percent(lowest, 1))
        }
        _ => text,
    }
}
