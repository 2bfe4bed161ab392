//! The data of an input, without its packaging.

use crate::text::{Kind, Lexer, lines};

/// `text` ends where the data does. Offsets count from the start of `text`, and not of the data.
#[derive(Clone, Copy)]
pub(crate) struct Body<'a> {
    pub(crate) text: &'a str,
    pub(crate) start: usize,
}

impl<'a> Body<'a> {
    pub(crate) fn lines(self) -> impl Iterator<Item = Self> + Clone {
        let lines = lines(self.text, self.start);
        lines.map(move |(start, line)| Self { text: &self.text[..start + line.len()], start })
    }

    pub(crate) fn as_str(self) -> &'a str {
        &self.text[self.start..]
    }

    pub(crate) fn lexer(self) -> Lexer<'a> {
        Lexer::new(self.text, self.start)
    }

    /// Whether it holds only spaces and comments.
    pub(crate) fn is_blank(self) -> bool {
        self.lexer().peek().is_ok_and(|token| token.kind == Kind::End)
    }
}
