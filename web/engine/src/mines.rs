//! Reading, editing and analysing a position.

use boardmath::mines::{self, Cell, Effort, Position, ReadOptions, Tile};
use boardmath::{Budget, Modulus, percent};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::{self, Fault, Result};
use crate::form;
use crate::source::{Source, Spot};

/// The page has an element for each cell, and past this many would not stay quick.
pub const MOST_SHOWN_CELLS: usize = 10_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Paint {
        cell: Spot,
        symbol: char,
    },
    Resize {
        width: String,
        height: String,
        total: String,
    },
    Clear,
    /// Reads the text with this legend.
    Settle(String),
}

fn position(source: &Source) -> Result<Position> {
    Ok(source.pick(mines::read(source.text.as_bytes(), &ReadOptions::default())?.value))
}

fn is_shown(position: &Position) -> bool {
    position.width() * position.height() <= MOST_SHOWN_CELLS
}

/// The size, the total and, unless there are too many, a symbol for each tile.
pub fn field(position: &Position) -> Value {
    let symbol = |cell| match position.tile(cell) {
        Some(Tile::Clue(mines)) => char::from(b'0' + mines),
        Some(Tile::Mine) => '*',
        Some(Tile::Flag) => 'F',
        _ => '?',
    };
    json!({
        "width": position.width(),
        "height": position.height(),
        "total": position.total().map(|total| total.to_string()),
        "tiles": is_shown(position).then(|| position.cells().map(symbol).collect::<String>()),
    })
}

pub fn read(source: &Source) -> Result<Value> {
    let parsed = mines::read(source.text.as_bytes(), &ReadOptions::default())?;
    Ok(json!({
        "items": parsed.value.len(),
        "notes": fault::notes(&parsed.notes),
        "field": field(&source.pick(parsed.value)),
    }))
}

/// The text after `edit`, with the input's other positions kept.
pub fn edit(source: &Source, edit: Edit) -> Result<String> {
    let mut options = ReadOptions::default();
    match &edit {
        Edit::Settle(legend) => options.legend = legend.parse()?,
        Edit::Resize { width, height, total } if source.text.trim().is_empty() => {
            return Ok(blank(width, height, total)?.to_string());
        }
        _ => {}
    }
    let mut all = mines::read(source.text.as_bytes(), &options)?.value;
    let shown = source.shown(all.len());
    apply(edit, &mut all[shown])?;
    if all.len() > 1 && all.iter().any(|position| position.total().is_none()) {
        let message =
            "positions with no mine total would run together; edit the text, or keep only one";
        return Err(Fault::input(message.into()));
    }
    Ok(all.iter().map(Position::to_string).collect::<Vec<_>>().join("\n\n"))
}

fn blank(width: &str, height: &str, total: &str) -> Result<Position> {
    let blank =
        Position::covered(form::required("Width", width)?, form::required("Height", height)?)?;
    Ok(blank.with_total(form::optional("Mines", total)?))
}

fn apply(edit: Edit, position: &mut Position) -> Result<()> {
    match edit {
        Edit::Paint { cell, symbol } => {
            let tile = symbol.to_string().parse::<Position>()?.tile(Cell::new(0, 0));
            position.set(cell.into(), tile.unwrap_or(Tile::Covered))?;
        }
        Edit::Resize { width, height, total } => {
            let old = std::mem::replace(position, blank(&width, &height, &total)?);
            for cell in position.cells() {
                position.set(cell, old.tile(cell).unwrap_or(Tile::Covered))?;
            }
        }
        Edit::Clear => position.cells().try_for_each(|cell| position.set(cell, Tile::Covered))?,
        Edit::Settle(_) => {}
    }
    Ok(())
}

pub fn odds(source: &Source, budget: &Budget) -> Result<Value> {
    let position = position(source)?;
    let odds = position.odds(budget)?;
    let risk = |cell| {
        odds.chance(cell).map(|chance| json!([chance, percent(chance, 0), percent(chance, 1)]))
    };
    Ok(json!({
        "risks": is_shown(&position).then(|| position.cells().map(risk).collect::<Value>()),
        "safe": odds.safe().count(),
        "mined": odds.mined().count(),
        "wrongFlags": odds.wrong_flags().count(),
        "safest": odds.safest().map(|(cell, chance)| json!([cell, percent(chance, 1)])),
    }))
}

/// In full and, for one row, modulo 10^9+7 as the judges want it.
pub fn count(source: &Source, budget: &Budget) -> Result<Value> {
    let position = position(source)?;
    let residue =
        (position.height() == 1).then(|| position.count(Some(Modulus::default()), budget));
    Ok(json!({
        "exact": position.count(None, budget)?.layouts(),
        "residue": residue.transpose()?.filter(mines::Count::is_reduced).map(|count| count.to_string()),
    }))
}

pub fn hint(source: &Source, budget: &Budget) -> Result<Value> {
    let hint = position(source)?.hint(Effort::Normal, budget)?;
    let others =
        hint.alternatives.iter().map(|other| json!([other.cell, percent(other.mine_odds, 1)]));
    Ok(json!({
        "guess": hint.guess,
        "cell": hint.cell,
        "clues": hint.clues,
        "reason": hint.reason,
        "alternatives": others.collect::<Value>(),
    }))
}

pub fn nudge(source: &Source, budget: &Budget) -> Result<Value> {
    Ok(json!(position(source)?.odds(budget)?.nudge()))
}
