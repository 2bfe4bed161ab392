//! A hint as lines of text.

use std::slice;

use boardmath::mines::{Cell, Hint, Position, Step};
use boardmath::percent;

use super::hint_grid::Diagram;
use super::odds_table::named;

/// The move to make, its grounds, and the other moves that there are.
pub(super) fn next_move(position: &Position, hint: &Hint, has_colour: bool) -> String {
    let Some(cell) = hint.cell else { return hint.reason.clone() };
    let verb = if hint.guess { "Guess" } else { "Open" };
    let mut lines = vec![format!("{verb} {cell}."), grounds(position, hint, has_colour)];
    lines.extend(other_moves(hint, cell));
    lines.extend(hint.unavoidable_text.clone());
    lines.join("\n")
}

/// The verdict on a `cell` that was asked about, and its grounds.
pub(super) fn verdict(position: &Position, hint: &Hint, cell: Cell, has_colour: bool) -> String {
    let grounds = grounds(position, hint, has_colour);
    match hint.mine_odds {
        _ if hint.steps.is_empty() => grounds,
        Some(0.0) => format!("{cell} is safe.\n{grounds}"),
        _ => format!("{cell} is a mine.\n{grounds}"),
    }
}

/// The reason, and a diagram of its steps. That shows the letters of the last step that has any, so
/// each such step before it is followed by a diagram of its own.
pub(super) fn grounds(position: &Position, hint: &Hint, has_colour: bool) -> String {
    if hint.steps.is_empty() {
        return hint.reason.clone();
    }
    let draw =
        |steps, lettered| Diagram::of_steps(position, hint, steps, lettered).render(has_colour);
    let lines = lines_of(hint);
    let last_lettered = lines.iter().rposition(|(_, step)| !step.groups.is_empty());
    let mut text = Vec::new();
    for (place, &(ref line, step)) in lines.iter().enumerate() {
        text.push(line.clone());
        if !step.groups.is_empty() && Some(place) != last_lettered {
            text.push(draw(slice::from_ref(step), Some(step)));
        }
    }
    text.push(draw(&hint.steps, last_lettered.map(|place| lines[place].1)));
    text.join("\n")
}

/// The lines of the proof, numbered if it has several steps.
pub(super) fn steps(hint: &Hint) -> Vec<String> {
    lines_of(hint).into_iter().map(|(line, _)| line).collect()
}

/// Each line of the proof, with the step that it is of.
fn lines_of(hint: &Hint) -> Vec<(String, &Step)> {
    let mut lines = Vec::new();
    for (number, step) in (1..).zip(&hint.steps) {
        let label = if hint.steps.len() > 1 { format!("{number}. ") } else { String::new() };
        push_step(&mut lines, step, &label);
    }
    lines
}

/// A supposition's own steps are indented, a line each, between its first and last sentences.
fn push_step<'a>(lines: &mut Vec<(String, &'a Step)>, step: &'a Step, label: &str) {
    let (Some(opening), Some(closing)) = (&step.opening, &step.closing) else {
        return lines.push((format!("{label}{}", step.text), step));
    };
    let indent = " ".repeat(label.len());
    lines.push((format!("{label}{opening}"), step));
    for inner in &step.steps {
        push_step(lines, inner, &format!("{indent}  "));
    }
    lines.push((format!("{indent}{closing}"), step));
}

fn other_moves(hint: &Hint, cell: Cell) -> Vec<String> {
    let mut lines = Vec::new();
    if hint.safe.len() > 1 {
        let others = hint.safe.iter().copied().filter(|&other| other != cell);
        lines.push(format!("Also safe: {}.", named(others)));
    }
    if !hint.wrong_flags.is_empty() {
        lines.push(format!("Wrong flags: {}.", named(hint.wrong_flags.iter().copied())));
    }
    if hint.partial {
        lines.push("The position is too large to work out in full, so more may be safe.".into());
    }
    for other in &hint.alternatives {
        let wins =
            other.win_chance.map_or(String::new(), |wins| format!(", wins {}", percent(wins, 1)));
        let rank = if other.equal { "Equally good" } else { "Next best" };
        lines.push(format!("{rank}: {}, mine {}{wins}.", other.cell, percent(other.mine_odds, 1)));
    }
    lines
}
