//! The size of a board to deal.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::cell::Cell;
use crate::limits;
use crate::message::english::{counted, grouped, quoted};
use crate::message::{Code, Error, Result};

/// A width, a height, and a number of mines that leaves at least one cell safe.
///
/// ```
/// use boardmath::mines::Size;
///
/// assert_eq!("expert".parse::<Size>()?, Size::new(30, 16, 99)?);
/// assert!("5x5x99".parse::<Size>().is_err());
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Size {
    width: usize,
    height: usize,
    mines: usize,
}

impl Size {
    /// 9x9 with 10 mines.
    pub const BEGINNER: Self = Self { width: 9, height: 9, mines: 10 };
    /// 16x16 with 40 mines.
    pub const INTERMEDIATE: Self = Self { width: 16, height: 16, mines: 40 };
    /// 30x16 with 99 mines.
    pub const EXPERT: Self = Self { width: 30, height: 16, mines: 99 };

    /// A board's size. Fails if the mines do not fit, or past 2^24 cells.
    pub fn new(width: usize, height: usize, mines: usize) -> Result<Self> {
        check_size(width as u64, height as u64)?;
        let size = Self { width, height, mines };
        size.check_room(1)?;
        Ok(size)
    }

    /// Checks that the mines fit beside the `spared` cells of the first click.
    pub(crate) fn check_room(self, spared: usize) -> Result<()> {
        let room = self.cells() - spared;
        if self.mines <= room {
            return Ok(());
        }
        let problem = format!(
            "the mines do not fit: {}x{} has room for {} beside the start",
            self.width,
            self.height,
            counted(room, "mine")
        );
        Err(Error::new(Code::NoRoom, problem, "give fewer mines or a larger board"))
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    pub(crate) fn cells(self) -> usize {
        self.width * self.height
    }
}

impl FromStr for Size {
    type Err = Error;

    /// Reads `beginner`, `intermediate`, `expert` or `WxHxM`.
    fn from_str(text: &str) -> Result<Self> {
        let text = text.to_ascii_lowercase();
        let numbers: Option<Vec<usize>> =
            text.split(['x', '×']).map(|part| part.trim().parse().ok()).collect();
        match (text.as_str(), numbers.as_deref()) {
            ("beginner", _) => Ok(Self::BEGINNER),
            ("intermediate", _) => Ok(Self::INTERMEDIATE),
            ("expert", _) => Ok(Self::EXPERT),
            (_, Some(&[width, height, mines])) => Self::new(width, height, mines),
            _ => Err(Error::new(
                Code::BadValue,
                format!("{} is not a size", quoted(&text)),
                "give beginner, intermediate, expert or WxHxM",
            )),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}x{}", self.width, self.height, self.mines)
    }
}

/// Checks a grid's size before anything is allocated for it, and gives its number of cells.
pub(crate) fn check_size(width: u64, height: u64) -> Result<usize> {
    match width.saturating_mul(height) {
        0 => Err(Error::new(
            Code::BadValue,
            format!("a {width}x{height} grid has no cells"),
            "give a width and height of 1 or more",
        )),
        cells if cells <= limits::CELLS as u64 => Ok(cells as usize),
        _ => Err(too_many_cells()),
    }
}

pub(crate) fn too_many_cells() -> Error {
    let problem =
        format!("the position is over the limit of {} cells", grouped(limits::CELLS as u64));
    Error::new(
        Code::TooLarge,
        problem,
        "use a smaller one; only the count of a single row has no limit",
    )
}

pub(crate) fn off_grid(cell: Cell, width: usize, height: usize) -> Error {
    let remedy = format!("give a row from 1 to {height} and a column from 1 to {width}");
    Error::new(Code::OffBoard, format!("the cell {cell} is off the grid"), remedy)
}
