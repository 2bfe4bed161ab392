//! What each symbol means, and the two symbols whose meaning depends on the others.

use std::str::FromStr;

use super::ReadOptions;
use crate::message::english::{character, quoted};
use crate::message::{Code, Error, Place, Result};
use crate::mines::model::{Tile, code};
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

impl FromStr for Legend {
    type Err = Error;

    /// Reads `symbol=meaning` pairs between commas. A meaning is `covered`, `mine`, `flag`, `safe`
    /// or a clue from `0` to `8`. Letters stand for both their cases.
    fn from_str(text: &str) -> Result<Self> {
        let mut meanings: Vec<(char, u8)> = Vec::new();
        for entry in text.replace('\u{FE0F}', "").split(',').map(str::trim) {
            let mut chars = entry.chars();
            let symbol = chars.next().map(|symbol| fold(symbol).to_ascii_lowercase());
            let tile =
                chars.as_str().trim_start().strip_prefix('=').and_then(|name| named(name.trim()));
            let (Some(symbol), Some(code)) = (symbol, tile.and_then(Tile::code)) else {
                let remedy =
                    "write one symbol, `=`, and covered, mine, flag, safe or a clue from 0 to 8";
                return Err(Error::new(
                    Code::BadSyntax,
                    format!("{} is not an entry of a legend", quoted(entry)),
                    remedy,
                ));
            };
            if meanings.iter().any(|&(earlier, meaning)| earlier == symbol && meaning != code) {
                return Err(Error::new(
                    Code::BadSyntax,
                    format!("the legend gives {} two meanings", character(symbol)),
                    "keep one",
                ));
            }
            meanings.push((symbol, code));
        }
        Ok(Self(meanings))
    }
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

/// A symbol's code, and whether it takes the rest of the position to confirm it.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Settled(u8),
    /// `x`: covered, unless another symbol is.
    Cross,
    /// `.`: a 0, if some symbol is covered.
    Dot,
}

/// The usual symbols under a legend.
pub(super) struct Symbols {
    legend: Legend,
    flag: u8,
}

impl Symbols {
    pub(super) fn new(options: &ReadOptions) -> Self {
        Self {
            legend: options.legend.clone(),
            flag: if options.trust_flags { code::MINE } else { code::FLAG },
        }
    }

    #[inline]
    pub(super) fn meaning(&self, symbol: char) -> Option<Meaning> {
        let symbol = symbol.to_ascii_lowercase();
        let listed = self.legend.0.iter().find(|&&(listed, _)| listed == symbol);
        let code = match (listed, symbol) {
            (Some(&(_, code)), _) => code,
            (_, '0'..='8' | '*' | '?') => symbol as u8,
            (_, 'h' | '#') => code::COVERED,
            (_, 'f') => code::FLAG,
            (_, 'x') => return Some(Meaning::Cross),
            (_, '.') => return Some(Meaning::Dot),
            _ => return None,
        };
        Some(Meaning::Settled(if code == code::FLAG { self.flag } else { code }))
    }

    pub(super) fn flag(&self) -> u8 {
        self.flag
    }

    /// Whether clues, `*` and `?` are still their own codes.
    pub(super) fn keeps_plain(&self) -> bool {
        self.legend.0.iter().all(|&(symbol, code)| {
            symbol == code.into() || !u8::try_from(symbol).is_ok_and(code::is_plain)
        })
    }
}

pub(super) const FOR_A_LAYOUT: &str =
    "a layout is for `mines check`; `mines generate --to position` writes a position";

pub(super) fn unknown_symbol(symbol: char) -> Error {
    let remedy = "write ? for a covered cell, * for a mine, 0 to 8 for a clue and F for a flag, or give it a meaning with --legend";
    Error::new(
        Code::UnknownSymbol,
        format!("{} is not a cell", character(symbol)),
        if matches!(symbol, ':' | '|') { FOR_A_LAYOUT } else { remedy },
    )
}

/// Which of the symbols that bear on each other some rows use, with the line and column of the first.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub(super) covered: bool,
    cross: Option<(u64, u64)>,
    dot: Option<(u64, u64)>,
}

impl Usage {
    /// Records a symbol, and gives its code.
    #[inline]
    pub(super) fn record(&mut self, meaning: Meaning, at: (u64, u64)) -> u8 {
        match meaning {
            Meaning::Settled(code) => {
                self.covered |= code == code::COVERED;
                code
            }
            Meaning::Cross => {
                self.cross.get_or_insert(at);
                code::COVERED
            }
            Meaning::Dot => {
                self.dot.get_or_insert(at);
                code::ZERO
            }
        }
    }

    pub(super) fn join(self, later: Self) -> Self {
        Self {
            covered: self.covered || later.covered,
            cross: self.cross.or(later.cross),
            dot: self.dot.or(later.dot),
        }
    }

    /// Refuses an `x` or `.` that the rest of the position does not settle.
    pub(super) fn check(self) -> Result<()> {
        let (error, (line, column)) = match (self.covered, self.cross, self.dot) {
            (true, Some(at), _) => {
                let problem = "`x` could be a mine or a covered cell, since another symbol is used for covered cells";
                (
                    Error::new(
                        Code::Ambiguous,
                        problem,
                        "say which with --legend 'x=mine' or --legend 'x=covered'",
                    ),
                    at,
                )
            }
            (false, None, Some(at)) => {
                let problem = "`.` could be a 0 or a covered cell, since no other symbol is used for covered cells";
                (
                    Error::new(
                        Code::Ambiguous,
                        problem,
                        "say which with --legend '.=covered' or --legend '.=0'; for a layout, use `mines check`, or `mines generate --to position`",
                    ),
                    at,
                )
            }
            _ => return Ok(()),
        };
        Err(error.placed(Place::new(line, column, "", "")))
    }
}
