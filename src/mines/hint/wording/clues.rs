//! The words for a deduction from clues alone. `goal` is a cell that must be named if it is settled.

use super::phrases::{
    agreeing, all_of, amount, any_of, are_mines, are_safe, capitalised, cells, clue, conclusion,
    needing, only_or_counted, shared_cells_are_safe,
};
use crate::message::english::{counted, listed};
use crate::mines::hint::proof::{Comparison, Deduction, Need, touching};
use crate::mines::model::Cell;

pub(super) fn single(need: &Need, mines: &[Cell], step: &Deduction, goal: Option<Cell>) -> String {
    let name = clue(need);
    let needs = needing(std::slice::from_ref(need));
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

pub(super) fn pattern(name: &str, needs: &[Need], step: &Deduction, goal: Option<Cell>) -> String {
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

pub(super) fn comparison(comparison: &Comparison, step: &Deduction, goal: Option<Cell>) -> String {
    let Comparison { needy, limiting, overlaps, free, least } = comparison;
    let needs = match (&needy[..], &overlaps[..]) {
        ([_], _) => needing(needy),
        (_, []) => format!("{}, in separate cells", needing(needy)),
        _ => format!(
            "{}. They share only {}, so they need at least {least} in all",
            needing(needy),
            cells(overlaps, None)
        ),
    };
    let its = agreeing(needy.len(), "its", "their");
    let room: i64 = limiting.iter().map(|need| need.mines).sum();
    let need = agreeing(limiting.len(), "needs", "need");
    let limit = if free.is_empty() {
        format!(
            "All {its} remaining cells touch {}, which {need} only {}",
            any_of(limiting),
            amount(limiting)
        )
    } else {
        format!(
            "At most {room} can be in the cells that {} with {}, which {need} {}",
            agreeing(needy.len(), "it shares", "they share"),
            all_of(limiting),
            amount(limiting)
        )
    };
    let others = format!("{its} other {}", agreeing(free.len(), "cell", "cells"));
    if step.is_contradiction() {
        return match free.len() {
            0 => format!("But {needs}. {limit}, so the mines do not fit."),
            count => format!(
                "But {needs}. {limit}. That leaves {} for {its} {}, so the mines do not fit.",
                least - room,
                only_or_counted(count as i64, "other cell")
            ),
        };
    }
    let mut text = match comparison.pattern() {
        Some(name) if needy.iter().chain(limiting).any(|need| need.mines < need.number) => {
            format!("With known mines taken off, this is a {name} pattern: {needs}. {limit}.")
        }
        Some(name) => format!("This is a {name} pattern: {needs}. {limit}."),
        None => format!("{}. {limit}.", capitalised(&needs)),
    };
    match (&step.mined[..], &overlaps[..]) {
        ([], _) => {}
        (mined, []) => {
            let verdict = agreeing(mined.len(), "is a mine", "are mines");
            text += &format!(" So {others}, {}, {verdict}.", cells(mined, goal));
        }
        (mined, _) => {
            let that = if free.is_empty() { "That".into() } else { format!("With {others}, that") };
            text += &format!(" {that} is only just enough, so {}.", are_mines(mined, goal));
        }
    }
    text + &used_up(comparison, room, &step.safe, goal)
}

/// What follows from the limiting clues having all their mines, `room`, in the shared cells.
fn used_up(comparison: &Comparison, room: i64, safe: &[Cell], goal: Option<Cell>) -> String {
    let Comparison { needy, limiting, free, .. } = comparison;
    let (shared, outside): (Vec<Cell>, Vec<Cell>) =
        safe.iter().partition(|&&cell| touching(needy, cell) > 0);
    let mut text = String::new();
    if !outside.is_empty() {
        let mines = match (free.is_empty(), room) {
            (true, 1) => "Wherever it is, that mine satisfies".into(),
            (true, _) => format!("Wherever they are, those {room} mines satisfy"),
            (false, 1) => "The remaining mine satisfies".into(),
            (false, _) => format!("The remaining {room} mines satisfy"),
        };
        let clues = match &limiting[..] {
            [only] if needy.iter().any(|need| need.number == only.number) => clue(only),
            [only] => format!("the {}", only.number),
            [_, _] => "both those clues".into(),
            _ => "all of those clues".into(),
        };
        text += &format!(" {mines} {clues}, so {}.", are_safe(&outside, goal));
    }
    if !shared.is_empty() {
        text += &shared_cells_are_safe(&shared, goal);
    }
    text
}
