//! The meanings that a user gives to symbols.

use std::fmt;
use std::str::FromStr;

use crate::message::english::{character, quoted};
use crate::message::{Code, Error, Result};
use crate::mines::model::Tile;
use crate::text::{AS_EMOJI, fold};

/// How a cell is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Character(char),
    MinusOne,
    /// A cell of a list or a ruled table that holds nothing, a space or null.
    Blank,
}

impl Symbol {
    /// The symbol that a whole cell is written as, if it is one.
    pub(super) fn of(cell: &str) -> Option<Self> {
        let mut chars = cell.trim().chars().filter(|&c| c != AS_EMOJI);
        match (chars.next(), chars.next(), cell.trim()) {
            (None, ..) | (.., "blank" | "null" | "None") => Some(Self::Blank),
            (.., "-1") => Some(Self::MinusOne),
            (Some(only), None, _) => Some(Self::Character(fold(only))),
            _ => None,
        }
    }

    pub(super) fn in_lower_case(self) -> Self {
        if let Self::Character(c) = self { Self::Character(c.to_ascii_lowercase()) } else { self }
    }

    /// The symbol's name in a message.
    pub(super) fn described(self) -> String {
        match self {
            Self::Character(c) => character(c),
            Self::MinusOne => "`-1`".into(),
            Self::Blank => "a blank".into(),
        }
    }
}

/// The symbol as a legend writes it.
impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(c) => c.fmt(f),
            Self::MinusOne => f.write_str("-1"),
            Self::Blank => f.write_str("blank"),
        }
    }
}

/// Meanings for symbols, in place of or beside the usual ones. The default changes nothing.
///
/// ```
/// use boardmath::mines::{ReadOptions, read};
///
/// let mut options = ReadOptions::default();
/// options.legend = ".=covered,x=mine".parse()?;
/// assert_eq!(read(&b".1x"[..], &options)?.value, ["?1*".parse()?]);
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(Symbol, u8)>);

impl Legend {
    /// The code of the tile that `symbol` stands for, if it is listed.
    pub(super) fn code_of(&self, symbol: Symbol) -> Option<u8> {
        self.0.iter().find(|&&(listed, _)| listed == symbol.in_lower_case()).map(|&(_, code)| code)
    }
}

impl FromStr for Legend {
    type Err = Error;

    /// Reads `symbol=meaning` pairs between commas. A symbol is a character, `-1` or `blank`, and
    /// a letter stands for both its cases. A meaning is `covered`, `mine`, `flag`, `safe` or a clue
    /// from `0` to `8`.
    fn from_str(text: &str) -> Result<Self> {
        let mut legend = Self::default();
        for entry in text.split(',').map(str::trim) {
            let (symbol, code) = read_entry(entry).ok_or_else(|| {
                let problem = format!("{} is not an entry of a legend", quoted(entry));
                let remedy =
                    "write one symbol, `=`, and covered, mine, flag, safe or a clue from 0 to 8";
                Error::new(Code::BadValue, problem, remedy)
            })?;
            if legend.code_of(symbol).is_some_and(|earlier| earlier != code) {
                let problem = format!("the legend gives {} two meanings", symbol.described());
                return Err(Error::new(Code::Repeated, problem, "keep one"));
            }
            legend.0.push((symbol, code));
        }
        Ok(legend)
    }
}

fn read_entry(entry: &str) -> Option<(Symbol, u8)> {
    let (symbol, name) = entry.rsplit_once('=')?;
    Some((Symbol::of(symbol)?.in_lower_case(), named(name.trim())?.code()?))
}

fn named(name: &str) -> Option<Tile> {
    match name.to_ascii_lowercase().as_str() {
        "covered" | "hidden" | "unknown" => Some(Tile::Covered),
        "mine" | "bomb" => Some(Tile::Mine),
        "flag" => Some(Tile::Flag),
        "safe" => Some(Tile::Safe),
        "empty" | "zero" => Some(Tile::Clue(0)),
        digit => digit.parse().ok().map(Tile::Clue),
    }
}
