//! From bytes to text that a game's reader can take: encodings, packaging and tokens.
//!
//! A [`Document`] holds a whole input and a [`Stream`] a moving window of one. Both decode by the
//! rules in [`decode`], and both games leave titles, fences and labels to a [`Packaging`].

mod decode;
mod document;
mod keyword;
mod lexer;
mod lines;
mod packaging;
mod size_limit;
mod stream;

pub(crate) use decode::{decode_line, first_char, fold, is_quote};
pub(crate) use document::Document;
pub(crate) use keyword::{find_keyword, keyword};
pub(crate) use lexer::{Kind, Lexer, Token, opens_comment};
pub(crate) use lines::lines;
pub(crate) use packaging::{Packaging, Role, cells_after_label, labelled_row, reads_as_prose};
pub(crate) use size_limit::{Hold, check_held};
pub(crate) use stream::Stream;
