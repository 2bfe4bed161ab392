//! The hint for a position that does not show all of its game, or that has a density.
//!
//! A proof is found on the padded position, and restated in the position's own cells. A cell that is
//! unsure, or past a cut side, may be open already, so it is never the move.

use super::certainties::{Certainties, check_covered};
use super::wording::view as wording;
use super::{Alternative, Group, Hint, Step, certain, guess, unavoidable};
use crate::budget::Budget;
use crate::message::english::listed;
use crate::message::{Code, Error, Result};
use crate::mines::guess::{Effort, ROUNDING};
use crate::mines::model::{Cell, Padded, Position};
use crate::mines::solve::Odds;

pub(super) fn best(position: &Position, effort: Effort, budget: &Budget) -> Result<Hint> {
    let odds = position.odds(budget)?;
    let safe: Vec<Cell> = odds.safe().collect();
    let hint = match safe.is_empty() {
        true => without_safe_cell(&odds, effort, budget)?,
        false => proved(position, &safe, &odds, budget)?,
    };
    Ok(Hint { unavoidable: unavoidable::in_view(position, budget)?, ..hint.with_findings(&odds) })
}

pub(super) fn about(position: &Position, cell: Cell, budget: &Budget) -> Result<Hint> {
    check_covered(position, cell)?;
    let odds = position.odds(budget)?;
    let unavoidable = unavoidable::in_view(position, budget)?;
    let hint = match odds.chance(cell) {
        Some(0.0 | 1.0) => proved(position, &[cell], &odds, budget)?,
        mine_odds => Hint {
            guess: true,
            cell: Some(cell),
            mine_odds,
            reason: super::wording::uncertain(&odds, cell, &unavoidable),
            ..Hint::default()
        },
    };
    Ok(Hint { unavoidable, ..hint.with_findings(&odds) })
}

/// The hint for the easiest of `targets`, which are certain.
fn proved(position: &Position, targets: &[Cell], odds: &Odds, budget: &Budget) -> Result<Hint> {
    let padded = Padded::new(position);
    let whole = padded.position.clone().with_total(position.total());
    let certainties = Certainties::Counted(whole.odds(budget)?);
    let mut placed: Vec<Cell> = targets.iter().map(|&cell| padded.placed(cell)).collect();
    placed.retain(|&cell| !certainties.state(cell).is_unknown());
    if placed.is_empty() {
        return Ok(under_each_total(odds, targets[0]));
    }
    let is_shown = |cell| padded.original(cell).is_some_and(|cell| !position.is_unsure(cell));
    let hint = certain::easiest(&whole, &certainties, &placed, &is_shown, budget)?;
    let steps = hint.steps.into_iter().map(|step| restated(step, &padded)).collect();
    Ok(Hint {
        cell: hint.cell.and_then(|cell| padded.original(cell)),
        clues: in_view(hint.clues, &padded),
        given: in_view(hint.given, &padded),
        reason: wording::renumbered(&hint.reason, &padded),
        steps,
        ..hint
    })
}

fn restated(step: Step, padded: &Padded) -> Step {
    let renumbered = |text: String| wording::renumbered(&text, padded);
    let group = |group: Group| Group {
        clue: padded.nearest_original(group.clue),
        cells: in_view(group.cells, padded),
        ..group
    };
    Step {
        groups: step.groups.into_iter().map(group).collect(),
        clues: in_view(step.clues, padded),
        safe: in_view(step.safe, padded),
        mined: in_view(step.mined, padded),
        text: renumbered(step.text),
        steps: step.steps.into_iter().map(|inner| restated(inner, padded)).collect(),
        opening: step.opening.map(renumbered),
        closing: step.closing.map(renumbered),
        ..step
    }
}

fn in_view(cells: Vec<Cell>, padded: &Padded) -> Vec<Cell> {
    cells.into_iter().filter_map(|cell| padded.original(cell)).collect()
}

/// The hint for a cell that the clues leave open, and that each possible total settles alike.
fn under_each_total(odds: &Odds, cell: Cell) -> Hint {
    let step = wording::under_each_total(odds, cell);
    Hint {
        cell: Some(cell),
        mine_odds: odds.chance(cell),
        clues: step.clues.clone(),
        uses_total: true,
        reason: step.text.clone(),
        steps: vec![step],
        ..Hint::default()
    }
}

fn without_safe_cell(odds: &Odds, effort: Effort, budget: &Budget) -> Result<Hint> {
    let position = odds.position();
    let mut unsure = position.unsure().to_vec();
    unsure.retain(|&cell| odds.chance(cell) != Some(1.0));
    let safe: Vec<Cell> =
        unsure.iter().copied().filter(|&cell| odds.chance(cell) == Some(0.0)).collect();
    let is_left = |&cell: &Cell| {
        position.is_covered(cell) && !position.is_unsure(cell) && odds.chance(cell) != Some(1.0)
    };
    let left: Vec<Cell> = position.cells().filter(is_left).collect();
    let is_done = left.is_empty() && unsure.is_empty();
    if is_done && !position.cut().is_empty() {
        let reason = "Every covered cell in view is a mine, so there is nothing to open here.";
        return Ok(Hint { reason: reason.into(), ..Hint::default() });
    }
    if !odds.has_chances() && !is_done {
        let but = if safe.is_empty() {
            String::new()
        } else {
            format!(" but the unsure {}", listed(&safe))
        };
        let problem = format!("no cell{but} is certainly safe, and choosing a guess needs odds");
        return Err(Error::new(Code::TotalNeeded, problem, position.odds_remedy()));
    }
    if !safe.is_empty() {
        return Err(guess::only_unsure("certainly safe", &safe));
    }
    if left.is_empty() && !unsure.is_empty() {
        return Err(guess::only_unsure("left to open", &unsure));
    }
    match position.density() {
        Some(_) if !left.is_empty() => Ok(least_risky(odds, left)),
        _ => guess::best(odds, effort, &mut budget.meter()),
    }
}

/// With no total there is no chance of winning to raise, so the guess is the safest of `cells`.
fn least_risky(odds: &Odds, mut cells: Vec<Cell>) -> Hint {
    let chance = |cell: Cell| odds.chance(cell).expect("a density gives each covered cell odds");
    cells.sort_by(|&a, &b| chance(a).total_cmp(&chance(b)));
    let best = cells[0];
    let described = |&cell: &Cell| Alternative {
        cell,
        mine_odds: chance(cell),
        win_chance: None,
        equal: chance(cell) <= chance(best) + ROUNDING,
    };
    Hint {
        guess: true,
        cell: Some(best),
        mine_odds: Some(chance(best)),
        reason: wording::least_risky(odds, best),
        alternatives: cells[1..].iter().take(guess::RUNNERS_UP).map(described).collect(),
        ..Hint::default()
    }
}

impl Hint {
    fn with_findings(self, odds: &Odds) -> Self {
        Self {
            safe: odds.safe().collect(),
            wrong_flags: odds.wrong_flags().collect(),
            mines: odds.position().total(),
            density: odds.position().density().map(|density| density.to_f64()),
            ..self
        }
    }
}
