//! Cells, sizes and keywords, between JavaScript and the library.

use boardmath::mines;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{give, take};
use crate::failure::{Failure, Result};

/// A row and a column, from 0 at the top left.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
#[tsify(type = "readonly [row: number, column: number]")]
pub struct Cell(i64, i64);

impl Cell {
    /// The library's own error for a cell off the grid would count from 1.
    pub fn within(self, width: usize, height: usize) -> Result<mines::Cell> {
        let Self(row, column) = self;
        if (0..height as i64).contains(&row) && (0..width as i64).contains(&column) {
            return Ok(mines::Cell::new(row as usize, column as usize));
        }
        let problem = format!(
            "the cell [{row}, {column}] is off the grid, whose rows are 0 to {} and columns 0 to {}",
            height - 1,
            width - 1
        );
        Err(Failure::input("off_board", problem))
    }

    pub fn of(self, position: &mines::Position) -> Result<mines::Cell> {
        self.within(position.width(), position.height())
    }
}

impl From<mines::Cell> for Cell {
    fn from(cell: mines::Cell) -> Self {
        Self(cell.row as i64, cell.column as i64)
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Cells(pub Vec<Cell>);

/// A cell that a move opened, and what it shows.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Opened {
    pub cell: Cell,
    pub clue: u8,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Size {
    width: usize,
    height: usize,
    mines: usize,
}

/// `"beginner"`, `"intermediate"`, `"expert"`, `"WxHxM"`, or the three numbers.
#[derive(Deserialize, Tsify)]
#[serde(
    untagged,
    expecting = "a size is a name, WxHxM, or whole numbers for width, height and mines"
)]
pub enum SizeInput {
    Named(String),
    Numbers(Size),
}

pub fn size(given: Ts<SizeInput>) -> Result<mines::Size> {
    Ok(match take(given)? {
        SizeInput::Named(name) => name.parse()?,
        SizeInput::Numbers(size) => mines::Size::new(size.width, size.height, size.mines)?,
    })
}

#[wasm_bindgen(js_name = parseSize)]
pub fn parse_size(given: Ts<SizeInput>) -> Result<Ts<Size>> {
    let size = size(given)?;
    give(Size { width: size.width(), height: size.height(), mines: size.mines() })
}

/// The chance of a mine in each cell: `0.2`, `"20%"`, or a size such as `"expert"`.
#[derive(Deserialize, Tsify)]
#[serde(untagged, expecting = "a density is a number, or text such as 20% or expert")]
pub enum Density {
    Number(f64),
    Text(String),
}

impl Density {
    pub fn parsed(self) -> Result<mines::Density> {
        Ok(match self {
            Self::Number(chance) => chance.to_string().parse()?,
            Self::Text(text) => text.parse()?,
        })
    }
}

/// The sides past which a board goes on: a list, or text such as `"top,left"` or `"none"`.
#[derive(Deserialize, Tsify)]
#[serde(untagged, expecting = "sides are a list of top, bottom, left and right, or text")]
pub enum Sides {
    List(#[tsify(type = r#"readonly ("top" | "bottom" | "left" | "right")[]"#)] mines::Sides),
    Text(String),
}

impl Sides {
    pub fn parsed(self) -> Result<mines::Sides> {
        Ok(match self {
            Self::List(sides) => sides,
            Self::Text(text) => text.parse()?,
        })
    }
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct EffortOptions {
    /// How hard to think about a guess.
    #[tsify(type = r#""fast" | "normal" | "high""#)]
    effort: mines::Effort,
}

pub fn effort(options: Ts<EffortOptions>) -> Result<mines::Effort> {
    Ok(take(options)?.effort)
}

/// A kind of deduction: from one clue, from two that overlap, or from anything.
#[derive(Deserialize, Tsify)]
#[tsify(type = r#""single" | "pairs" | "full""#)]
pub struct Logic(pub mines::Logic);
