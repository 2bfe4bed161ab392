//! Dealing a game of Minesweeper, and playing its moves.

use boardmath::Budget;
use boardmath::mines::{Game, Generator, Layout, Outcome, Position, Size, Tile};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::{Fault, Result};
use crate::form;
use crate::mines::{MOST_SHOWN_CELLS, field};
use crate::source::Spot;

/// The board that is wanted, now that the first click is known.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Deal {
    size: String,
    no_guess: bool,
    seed: String,
    start: Spot,
}

impl Deal {
    pub fn layout(&self, budget: &Budget) -> Result<String> {
        let (size, start, seed) =
            (size(&self.size)?, self.start.into(), form::required("Seed", &self.seed)?);
        let layout = if self.no_guess {
            Generator::new(size, Some(start), None)?.generate(seed, 0, budget)?.layout
        } else {
            Layout::random(size, start, seed)?
        };
        Ok(layout.to_string())
    }
}

/// A game so far. It has no layout until the first click.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    size: String,
    no_guess: bool,
    seed: String,
    layout: Option<String>,
    moves: Vec<Move>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Move {
    /// Opens a covered cell, or chords on a clue.
    Open(Spot),
    Flag(Spot),
}

impl Record {
    pub fn replay(&self) -> Result<Value> {
        let size = size(&self.size)?;
        if size.width() * size.height() > MOST_SHOWN_CELLS {
            return Err(Fault::input(format!(
                "the page plays on up to {MOST_SHOWN_CELLS} cells; give a smaller size"
            )));
        }
        let Some(layout) = &self.layout else {
            // What would fail at the first click is refused now.
            form::required::<u64>("Seed", &self.seed)?;
            self.no_guess.then(|| Generator::new(size, None, None)).transpose()?;
            let blank = Position::covered(size.width(), size.height())?;
            return Ok(table(&blank.with_total(Some(size.mines() as u64)), size, None));
        };
        let mut game = Game::new(layout.parse()?);
        for step in &self.moves {
            match *step {
                Move::Open(cell) if game.position().tile(cell.into()) == Some(Tile::Covered) => {
                    _ = game.open(cell.into())
                }
                Move::Open(cell) => _ = game.chord(cell.into()),
                Move::Flag(cell) => _ = game.toggle_flag(cell.into()),
            }
        }
        Ok(table(
            game.position(),
            size,
            game.outcome().map(|outcome| ending(outcome, game.layout())),
        ))
    }
}

/// A name, or the three fields of a custom size with an `x` between.
fn size(text: &str) -> Result<Size> {
    let [width, height, mines] = text.split('x').collect::<Vec<_>>()[..] else {
        return Ok(text.parse()?);
    };
    Ok(Size::new(
        form::required("Width", width)?,
        form::required("Height", height)?,
        form::required("Mines", mines)?,
    )?)
}

fn table(position: &Position, size: Size, ending: Option<Value>) -> Value {
    let flags = position.cells().filter(|&cell| position.tile(cell) == Some(Tile::Flag)).count();
    json!({
        "text": position.to_string(),
        "field": field(position),
        "unflagged": size.mines() as i64 - flags as i64,
        "ending": ending,
    })
}

fn ending(outcome: Outcome, layout: &Layout) -> Value {
    let exploded = if let Outcome::Lost(cell) = outcome { Some(cell) } else { None };
    json!({ "exploded": exploded, "mines": layout.mines().collect::<Vec<_>>() })
}
