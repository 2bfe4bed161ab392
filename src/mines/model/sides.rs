//! The sides of a board, for telling where it goes on out of sight.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::message::english::quoted;
use crate::message::{Code, Error, Result};

/// A side of a board.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, VariantArray,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs)]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// A set of sides. It is written as `top, left` or `none`, and serialises as a list.
///
/// ```
/// use boardmath::mines::{Side, Sides};
///
/// let sides: Sides = "left,top".parse()?;
/// assert_eq!(sides, Sides::from_iter([Side::Top, Side::Left]));
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Side>", into = "Vec<Side>")]
pub struct Sides([bool; 4]);

impl Sides {
    /// No side.
    pub const NONE: Self = Self([false; 4]);

    /// Whether `side` is one of them.
    pub fn contains(self, side: Side) -> bool {
        self.0[side as usize]
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// The sides, in the order top, bottom, left, right.
    pub fn to_vec(self) -> Vec<Side> {
        Side::VARIANTS.iter().copied().filter(|&side| self.contains(side)).collect()
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        let mut set = Self::NONE;
        for side in sides {
            set.0[side as usize] = true;
        }
        set
    }
}

impl From<Vec<Side>> for Sides {
    fn from(sides: Vec<Side>) -> Self {
        sides.into_iter().collect()
    }
}

impl From<Sides> for Vec<Side> {
    fn from(sides: Sides) -> Self {
        sides.to_vec()
    }
}

impl FromStr for Sides {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let unknown = |word: &str| {
            let remedy = "give any of top, bottom, left and right, or none";
            Error::new(Code::BadValue, format!("{} is not a side", quoted(word)), remedy)
        };
        let side = |word: &&str| {
            let is_named = |side: &Side| side.to_string().eq_ignore_ascii_case(word);
            Side::VARIANTS.iter().copied().find(is_named).ok_or_else(|| unknown(word))
        };
        let words = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] => Err(unknown(text)),
            [only] if only.eq_ignore_ascii_case("none") => Ok(Self::NONE),
            _ => words.iter().map(side).collect(),
        }
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.to_vec().iter().map(Side::to_string).collect();
        f.write_str(&if names.is_empty() { "none".into() } else { names.join(", ") })
    }
}
