//! The share of a board's cells that hold a mine, for where its total is not known.

use std::fmt;
use std::str::FromStr;

use super::size::Size;
use crate::message::english::quoted;
use crate::message::{Code, Error, Result};

/// The most decimal places that a `u64` has room for.
const MOST_PLACES: u32 = 19;

/// The chance that a cell holds a mine, before any clue is seen. It is a fraction above 0 and below 1.
///
/// It is written as `0.2`, `20%`, `1/5`, or a [`Size`] such as `expert`.
///
/// ```
/// use boardmath::mines::Density;
///
/// assert_eq!("20%".parse::<Density>()?, "1/5".parse()?);
/// assert_eq!("expert".parse::<Density>()?.to_f64(), 99.0 / 480.0);
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Density {
    /// In lowest terms.
    mines: u64,
    cells: u64,
}

impl Density {
    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        self.mines as f64 / self.cells as f64
    }

    /// Whole numbers in proportion to the chances of a mine and of none.
    pub(crate) fn weights(self) -> (u64, u64) {
        (self.mines, self.cells - self.mines)
    }
}

/// The numerator and the denominator that `text` stands for.
fn fraction(text: &str) -> Option<(u64, u64)> {
    if let Ok(size) = text.parse::<Size>() {
        return Some((size.mines() as u64, (size.width() * size.height()) as u64));
    }
    if let Some((mines, cells)) = text.split_once('/') {
        return Some((mines.trim().parse().ok()?, cells.trim().parse().ok()?));
    }
    let (number, shift) = text.strip_suffix('%').map_or((text, 0), |number| (number.trim(), 2));
    let (whole, decimals) = number.split_once('.').unwrap_or((number, ""));
    let places = u32::try_from(decimals.len()).ok()?.checked_add(shift)?;
    Some((format!("{whole}{decimals}").parse().ok()?, 10u64.checked_pow(places)?))
}

impl FromStr for Density {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let is_chance = |&(mines, cells): &(u64, u64)| 0 < mines && mines < cells;
        let Some((mines, cells)) = fraction(text.trim()).filter(is_chance) else {
            return Err(Error::new(
                Code::BadValue,
                format!("{} is not a density", quoted(text)),
                "give a chance above 0 and below 1, such as 0.2 or 20%, or a size such as expert",
            ));
        };
        let divisor = dashu_int::ops::Gcd::gcd(mines, cells);
        Ok(Self { mines: mines / divisor, cells: cells / divisor })
    }
}

/// A decimal if that is exact, and else a fraction.
impl fmt::Display for Density {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { mines, cells } = *self;
        match (1..=MOST_PLACES).find(|&places| 10u64.pow(places).is_multiple_of(cells)) {
            Some(places) => {
                write!(f, "0.{:01$}", 10u64.pow(places) / cells * mines, places as usize)
            }
            None => write!(f, "{mines}/{cells}"),
        }
    }
}

impl TryFrom<String> for Density {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Density> for String {
    fn from(density: Density) -> Self {
        density.to_string()
    }
}
