//! Results about a position or a game, as the dataclasses of `boardmath.mines`.

use boardmath::mines::{Explanation, Hint, Loss, Move, Nudge, Step, Verdict};
use pyo3::prelude::*;

use super::grid::{cell, cells, optional_cell};
use super::position::Position;
use crate::convert::{Object, integer, record, word};
use crate::failure::Result;

pub const RESULTS: &str = "boardmath.mines._results";

pub fn hint(py: Python<'_>, hint: Hint) -> Result<Object<'_>> {
    let alternatives = hint.alternatives.iter().map(|other| {
        Ok(record!(py, RESULTS, "Alternative", {
            cell: cell(py, other.cell)?,
            mine_odds: other.mine_odds,
            win_chance: other.win_chance,
            equal: other.equal,
        }))
    });
    Ok(record!(py, RESULTS, "Hint", {
        guess: hint.guess,
        cell: optional_cell(py, hint.cell)?,
        mine_odds: hint.mine_odds,
        reason: hint.reason,
        safe: cells(py, hint.safe)?,
        wrong_flags: cells(py, hint.wrong_flags)?,
        clues: cells(py, hint.clues)?,
        uses_total: hint.uses_total,
        given: cells(py, hint.given)?,
        steps: steps(py, hint.steps)?,
        win_chance: hint.win_chance,
        alternatives: alternatives.collect::<Result<Vec<_>>>()?,
        partial: hint.partial,
        mines: hint.mines,
    }))
}

fn steps(py: Python<'_>, all: Vec<Step>) -> Result<Vec<Object<'_>>> {
    let converted = all.into_iter().map(|step| {
        Ok(record!(py, RESULTS, "Step", {
            rule: word(step.rule),
            clues: cells(py, step.clues)?,
            safe: cells(py, step.safe)?,
            mined: cells(py, step.mined)?,
            text: step.text,
            pattern: step.pattern,
            steps: steps(py, step.steps)?,
        }))
    });
    converted.collect()
}

pub fn nudge(py: Python<'_>, nudge: Nudge) -> Result<Object<'_>> {
    Ok(record!(py, RESULTS, "Nudge", {
        guess: nudge.guess,
        wrong_flag: nudge.wrong_flag,
        partial: nudge.partial,
        mines: nudge.mines,
    }))
}

pub fn explanation(py: Python<'_>, explanation: Explanation) -> Result<Object<'_>> {
    let chains = explanation.chains.iter().map(|chain| {
        Ok(record!(py, RESULTS, "Chain", { first: cell(py, chain.first)?, length: chain.length }))
    });
    Ok(record!(py, RESULTS, "Explanation", {
        count: integer(py, explanation.count.layouts())?,
        field: explanation.field,
        marked: explanation.marked,
        reason: explanation.reason,
        safe: cells(py, explanation.safe)?,
        mined: cells(py, explanation.mined)?,
        chains: chains.collect::<Result<Vec<_>>>()?,
        clues: cells(py, explanation.clues)?,
    }))
}

pub fn verdict(py: Python<'_>, verdict: Verdict) -> Result<Object<'_>> {
    let logic = verdict.logic();
    Ok(record!(py, RESULTS, "Verdict", {
        no_guess: logic.is_some(),
        logic: logic.map(|logic| logic.to_string()),
        stuck: if let Verdict::Stuck(position) = verdict { Some(Position(position)) } else { None },
    }))
}

pub fn played(py: Python<'_>, played: Move) -> Result<Object<'_>> {
    Ok(record!(py, RESULTS, "Move", {
        action: played.action.to_string(),
        cell: cell(py, played.cell)?,
        time_ms: played.time_ms,
    }))
}

pub fn loss(py: Python<'_>, loss: Loss) -> Result<Object<'_>> {
    Ok(record!(py, RESULTS, "Loss", {
        reason: loss.to_string(),
        cause: word(loss.cause),
        cell: cell(py, loss.cell)?,
        mine_odds: loss.mine_odds,
        misleading_flags: cells(py, loss.misleading_flags)?,
        mine_proof: loss.mine_proof.map(|proof| hint(py, proof)).transpose()?,
        hint: hint(py, loss.hint)?,
    }))
}
