//! The lines that tell how much of a game a position shows, as `mines read` writes them.
//!
//! | Line | Meaning |
//! |---|---|
//! | `Cut: top, left` | The board goes on past those sides. |
//! | `Unsure: [1,3] [2,5]` | Those cells could be anything. There may be several such lines. |
//! | `Mines: unknown` | The game has a total, which is out of sight. |
//! | `Mines: 9 to 11` | The total is 9, and one more for each unsure cell that is a flag. |
//! | `Density: 0.2` | Each cell holds a mine with that chance. |

use crate::message::english::quoted;
use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, Position, Sides, StatedMines};
use crate::text::words;

/// What such lines say of one grid.
#[derive(Clone, Default)]
pub(crate) struct View {
    pub(crate) cut: Option<Sides>,
    unsure: Vec<Cell>,
    mines: Option<StatedMines>,
}

impl View {
    /// What `line` says, if it is one of these. A faulty list of sides or cells is refused, since
    /// skipping it as a title could make a mine seem safe.
    pub(super) fn read(line: &str) -> Result<Option<Self>> {
        let is_margin = |c: char| c.is_whitespace() || ",;\"".contains(c);
        let Some((name, value)) = line.split_once(':') else { return Ok(None) };
        let name = name.trim_matches(|c| is_margin(c) || "#*".contains(c));
        let value = value.trim_matches(is_margin);
        let of_mines = |mines| Self { mines: Some(mines), ..Self::default() };
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        Ok(if is("cut") {
            Some(Self { cut: Some(value.replace('"', " ").parse()?), ..Self::default() })
        } else if is("unsure") {
            Some(Self { unsure: cells(value)?, ..Self::default() })
        } else if is("density") {
            value.parse().ok().map(StatedMines::Density).map(of_mines)
        } else if is("mines") {
            mines(value).map(of_mines)
        } else {
            None
        })
    }

    /// Adds what another line says. False if that contradicts an earlier one.
    pub(super) fn add(&mut self, other: &Self) -> bool {
        self.unsure.extend(&other.unsure);
        other.cut.is_none_or(|cut| *self.cut.get_or_insert(cut) == cut)
            && other.mines.is_none_or(|mines| *self.mines.get_or_insert(mines) == mines)
    }

    /// What the key `name` of a saved position says, where `value` is its JSON.
    pub(super) fn of_key(name: &str, value: &str) -> Result<Self> {
        let mut view = Self::default();
        let outcome = match name {
            "cut_sides" => serde_json::from_str(value).map(|cut| view.cut = cut),
            "unsure" => serde_json::from_str(value).map(|cells| view.unsure = cells),
            _ => serde_json::from_str(value).map(|mines| view.mines = mines),
        };
        outcome.map(|()| view).map_err(|_| {
            let problem = format!("{} is not a value for `{name}`", quoted(value));
            Error::new(Code::BadValue, problem, "write it as a saved position has it")
        })
    }

    pub(crate) fn applied_to(&self, position: Position) -> Result<Position> {
        let position = position.with_cut(self.cut.unwrap_or_default());
        position.with_unsure(&self.unsure)?.with_stated(self.mines)
    }
}

fn mines(value: &str) -> Option<StatedMines> {
    match &words(value)[..] {
        [word] if word == "unknown" => Some(StatedMines::Unknown),
        [least, to, most] if to == "to" => {
            Some(StatedMines::Between(least.parse().ok()?, most.parse().ok()?))
        }
        _ => None,
    }
}

fn cells(list: &str) -> Result<Vec<Cell>> {
    let numbers = words(list);
    if !numbers.len().is_multiple_of(2) {
        let problem = format!("{} is not a list of cells", quoted(list));
        return Err(Error::new(Code::BadValue, problem, "write them as in [1,3] [2,5]"));
    }
    numbers.chunks(2).map(|pair| pair.join(",").parse()).collect()
}
