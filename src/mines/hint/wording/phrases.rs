//! The names of cells, clues and amounts.

use crate::message::english::{counted, listed};
use crate::mines::hint::proof::{Deduction, Need};
use crate::mines::model::Cell;

/// Past this many cells, a list gives the first few and counts the rest.
pub(super) const MOST_NAMED: usize = 5;

/// The form that agrees with `count`: `one` for 1, and otherwise `several`.
pub(super) fn agreeing<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

pub(super) fn capitalised(text: &str) -> String {
    text[..1].to_uppercase() + &text[1..]
}

/// A clue in words, such as `the 2 at [3,4]`.
pub(super) fn clue(need: &Need) -> String {
    format!("the {} at {}", need.number, need.clue)
}

pub(super) fn all_of(needs: &[Need]) -> String {
    listed(&needs.iter().map(clue).collect::<Vec<_>>())
}

/// What the clues need: `2 mines`, `1 more mine`, `1 more mine each` or
/// `4 more mines between them`.
pub(super) fn amount(needs: &[Need]) -> String {
    let has_some = needs.iter().any(|need| need.mines < need.number);
    let mines: Vec<i64> = needs.iter().map(|need| need.mines).collect();
    let noun = if has_some { "more mine" } else { "mine" };
    match mines[..] {
        _ if mines.iter().all(|&needed| needed == 0) => "no more mines".into(),
        [only] => counted(only, noun),
        [first, ..] if mines.iter().all(|&other| other == first) => {
            format!("{} each", counted(first, noun))
        }
        _ => format!("{} between them", counted(mines.iter().sum::<i64>(), noun)),
    }
}

/// A clause such as `the 2 at [3,4] needs 1 more mine`.
pub(super) fn needing(needs: &[Need]) -> String {
    needing_as(needs, &clue)
}

/// As [`needing`], with each clue called by its `name`.
pub(super) fn needing_as(needs: &[Need], name: &dyn Fn(&Need) -> String) -> String {
    if needs.iter().any(|need| need.mines != needs[0].mines) {
        return listed(&needs.chunks(1).map(|one| needing_as(one, name)).collect::<Vec<_>>());
    }
    let names = listed(&needs.iter().map(name).collect::<Vec<_>>());
    format!("{names} {} {}", agreeing(needs.len(), "needs", "need"), amount(needs))
}

/// A phrase such as `only other cell` or `2 other cells`.
pub(super) fn only_or_counted(count: i64, noun: &str) -> String {
    if count == 1 { format!("only {noun}") } else { counted(count, noun) }
}

/// A list of cells in words. A long one is cut short, but always names `goal`.
pub(super) fn cells(cells: &[Cell], goal: Option<Cell>) -> String {
    if cells.len() <= MOST_NAMED {
        return listed(cells);
    }
    let first = goal.filter(|cell| cells.contains(cell));
    let others = cells.iter().copied().filter(|&cell| Some(cell) != first);
    let mut named: Vec<String> =
        first.into_iter().chain(others).take(3).map(|cell| cell.to_string()).collect();
    named.push(format!("{} more", cells.len() - named.len()));
    listed(&named)
}

pub(super) fn are_safe(safe: &[Cell], goal: Option<Cell>) -> String {
    format!("{} {} safe", cells(safe, goal), agreeing(safe.len(), "is", "are"))
}

pub(super) fn are_mines(mined: &[Cell], goal: Option<Cell>) -> String {
    format!("{} {}", cells(mined, goal), agreeing(mined.len(), "is a mine", "are mines"))
}

/// What a deduction settles, such as `[1,1] is a mine, and [1,2] and [1,3] are safe`.
pub(super) fn conclusion(deduction: &Deduction, goal: Option<Cell>) -> String {
    match (&deduction.mined[..], &deduction.safe[..]) {
        (mined, []) => are_mines(mined, goal),
        ([], safe) => are_safe(safe, goal),
        (mined, safe) => {
            format!("{}, and {}", are_mines(mined, goal), are_safe(safe, goal))
        }
    }
}

/// Why cells that touch two of the clues just named are safe, where their room is only just enough.
pub(super) fn shared_cells_are_safe(safe: &[Cell], goal: Option<Cell>) -> String {
    format!(
        " {}, as a mine there would count for two of those clues and leave no room for the rest.",
        are_safe(safe, goal)
    )
}
