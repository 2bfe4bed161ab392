//! From bytes to what a game's reader can take: text, its packaging, its cells and its literals.
//!
//! A [`Document`] is decoded text, and a [`Stream`] hands out an input of any length a line at a
//! time. Both games leave titles, fences and labels to [`Packaging`].

mod cells;
mod document;
mod keyword;
mod lexer;
mod lines;
mod literal;
mod lookalike;
mod packaging;
mod prose;
mod size_limit;
mod stream;

pub(crate) use cells::{Part, Splitter, split_cells};
pub(crate) use document::{Document, LOST};
pub(crate) use keyword::{find_keyword, keyword};
pub(crate) use lexer::{Kind, Lexer, Token, opens_comment};
pub(crate) use lines::{Location, lines};
pub(crate) use literal::Bracket;
pub(crate) use lookalike::{fold, is_quote};
pub(crate) use packaging::{Packaging, Role};
pub(crate) use prose::{reads_as_prose, words};
pub(crate) use size_limit::{Hold, check_held};
pub(crate) use stream::Stream;
