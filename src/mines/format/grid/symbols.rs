//! What each symbol means, as far as that can be told without the rest of its grid.

use crate::message::{Code, Error, Place, Result, Setting, phrase};
use crate::mines::format::legend::Symbol;
use crate::mines::format::options::ReadOptions;
use crate::mines::model::code;
use crate::text::{self, is_quote};

/// What grids are read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Position,
    /// Only a position's count, so the cells of a single row need not be kept.
    Count,
    Layout,
}

/// Codes that stand in for symbols until the whole grid has been read. They are below every tile's.
pub(super) mod unsettled {
    pub(in super::super) const DOT: u8 = 1;
    pub(in super::super) const HASH: u8 = 2;
    pub(in super::super) const CROSS: u8 = 3;
    /// A grid may have one symbol that has no usual meaning.
    pub(in super::super) const OTHER: u8 = 4;
    /// In a layout, a cell that a `.mine` file leaves hidden.
    pub(in super::super) const HIDDEN: u8 = 5;
}

/// The usual symbols under a legend.
#[derive(Clone)]
pub(super) struct Symbols<'a> {
    pub(super) options: &'a ReadOptions,
    pub(super) purpose: Purpose,
    /// Whether clues, `*` and `?` are still their own codes.
    pub(super) keeps_plain: bool,
    /// Whether the rows are those of a `.mine` file, which has `M` and `m` too.
    pub(super) is_under_header: bool,
    /// Whether a mine total has been given or stated so far.
    pub(super) has_total: bool,
    ascii: [Option<u8>; 128],
}

impl<'a> Symbols<'a> {
    pub(super) fn new(options: &'a ReadOptions, purpose: Purpose) -> Self {
        let mut symbols = Self {
            options,
            purpose,
            keeps_plain: false,
            is_under_header: false,
            has_total: options.total.is_some(),
            ascii: [None; 128],
        };
        symbols.ascii =
            std::array::from_fn(|byte| symbols.look_up(Symbol::Character(char::from(byte as u8))));
        let mut plain = (0..128).filter(|&byte| code::is_plain(byte));
        symbols.keeps_plain = plain.all(|byte| symbols.ascii[usize::from(byte)] == Some(byte));
        symbols
    }

    pub(super) fn is_layout(&self) -> bool {
        self.purpose == Purpose::Layout
    }

    /// The code of `character`, if it is a usual symbol or one of the legend.
    #[inline]
    pub(super) fn code_of(&self, character: char) -> Option<u8> {
        match self.ascii.get(character as usize) {
            Some(None) if self.is_under_header && character == 'M' => Some(self.flag()),
            Some(None) if self.is_under_header && character == 'm' => Some(code::COVERED),
            Some(&code) => code,
            None => self.look_up(Symbol::Character(character)),
        }
    }

    pub(super) fn look_up(&self, symbol: Symbol) -> Option<u8> {
        use Symbol::{Character, MinusOne};
        Some(match (self.options.legend.code_of(symbol), symbol.in_lower_case()) {
            (Some(code::COVERED), _) | (None, Character('h')) => self.hidden(),
            (Some(code::FLAG), _) | (None, Character('f')) => self.flag(),
            (Some(code), _) => code,
            (_, Character(plain @ ('0'..='8' | '*' | '?'))) => plain as u8,
            (_, Character('.')) if self.is_layout() => code::SAFE,
            (_, MinusOne) if self.is_layout() => code::MINE,
            (_, Character('.')) => unsettled::DOT,
            (_, Character('#')) => unsettled::HASH,
            (_, Character('x')) => unsettled::CROSS,
            _ => return None,
        })
    }

    pub(super) fn hidden(&self) -> u8 {
        if self.is_layout() { unsettled::HIDDEN } else { code::COVERED }
    }

    pub(super) fn flag(&self) -> u8 {
        if self.options.trust_flags { code::MINE } else { code::FLAG }
    }

    /// Whether `text` is usual symbols and nothing else.
    pub(super) fn are_cells(&self, text: &str) -> bool {
        !text.is_empty() && text.chars().all(|c| self.code_of(c).is_some())
    }

    /// Whether `line` can be nothing but a row: usual symbols, and not the `x` of a header.
    pub(super) fn is_plain_row(&self, line: &str) -> bool {
        let is_cell = |byte: u8| matches!(self.ascii.get(usize::from(byte)), Some(Some(_)) if !byte.eq_ignore_ascii_case(&b'x'));
        !line.is_empty() && line.bytes().all(is_cell)
    }

    pub(super) fn is_title(&self, line: &str) -> bool {
        // Rows of `H` and `F` are letters too, so a piece that is mostly cells counts as cells.
        let is_cells = |piece: &str| {
            let others = piece.chars().filter(|&c| c != '/' && self.code_of(c).is_none()).count();
            !piece.trim_matches('/').is_empty() && 3 * others <= piece.chars().count()
        };
        text::is_title(line, is_cells) && self.name_length(line) == 0 && !self.opens_literal(line)
    }

    /// Whether a bracket opens `data`, and not around a word as in `[draft]`.
    pub(super) fn opens_literal(&self, data: &str) -> bool {
        let mut chars = data.chars().filter(|c| !matches!(c, ' ' | '\t' | '`'));
        let is_bracket = |first| matches!(first, '[' | '{') && self.code_of(first).is_none();
        chars.next().is_some_and(is_bracket)
            && (chars.take(2).filter(|c| c.is_alphabetic()).count() < 2 || data.contains(','))
    }

    /// The length of a leading `name =` before a quote, a bracket or a row, or 0.
    pub(super) fn name_length(&self, line: &str) -> usize {
        let Some((name, value)) = line.split_once('=') else { return 0 };
        let is_name = name.trim().starts_with(char::is_alphabetic) && self.code_of('=').is_none();
        let is_data = value.trim_start().starts_with(|c| is_quote(c) || "[{?*".contains(c));
        if is_name && is_data { name.len() + 1 } else { 0 }
    }

    /// How to write the cells of a grid.
    pub(super) fn usual(&self) -> &'static str {
        match self.purpose {
            Purpose::Layout => "write * for a mine and . or its clue for any other cell",
            _ => "write ? for a covered cell, * for a mine, 0 to 8 for a clue and F for a flag",
        }
    }

    pub(super) fn unknown(&self, symbol: Symbol) -> Error {
        let remedy = phrase![self.usual(), ", or give it a meaning with ", Setting::Legend];
        Error::new(Code::UnknownSymbol, format!("{} is not a cell", symbol.described()), remedy)
    }
}

pub(super) fn layout_not_position() -> Error {
    let remedy =
        "a layout is for `mines check`; `mines convert --to position` opens its first cell";
    Error::new(Code::LayoutNotPosition, "this is a layout, not a position", remedy)
}

/// The symbols of some rows that bear on the meaning of others.
#[derive(Clone, Default)]
pub(crate) struct Usage {
    /// Whether there is a symbol that can only be a covered cell.
    pub(crate) has_covered: bool,
    pub(super) unsettled: Vec<Unsettled>,
}

/// A symbol whose meaning is still open, and where it first stands.
#[derive(Clone)]
pub(super) struct Unsettled {
    pub(super) code: u8,
    pub(super) symbol: Symbol,
    pub(super) place: Place,
}

impl Usage {
    pub(super) fn find(&self, code: u8) -> Option<&Unsettled> {
        self.unsettled.iter().find(|unsettled| unsettled.code == code)
    }

    /// Fails at a second symbol that has no usual meaning.
    pub(super) fn add(&mut self, later: Unsettled, symbols: &Symbols) -> Result<()> {
        match self.find(later.code) {
            None => self.unsettled.push(later),
            Some(first) if first.symbol == later.symbol || later.code != unsettled::OTHER => {}
            Some(first) => return Err(symbols.unknown(first.symbol).placed(first.place.clone())),
        }
        Ok(())
    }
}
