//! The words for a deduction from one clue, two, or a line. `goal` is a cell that must be named if
//! it is settled.

use std::slice;

use super::phrases::{
    agreeing, all_of, amount, are_mines, are_safe, capitalised, cells, clue, conclusion, needing,
    only_or_counted,
};
use crate::message::english::{counted, listed};
use crate::mines::hint::pattern::Pattern;
use crate::mines::hint::proof::{Deduction, Need};
use crate::mines::model::Cell;

pub(super) fn single(need: &Need, mines: &[Cell], step: &Deduction, goal: Option<Cell>) -> String {
    let name = clue(need);
    let needs = needing(slice::from_ref(need));
    let left = counted(need.cells.len() as u64, "cell");
    if step.is_contradiction() {
        return match (need.mines, need.cells.len()) {
            (..0, _) => format!("But then {name} touches {}.", counted(mines.len() as u64, "mine")),
            (_, 0) => format!("But then {needs} and has no cell left."),
            _ => format!("But then {needs} and has only {left} left."),
        };
    }
    let grounds = match (need.mines, mines) {
        (0, []) => format!("{name} touches no mine"),
        (0, [mine]) => format!("{name} has its mine at {mine}"),
        (0, [_, _]) => format!("{name} has its mines at {}", listed(mines)),
        (0, _) => format!("{name} has all its mines"),
        _ => format!("{needs} and has only {left} left"),
    };
    format!("{}, so {}.", capitalised(&grounds), conclusion(step, goal))
}

pub(super) fn pattern(
    name: Pattern,
    needs: &[Need],
    step: &Deduction,
    goal: Option<Cell>,
) -> String {
    let is_reduced = needs.iter().any(|need| need.mines < need.number);
    let reduced = if is_reduced { " once their known mines are taken off" } else { "" };
    let grounds = if needs.len() == 3 {
        "Each end allows only one of the middle clue's two mines in the cells that they share"
    } else {
        "Each end allows only one of its neighbour's two mines in the cells that they share"
    };
    let mut text = format!(
        "{} form a {name}{reduced}. {grounds}, so {}.",
        capitalised(&all_of(needs)),
        are_mines(&step.mined, goal)
    );
    if !step.safe.is_empty() {
        let all = if needs.len() == 3 { "three" } else { "four" };
        text += &format!(" That satisfies all {all}, so {}.", are_safe(&step.safe, goal));
    }
    text
}

/// One `needy` clue against one `limiting` one. `free` are the first's cells that the second does
/// not touch.
pub(super) fn pair(
    [needy, limiting]: [&Need; 2],
    free: &[Cell],
    step: &Deduction,
    goal: Option<Cell>,
) -> String {
    let needs = needing(slice::from_ref(needy));
    let other = clue(limiting);
    let room = limiting.mines;
    let allowed = amount(slice::from_ref(limiting));
    let limit = match free {
        [] => format!("All its remaining cells touch {other}, which needs only {allowed}"),
        _ => format!(
            "At most {room} can be in the cells that it shares with {other}, which needs {allowed}"
        ),
    };
    if step.is_contradiction() {
        return match free.len() {
            0 => format!("But {needs}. {limit}, so the mines do not fit."),
            count => format!(
                "But {needs}. {limit}. That leaves {} for its {}, so the mines do not fit.",
                needy.mines - room,
                only_or_counted(count as i64, "other cell")
            ),
        };
    }
    let mut text = match step.name() {
        Some(name) if [needy, limiting].iter().any(|need| need.mines < need.number) => {
            format!("With known mines taken off, this is a {name} pattern: {needs}. {limit}.")
        }
        Some(name) => format!("This is a {name} pattern: {needs}. {limit}."),
        None => format!("{}. {limit}.", capitalised(&needs)),
    };
    if !step.mined.is_empty() {
        let others = agreeing(free.len(), "cell", "cells");
        let verdict = agreeing(free.len(), "is a mine", "are mines");
        text += &format!(" So its other {others}, {}, {verdict}.", cells(&step.mined, goal));
    }
    if !step.safe.is_empty() {
        let mines = match (free.is_empty(), room) {
            (true, 1) => "Wherever it is, that mine satisfies".into(),
            (true, _) => format!("Wherever they are, those {room} mines satisfy"),
            (false, 1) => "The remaining mine satisfies".into(),
            (false, _) => format!("The remaining {room} mines satisfy"),
        };
        let is_alike = needy.number == limiting.number;
        let satisfied = if is_alike { other } else { format!("the {}", limiting.number) };
        text += &format!(" {mines} {satisfied}, so {}.", are_safe(&step.safe, goal));
    }
    text
}
