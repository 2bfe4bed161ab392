//! What the caller knows better than the input does.

use crate::snakes::model::RuleOverrides;
use crate::text::keyword;

/// A form that boards are written in. `docs/input.md` shows each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum BoardFormat {
    /// An n x n matrix, as a literal or a table.
    Matrix,
    /// A list of `from, to` pairs.
    Jumps,
    /// The stored format: a JSON object with the board and its rules.
    Board,
    /// The input of HackerRank's "Snakes and Ladders: The Quickest Way Up".
    HackerRank,
    /// The input of Baekjoon 16928.
    Baekjoon,
}

keyword!(BoardFormat, "a format");

/// How to read a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The form of the input. By default it is told from the content.
    pub format: Option<BoardFormat>,
    /// The last square. A list of jumps has 100 by default, and a matrix has its own.
    pub squares: Option<u64>,
    /// Rules that replace the input's.
    pub rules: RuleOverrides,
}
