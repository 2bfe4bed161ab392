//! From bytes to what a game's reader can take: text, its packaging, its cells and its literals.
//!
//! A [`Document`] is decoded text, and a [`Stream`] hands out an input of any length a line at a
//! time. [`Packaging`] sorts lines into data and what surrounds it, with [`label`] for an example's
//! labels and [`title`] for words. Data is then split into [`cells`], or walked as a [`literal`].

mod cells;
mod document;
mod keyword;
mod label;
mod lexer;
mod lines;
mod literal;
mod lookalike;
mod packaging;
mod size_limit;
mod stream;
mod title;

pub(crate) use cells::{Part, Splitter, split_cells};
pub(crate) use document::Document;
pub(crate) use keyword::{find_keyword, keyword};
pub(crate) use lexer::{Kind, Lexer, Token, opens_comment, whole_number};
pub(crate) use lines::{Location, lines};
pub(crate) use literal::Bracket;
pub(crate) use lookalike::{AS_EMOJI, KEYCAP, fold, is_quote};
pub(crate) use packaging::{Example, Packaging, Role};
pub(crate) use size_limit::{Hold, check_held};
pub(crate) use stream::Stream;
pub(crate) use title::{is_title, is_year, skipped_title, words, words_near_numbers};
