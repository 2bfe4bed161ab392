//! A move that may open a mine, compared with the best move that there was.

use crate::budget::Budget;
use crate::message::Result;
use crate::mines::guess::Effort;
use crate::mines::hint::{Hint, win_chance_from};
use crate::mines::model::{Cell, Position, Tile};
use crate::mines::solve::Odds;

/// Chances this close count as equal, since each is right only to within 10^-9.
const ROUNDING: f64 = 1e-8;

#[derive(Clone)]
pub(crate) struct RiskyMove {
    /// The chance that any of the move's cells holds a mine.
    pub(crate) risk: f64,
    /// Why one of the move's cells is a mine, if that is certain.
    pub(crate) mine_proof: Option<Hint>,
    pub(crate) hint: Hint,
    /// Whether a guess was needed, and this one was as good as the hint's.
    pub(crate) is_as_good_as_hint: bool,
}

impl RiskyMove {
    /// Weighs opening all `cells` of `position` at once. The `odds` may have been worked out
    /// without its flags.
    pub(crate) fn weigh(
        cells: &[Cell],
        position: &Position,
        odds: &Odds,
        effort: Effort,
        budget: &Budget,
    ) -> Result<Self> {
        let risk = joint_risk(cells, odds, budget)?;
        let certain_mine = cells.iter().find(|&&cell| chance(odds, cell) == 1.0);
        let mine_proof = certain_mine.map(|&mine| position.hint_for(mine, budget)).transpose()?;
        let hint = position.hint(effort, budget)?;
        // A chord is as good as one of its cells only if the others add nothing to that cell's risk.
        let mut is_as_good_as_hint = false;
        for &cell in cells.iter().filter(|&&cell| chance(odds, cell) >= risk - ROUNDING) {
            is_as_good_as_hint =
                is_as_good_as_hint || is_as_good(cell, odds, &hint, effort, budget)?;
        }
        Ok(Self { risk, mine_proof, hint, is_as_good_as_hint })
    }
}

fn chance(odds: &Odds, cell: Cell) -> f64 {
    odds.chance(cell).expect("a move opens only covered cells")
}

/// The chance that any of `cells` holds a mine. Each adds its own chance, given that those before
/// it are safe.
fn joint_risk(cells: &[Cell], odds: &Odds, budget: &Budget) -> Result<f64> {
    let mut position = odds.position().clone();
    let mut risk = 0.0;
    for &cell in cells.iter().filter(|&&cell| chance(odds, cell) > 0.0) {
        let own =
            if risk == 0.0 { chance(odds, cell) } else { chance(&position.odds(budget)?, cell) };
        if own == 1.0 {
            return Ok(1.0);
        }
        risk += (1.0 - risk) * own;
        position.set(cell, Tile::Safe)?;
    }
    // Rounding must not make a move that could be survived read as certain.
    Ok(risk.min(1f64.next_down()))
}

fn is_as_good(
    cell: Cell,
    odds: &Odds,
    hint: &Hint,
    effort: Effort,
    budget: &Budget,
) -> Result<bool> {
    let mine_odds = chance(odds, cell);
    if !hint.guess || mine_odds == 1.0 {
        return Ok(false);
    }
    let listed = hint.alternatives.iter().find(|other| other.cell == cell);
    if hint.cell == Some(cell) || listed.is_some_and(|other| other.equal) {
        return Ok(true);
    }
    if let Some(best) = hint.win_chance {
        let own = match listed {
            Some(other) => other.win_chance,
            None => win_chance_from(odds, cell, effort, &mut budget.meter())?,
        };
        if let Some(own) = own {
            return Ok(own >= best - ROUNDING);
        }
    }
    Ok(hint.mine_odds.is_some_and(|best| mine_odds <= best + ROUNDING))
}
