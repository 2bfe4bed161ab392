//! The meanings that a user gives to symbols.

use std::str::FromStr;

use crate::message::english::{character, quoted};
use crate::message::{Code, Error, Result};
use crate::mines::model::Tile;
use crate::text::fold;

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
pub struct Legend(Vec<(char, u8)>);

impl Legend {
    /// The code of the tile that `symbol` stands for, if it is listed.
    pub(super) fn code_of(&self, symbol: char) -> Option<u8> {
        let entry = self.0.iter().find(|&&(listed, _)| listed == symbol.to_ascii_lowercase());
        entry.map(|&(_, code)| code)
    }
}

impl FromStr for Legend {
    type Err = Error;

    /// Reads `symbol=meaning` pairs between commas. A meaning is `covered`, `mine`, `flag`, `safe`
    /// or a clue from `0` to `8`. Letters stand for both their cases.
    fn from_str(text: &str) -> Result<Self> {
        let mut legend = Self::default();
        for entry in text.replace('\u{FE0F}', "").split(',').map(str::trim) {
            let (symbol, code) = read_entry(entry).ok_or_else(|| {
                let problem = format!("{} is not an entry of a legend", quoted(entry));
                let remedy =
                    "write one symbol, `=`, and covered, mine, flag, safe or a clue from 0 to 8";
                Error::new(Code::BadValue, problem, remedy)
            })?;
            if legend.code_of(symbol).is_some_and(|earlier| earlier != code) {
                let problem = format!("the legend gives {} two meanings", character(symbol));
                return Err(Error::new(Code::Repeated, problem, "keep one"));
            }
            legend.0.push((symbol, code));
        }
        Ok(legend)
    }
}

fn read_entry(entry: &str) -> Option<(char, u8)> {
    let mut chars = entry.chars();
    let symbol = fold(chars.next()?).to_ascii_lowercase();
    let name = chars.as_str().trim_start().strip_prefix('=')?;
    Some((symbol, named(name.trim())?.code()?))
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
