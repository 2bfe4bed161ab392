//! What a cell shows, and the one-byte code that a position stores it as.

/// What a player sees in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Not opened: it may or may not hold a mine.
    Covered,
    /// Opened, and showing how many of its neighbours hold a mine, from 0 to 8.
    Clue(u8),
    /// Known to hold a mine.
    Mine,
    /// Covered, and flagged by a player who may be wrong.
    Flag,
    /// Covered, but known to hold no mine.
    Safe,
}

/// The one-byte code of each tile. A clue, `*` and `?` are their own ASCII codes, so the commonest
/// input needs no translation. Every code has a different low nibble, which is all that the vector
/// kernels look at.
pub(crate) mod code {
    pub(crate) const ZERO: u8 = b'0';
    pub(crate) const EIGHT: u8 = b'8';
    pub(crate) const SAFE: u8 = 0x39;
    pub(crate) const MINE: u8 = b'*';
    pub(crate) const FLAG: u8 = 0x3E;
    pub(crate) const COVERED: u8 = b'?';

    pub(crate) const fn is_clue(code: u8) -> bool {
        code.wrapping_sub(ZERO) <= 8
    }

    /// Whether the cell may or may not hold a mine, for all that it shows.
    pub(crate) fn is_unknown(code: u8) -> bool {
        code >= FLAG
    }

    /// Whether `byte` is a symbol that is its own code.
    pub(crate) const fn is_plain(byte: u8) -> bool {
        is_clue(byte) | (byte == MINE) | (byte == COVERED)
    }
}

impl Tile {
    /// The tile that a position prints as `symbol`: `?`, `0` to `8`, `*` or `F`.
    ///
    /// ```
    /// use boardmath::mines::Tile;
    ///
    /// assert_eq!(Tile::from_symbol('F'), Some(Tile::Flag));
    /// assert_eq!(Tile::Clue(3).symbol(), Some('3'));
    /// ```
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '?' => Some(Self::Covered),
            '0'..='8' => Some(Self::Clue(symbol as u8 - b'0')),
            '*' => Some(Self::Mine),
            'F' => Some(Self::Flag),
            _ => None,
        }
    }

    /// The symbol that it prints as. [`Tile::Safe`] has none, and nor has a clue above 8.
    pub fn symbol(self) -> Option<char> {
        match self {
            Self::Covered => Some('?'),
            Self::Clue(mines @ 0..=8) => Some(char::from(b'0' + mines)),
            Self::Mine => Some('*'),
            Self::Flag => Some('F'),
            Self::Clue(_) | Self::Safe => None,
        }
    }

    /// The tile's one-byte code. `None` for a clue above 8.
    pub(crate) fn code(self) -> Option<u8> {
        match self {
            Self::Covered => Some(code::COVERED),
            Self::Clue(mines) => (mines <= 8).then(|| code::ZERO + mines),
            Self::Mine => Some(code::MINE),
            Self::Flag => Some(code::FLAG),
            Self::Safe => Some(code::SAFE),
        }
    }

    pub(crate) fn from_code(code: u8) -> Self {
        match code {
            code::ZERO..=code::EIGHT => Self::Clue(code - code::ZERO),
            code::MINE => Self::Mine,
            code::FLAG => Self::Flag,
            code::SAFE => Self::Safe,
            _ => Self::Covered,
        }
    }
}
