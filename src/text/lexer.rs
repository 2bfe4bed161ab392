//! Tokens of the bracketed literals that JSON, Python, Java and C have in common.

use super::is_quote;
use crate::limits;
use crate::message::english::quoted;
use crate::message::{Code, Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// An opening bracket, with the bracket that closes it.
    Open(char),
    Close(char),
    Integer(i64),
    /// Letters, or digits that are no integer, such as `1.5` and `4x`.
    Word,
    /// Text in quotes.
    Text,
    /// `->`, `=>` or `→`.
    Arrow,
    Mark(char),
    End,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) at: usize,
    pub(crate) text: &'a str,
}

impl<'a> Token<'a> {
    /// The text without its quotes, if it has any.
    pub(crate) fn unquoted(&self) -> &'a str {
        let mut chars = self.text.chars();
        if self.kind == Kind::Text {
            chars.next();
            chars.next_back();
        }
        chars.as_str()
    }

    /// The integer that this is, quoted or not.
    pub(crate) fn integer(&self) -> Option<i64> {
        match self.kind {
            Kind::Integer(value) => Some(value),
            Kind::Text => self.unquoted().trim().parse().ok(),
            _ => None,
        }
    }

    /// The error for finding this token where `wanted` should be.
    pub(crate) fn unexpected(&self, wanted: &str) -> Error {
        let error = match self.kind {
            Kind::End => Error::new(
                Code::BadSyntax,
                format!("{wanted} is missing here"),
                "check whether the input was cut off",
            ),
            _ => Error::new(
                Code::BadSyntax,
                format!("expected {wanted}, found {}", quoted(self.text)),
                "correct or remove it",
            ),
        };
        error.at(self.at)
    }
}

/// A cursor over text that skips spaces and comments. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    /// Reads `text` from byte `at`. Offsets count from the start of `text`.
    pub(crate) fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    pub(crate) fn offset(&self) -> usize {
        self.at
    }

    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(crate) fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    pub(crate) fn peek(&self) -> Result<Token<'a>> {
        self.clone().next()
    }

    pub(crate) fn next(&mut self) -> Result<Token<'a>> {
        let previous_end = self.at;
        self.skip_spaces_and_comments()?;
        let rest = self.rest();
        let Some(first) = rest.chars().next() else {
            return Ok(Token { kind: Kind::End, at: previous_end, text: "" });
        };
        let second = rest.as_bytes().get(1).copied().unwrap_or(0);
        let (kind, length) = match first {
            '[' => (Kind::Open(']'), 1),
            '{' => (Kind::Open('}'), 1),
            '(' => (Kind::Open(')'), 1),
            ']' | '}' | ')' => (Kind::Close(first), 1),
            '0'..='9' => self.number()?,
            '-' | '+' if second.is_ascii_digit() => self.number()?,
            '-' | '=' if second == b'>' => (Kind::Arrow, 2),
            '-' if rest.starts_with("-->") => (Kind::Arrow, 3),
            '→' | '⇒' => (Kind::Arrow, first.len_utf8()),
            _ if is_quote(first) => (Kind::Text, self.text_length(first)?),
            _ if is_word_part(first) => (Kind::Word, span(rest, is_word_part)),
            _ => (Kind::Mark(first), first.len_utf8()),
        };
        let token = Token { kind, at: self.at, text: &rest[..length] };
        self.at += length;
        Ok(token)
    }

    /// Takes the next token if it is of this kind.
    pub(crate) fn accept(&mut self, kind: Kind) -> Result<bool> {
        let mut ahead = *self;
        let found = ahead.next()?.kind == kind;
        if found {
            *self = ahead;
        }
        Ok(found)
    }

    /// Takes an integer, quoted or not, and gives it with its offset.
    pub(crate) fn integer(&mut self, wanted: &str) -> Result<(i64, usize)> {
        let mut start = *self;
        let token = self.next()?;
        if let Kind::Open(_) = token.kind {
            // Nesting past the limit is the graver fault, so it is looked for first.
            start.skip_value()?;
        }
        token.integer().map(|value| (value, token.at)).ok_or_else(|| token.unexpected(wanted))
    }

    /// Steps to the next item of a list that `closer` ends. False once the list has ended.
    pub(crate) fn next_item(&mut self, closer: Kind) -> Result<bool> {
        let mut ahead = *self;
        let mut token = ahead.next()?;
        if token.kind == Kind::Mark(',') {
            *self = ahead;
            token = ahead.next()?;
        }
        match (token.kind, closer) {
            (found, _) if found == closer => {
                *self = ahead;
                Ok(false)
            }
            (Kind::End | Kind::Close(_), Kind::Close(bracket)) => {
                Err(token.unexpected(&format!("the closing `{bracket}`")))
            }
            _ => Ok(true),
        }
    }

    /// Takes one token, or one bracket with all that it holds.
    pub(crate) fn skip_value(&mut self) -> Result<()> {
        let mut closers = Vec::new();
        loop {
            let token = self.next()?;
            match (token.kind, closers.last()) {
                (Kind::Open(_), _) if closers.len() == limits::NESTING => {
                    let problem =
                        format!("brackets nest deeper than the limit of {}", limits::NESTING);
                    return Err(Error::new(Code::TooLarge, problem, "remove the extra brackets")
                        .at(token.at));
                }
                (Kind::Open(closer), _) => closers.push(closer),
                (Kind::Close(found), Some(&wanted)) if found == wanted => drop(closers.pop()),
                (Kind::Close(_) | Kind::End, Some(wanted)) => {
                    return Err(token.unexpected(&format!("the closing `{wanted}`")));
                }
                (Kind::Close(_) | Kind::End, None) => return Err(token.unexpected("a value")),
                _ => {}
            }
            if closers.is_empty() {
                return Ok(());
            }
        }
    }

    fn skip_spaces_and_comments(&mut self) -> Result<()> {
        loop {
            let rest = self.rest();
            self.at += match rest.as_bytes() {
                // Backquotes are Markdown's wrapping, not part of any literal.
                [b' ' | b'\t' | b'\n' | b'\r' | b'`', ..] => 1,
                [b'#' | b'/', ..] if opens_comment(rest) => span(rest, |c| c != '\n' && c != '\r'),
                [b'/', b'*', ..] => match rest[2..].find("*/") {
                    Some(end) => end + 4,
                    None => {
                        return Err(Error::new(
                            Code::BadSyntax,
                            "this comment never ends",
                            "close it with `*/`",
                        )
                        .at(self.at));
                    }
                },
                _ => return Ok(()),
            };
        }
    }

    fn number(&self) -> Result<(Kind, usize)> {
        let rest = self.rest();
        let digits_end = 1 + span(&rest[1..], |c| c.is_ascii_digit());
        let end = digits_end + span(&rest[digits_end..], |c| c == '.' || is_word_part(c));
        // Spreadsheets and numpy write whole numbers as floats. `1.000` may be a thousand.
        if !matches!(&rest[digits_end..end], "" | "." | ".0" | ".00") {
            return Ok((Kind::Word, end));
        }
        let value = rest[..digits_end].parse().map_err(|_| {
            let problem = format!("the number {} is too large", quoted(&rest[..digits_end]));
            Error::new(Code::BadSyntax, problem, "check for a missing separator").at(self.at)
        })?;
        Ok((Kind::Integer(value), end))
    }

    fn text_length(&self, opener: char) -> Result<usize> {
        let mut chars = self.rest().char_indices().skip(1);
        while let Some((index, c)) = chars.next() {
            match c {
                '\\' => drop(chars.next()),
                '\n' | '\r' => break,
                _ if c == opener || matches!((opener, c), ('“', '”') | ('‘', '’')) => {
                    return Ok(index + c.len_utf8());
                }
                _ => {}
            }
        }
        Err(Error::new(
            Code::BadSyntax,
            "this quote is never closed",
            "close it, or check whether the input was cut off",
        )
        .at(self.at))
    }
}

/// Whether `text` opens a line comment. A spreadsheet's `#DIV/0!` or `#N/A` stands for a lost
/// number, and skipping its line would lose the rest.
pub(crate) fn opens_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', ..] => {
            !text[..span(text, |c| !",;\t\n\r ".contains(c))].contains(['!', '?', '/'])
        }
        [b'#', ..] | [b'/', b'/', ..] => true,
        _ => false,
    }
}

fn is_word_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The length in bytes of the longest prefix whose characters all pass `test`.
fn span(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(c)).unwrap_or(text.len())
}
