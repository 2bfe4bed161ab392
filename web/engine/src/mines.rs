//! The requests of the tab that analyses a position.

use boardmath::mines::{self, Cell, Effort, Hint, Position, ReadOptions, Tile};
use boardmath::{Budget, Modulus, percent};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::{self, Fault, Result};
use crate::form;
use crate::source::Source;

/// The page has an element for each cell, and past this many would not stay quick.
pub const MOST_SHOWN_CELLS: usize = 10_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    Paint {
        cell: Cell,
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
    let symbol = |cell| position.tile(cell).and_then(Tile::symbol).unwrap_or('?');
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
            let width = form::required("Width", width)?;
            let height = form::required("Height", height)?;
            let total = form::optional("Mines", total)?;
            return Ok(Position::covered(width, height)?.with_total(total).to_string());
        }
        _ => {}
    }
    let mut all = mines::read(source.text.as_bytes(), &options)?.value;
    let shown = source.shown(all.len());
    apply(edit, &mut all[shown])?;
    write(&all)
}

/// Fails rather than give a text that would read back as other positions.
fn write(all: &[Position]) -> Result<String> {
    let texts: Vec<String> = all.iter().map(Position::to_string).collect();
    let text = texts.join("\n\n");
    let read_back = || mines::read(text.as_bytes(), &ReadOptions::default());
    if all.len() > 1 && !read_back().is_ok_and(|parsed| parsed.value == all) {
        let message = "these positions would run together; edit the text, or keep only one";
        return Err(Fault::input(message.into()));
    }
    Ok(text)
}

fn apply(edit: Edit, position: &mut Position) -> Result<()> {
    match edit {
        Edit::Paint { cell, symbol } => {
            position.set(cell, Tile::from_symbol(symbol).unwrap_or(Tile::Covered))?;
        }
        Edit::Resize { width, height, total } => {
            position
                .resize(form::required("Width", &width)?, form::required("Height", &height)?)?;
            *position = position.clone().with_total(form::optional("Mines", &total)?);
        }
        Edit::Clear => position.cover_all(),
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
    let mut residue = None;
    if position.height() == 1 {
        let count = position.count(Some(Modulus::default()), budget)?;
        residue = count.is_reduced().then(|| count.to_string());
    }
    Ok(json!({ "exact": position.count(None, budget)?.layouts(), "residue": residue }))
}

pub fn hint(source: &Source, budget: &Budget) -> Result<Value> {
    Ok(shown_hint(&position(source)?.hint(Effort::Normal, budget)?))
}

pub fn hint_for(source: &Source, cell: Cell, budget: &Budget) -> Result<Value> {
    Ok(shown_hint(&position(source)?.hint_for(cell, budget)?))
}

pub fn shown_hint(hint: &Hint) -> Value {
    let others =
        hint.alternatives.iter().map(|other| json!([other.cell, percent(other.mine_odds, 1), other.equal]));
    json!({
        "guess": hint.guess,
        "cell": hint.cell,
        "given": hint.given,
        "steps": hint.steps,
        "reason": hint.reason,
        "alternatives": others.collect::<Value>(),
    })
}

pub fn nudge(source: &Source, budget: &Budget) -> Result<Value> {
    Ok(json!(position(source)?.odds(budget)?.nudge()))
}
