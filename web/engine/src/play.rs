//! The requests of the tab that plays Minesweeper.

use boardmath::Budget;
use boardmath::mines::{
    Action, Cell, Effort, Game, Generator, Layout, Move, Outcome, Position, Record, Size,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::fault::{Fault, Result};
use crate::form;
use crate::mines::{MOST_SHOWN_CELLS, field, shown_hint};

/// The fields of the form that chooses a game.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// A name, or the three fields of a custom size with an `x` between.
    size: String,
    no_guess: bool,
    seed: String,
}

impl Choice {
    /// The record of a new game, in which `start` has yet to be clicked.
    pub fn deal(&self, start: Cell, budget: &Budget) -> Result<Value> {
        let size = self.size()?;
        let seed = self.seed()?;
        let layout = if self.no_guess {
            Generator::new(size, Some(start), None)?.generate(seed, 0, budget)?.layout
        } else {
            Layout::random(size, start, seed)?
        };
        Ok(json!(Record::new(layout)))
    }

    /// The table before the first click. A choice that would fail at that click is refused now.
    pub fn empty_table(&self) -> Result<Value> {
        let size = self.size()?;
        self.seed()?;
        if self.no_guess {
            Generator::new(size, None, None)?;
        }
        let total = Some(size.mines() as u64);
        let position = Position::covered(size.width(), size.height())?.with_total(total);
        Ok(json!({
            "text": position.to_string(),
            "field": field(&position),
            "flagsLeft": position.flags_left(),
            "ending": null,
        }))
    }

    fn seed(&self) -> Result<u64> {
        form::required("Seed", &self.seed)
    }

    fn size(&self) -> Result<Size> {
        let size = match self.size.split('x').collect::<Vec<_>>()[..] {
            [width, height, mines] => Size::new(
                form::required("Width", width)?,
                form::required("Height", height)?,
                form::required("Mines", mines)?,
            )?,
            _ => self.size.parse()?,
        };
        if size.width() * size.height() > MOST_SHOWN_CELLS {
            return Err(Fault::input(format!(
                "the page plays on up to {MOST_SHOWN_CELLS} cells; give a smaller size"
            )));
        }
        Ok(size)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Gesture {
    #[serde(alias = "open")]
    Click(Cell),
    Flag(Cell),
}

impl Gesture {
    fn play(self, record: &mut Record) -> bool {
        match self {
            Self::Click(cell) => record.click(cell).is_some(),
            Self::Flag(cell) => record.play(Move::new(Action::Flag, cell)).is_some(),
        }
    }
}

/// A game as the browser keeps it, which may be from before the page was upgraded.
#[derive(Deserialize)]
#[serde(untagged, expecting = "the game that was kept cannot be read; start a new one")]
pub enum KeptGame {
    Record(Record),
    /// What the first version of the page kept.
    Gestures {
        layout: String,
        moves: Vec<Gesture>,
    },
}

impl KeptGame {
    /// The record after `gesture`, or null if that changes nothing.
    pub fn play(self, gesture: Gesture) -> Result<Value> {
        let mut record = self.into_record()?;
        Ok(if gesture.play(&mut record) { json!(record) } else { Value::Null })
    }

    pub fn table(self) -> Result<Value> {
        let record = self.into_record()?;
        let game = record.game();
        Ok(json!({
            "text": game.position().to_string(),
            "field": field(game.position()),
            "flagsLeft": game.flags_left(),
            "ending": ending(game),
        }))
    }

    pub fn judge_loss(self, budget: &Budget) -> Result<Value> {
        Ok(match self.into_record()?.judge_loss(Effort::Normal, budget)? {
            Some(loss) => json!({ "verdict": loss.to_string(), "hint": shown_hint(&loss.hint) }),
            None => Value::Null,
        })
    }

    fn into_record(self) -> Result<Record> {
        match self {
            Self::Record(record) => Ok(record),
            Self::Gestures { layout, moves } => {
                let mut record = Record::new(layout.parse()?);
                for gesture in moves {
                    gesture.play(&mut record);
                }
                Ok(record)
            }
        }
    }
}

fn ending(game: &Game) -> Option<Value> {
    let exploded = match game.outcome()? {
        Outcome::Lost(cell) => Some(cell),
        Outcome::Won => None,
    };
    Some(json!({ "exploded": exploded, "mines": game.layout().mines().collect::<Vec<_>>() }))
}
