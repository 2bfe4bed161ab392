//! What each symbol means, and the symbols whose meaning depends on the others in a grid.

use crate::message::english::character;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::format::options::ReadOptions;
use crate::mines::model::code;
use crate::text::Location;

/// What grids are read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Position,
    /// Only a position's count, so the cells of a single row need not be kept.
    Count,
    Layout,
}

/// How a cell was written, where that bears on the reading of the whole grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sign {
    Other,
    /// `?`, or anything else that can only be a covered cell.
    Covered,
    H,
    Hash,
    Cross,
    Dot,
    /// One of ms_toollib's codes for what a loss shows.
    AfterLoss,
}

/// The usual symbols under a legend.
pub(super) struct Symbols<'a> {
    pub(super) options: &'a ReadOptions,
    pub(super) purpose: Purpose,
    /// Whether clues, `*` and `?` are still their own codes.
    pub(super) keeps_plain: bool,
    /// Whether the rows are those of a `.mine` file, which has `M` and `m` too.
    pub(super) is_under_header: bool,
    /// Whether a mine total has been given or stated so far.
    pub(super) has_total: bool,
    ascii: [Option<(u8, Sign)>; 128],
}

impl<'a> Symbols<'a> {
    pub(super) fn new(options: &'a ReadOptions, purpose: Purpose) -> Self {
        let is_own_code =
            |byte: u8| options.legend.code_of(byte.into()).is_none_or(|code| code == byte);
        let keeps_plain = (0..128).filter(|&byte| code::is_plain(byte)).all(is_own_code);
        let mut symbols = Self {
            options,
            purpose,
            keeps_plain,
            is_under_header: false,
            has_total: options.total.is_some(),
            ascii: [None; 128],
        };
        symbols.ascii = std::array::from_fn(|byte| symbols.look_up(char::from(byte as u8)));
        symbols
    }

    /// The code of the tile that `symbol` stands for.
    #[inline]
    pub(super) fn meaning(&self, symbol: char) -> Option<(u8, Sign)> {
        match self.ascii.get(symbol as usize) {
            Some(None) if self.is_under_header && symbol == 'M' => Some((self.flag(), Sign::Other)),
            Some(None) if self.is_under_header && symbol == 'm' => Some((code::COVERED, Sign::H)),
            Some(&meaning) => meaning,
            None => self.look_up(symbol),
        }
    }

    fn look_up(&self, symbol: char) -> Option<(u8, Sign)> {
        let is_layout = self.purpose == Purpose::Layout;
        // Where a `.mine` file shows its mines, the cells that it leaves hidden are safe.
        let hidden = if is_layout { code::SAFE } else { code::COVERED };
        Some(match (self.options.legend.code_of(symbol), symbol.to_ascii_lowercase()) {
            (Some(code::COVERED), _) => (hidden, Sign::Covered),
            (Some(code::FLAG), _) | (None, 'f') => (self.flag(), Sign::Other),
            (Some(code), _) => (code, Sign::Other),
            (_, '0'..='8' | '*') => (symbol as u8, Sign::Other),
            (_, '?') => (code::COVERED, Sign::Covered),
            (_, 'h') => (hidden, Sign::H),
            (_, '#') => (hidden, Sign::Hash),
            (_, 'x') => (code::COVERED, Sign::Cross),
            (_, '.') if is_layout => (code::SAFE, Sign::Other),
            (_, '.') => (code::ZERO, Sign::Dot),
            _ => return None,
        })
    }

    pub(super) fn flag(&self) -> u8 {
        if self.options.trust_flags { code::MINE } else { code::FLAG }
    }

    /// How to write the cells of a grid.
    pub(super) fn usual(&self) -> &'static str {
        match self.purpose {
            Purpose::Layout => "write * for a mine and . or its clue for any other cell",
            _ => "write ? for a covered cell, * for a mine, 0 to 8 for a clue and F for a flag",
        }
    }

    pub(super) fn unknown(&self, symbol: char) -> Error {
        let mut remedy = phrase![self.usual(), ", or give it a meaning with ", Setting::Legend];
        if matches!(symbol, '-' | '!') && self.purpose != Purpose::Layout {
            let legend = Setting::Legend.set_to("-=0,*=flag,!=mine");
            remedy = phrase![
                "for a copy from Simon Tatham's Mines add ",
                legend,
                "; otherwise ",
                remedy
            ];
        }
        Error::new(Code::UnknownSymbol, format!("{} is not a cell", character(symbol)), remedy)
    }
}

pub(super) fn layout_not_position() -> Error {
    let remedy =
        "a layout is for `mines check`; `mines convert --to position` opens its first cell";
    Error::new(Code::LayoutNotPosition, "this is a layout, not a position", remedy)
}

/// Which signs some rows use, and where the first `x` and `.` are.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    signs: u8,
    cross: Option<Location>,
    dot: Option<Location>,
}

impl Usage {
    #[inline]
    pub(super) fn record(&mut self, sign: Sign, at: Location) {
        self.signs |= 1 << sign as u8;
        match sign {
            Sign::Cross => self.cross = self.cross.or(Some(at)),
            Sign::Dot => self.dot = self.dot.or(Some(at)),
            _ => {}
        }
    }

    pub(super) fn join(self, later: Self) -> Self {
        let signs = self.signs | later.signs;
        Self { signs, cross: self.cross.or(later.cross), dot: self.dot.or(later.dot) }
    }

    pub(crate) fn has(self, sign: Sign) -> bool {
        self.signs >> sign as u8 & 1 == 1
    }

    /// Whether some symbol but `x` stands for covered cells.
    pub(crate) fn has_covered(self) -> bool {
        self.has(Sign::Covered) || self.has(Sign::H) || self.has(Sign::Hash)
    }

    /// Refuses an `x` or `.` that the rest of the grid does not settle.
    pub(super) fn check(self, purpose: Purpose) -> Result<()> {
        let (at, problem, [one, other]) = match (self.cross, self.dot) {
            (Some(at), _) if purpose == Purpose::Layout => {
                (at, "`x` could be a mine or a safe cell", ["x=mine", "x=safe"])
            }
            (Some(at), _) if self.has_covered() => (
                at,
                "`x` could be a mine or a covered cell, since another symbol is used for covered cells",
                ["x=mine", "x=covered"],
            ),
            (None, Some(at)) if !self.has_covered() => (
                at,
                "`.` could be a 0, a covered cell or a layout's safe cell, since no other symbol is used for covered cells",
                [".=covered", ".=0"],
            ),
            _ => return Ok(()),
        };
        let [one, other] = [one, other].map(|entry| Setting::Legend.set_to(entry));
        let remedy = phrase!["say which with ", one, " or ", other];
        Err(at.blame(Error::new(Code::Ambiguous, problem, remedy)))
    }
}
