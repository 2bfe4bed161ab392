//! Tokens of the bracketed literals that JSON, Python, Java and C have in common.

use super::lookalike::is_quote;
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
            Kind::Text => whole_number(self.unquoted().trim()),
            _ => None,
        }
    }

    /// The error for finding this token where `wanted` should be.
    pub(crate) fn unexpected(&self, wanted: &str) -> Error {
        if self.kind == Kind::End {
            return cut_off(format!("{wanted} is missing here")).at(self.at);
        }
        let problem = format!("expected {wanted}, found {}", quoted(self.text));
        Error::new(Code::BadSyntax, problem, "correct it").at(self.at)
    }
}

fn cut_off(problem: impl Into<String>) -> Error {
    Error::new(Code::Missing, problem, "add it, or check whether the input was cut off")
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
            // In `4-14` the dash is no minus sign.
            '-' if second.is_ascii_digit() && !self.follows_digit() => self.number()?,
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

    pub(super) fn follows_digit(&self) -> bool {
        let mut before = self.text[..self.at].bytes().rev();
        before.find(|&byte| byte != b'.').is_some_and(|byte| byte.is_ascii_digit())
    }

    fn skip_spaces_and_comments(&mut self) -> Result<()> {
        loop {
            let rest = self.rest();
            self.at += match rest.as_bytes() {
                // Backquotes and fences are Markdown's wrapping, not part of any literal.
                [b' ' | b'\t' | b'\n' | b'\r' | b'`', ..] => 1,
                [b'~', b'~', b'~', ..] => 3,
                [b'#' | b'/', ..] if opens_comment(rest) => span(rest, |c| c != '\n' && c != '\r'),
                [b'/', b'*', ..] => {
                    let unclosed = || cut_off("this comment has no closing `*/`").at(self.at);
                    rest[2..].find("*/").ok_or_else(unclosed)? + 4
                }
                _ => return Ok(()),
            };
        }
    }

    fn number(&self) -> Result<(Kind, usize)> {
        let rest = self.rest();
        let digits_end = 1 + rest[1..].bytes().take_while(u8::is_ascii_digit).count();
        let mut end = digits_end + span(&rest[digits_end..], |c| c == '.' || is_word_part(c));
        if end == digits_end {
            let value = rest[..end].parse().map_err(|_| {
                let problem = format!("the number {} is too large", quoted(&rest[..end]));
                Error::new(Code::BadValue, problem, "check for a missing separator").at(self.at)
            })?;
            return Ok((Kind::Integer(value), end));
        }
        if rest[..end].ends_with(['e', 'E']) && rest[end..].starts_with(['+', '-']) {
            end += 1 + span(&rest[end + 1..], is_word_part);
        }
        Ok((whole_number(&rest[..end]).map_or(Kind::Word, Kind::Integer), end))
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
        Err(cut_off("this quote has no partner").at(self.at))
    }
}

/// A whole number, also as spreadsheets and numpy write one: `14.0` or `1.40E+01`. `1.000` is none,
/// as it may be a thousand.
pub(crate) fn whole_number(text: &str) -> Option<i64> {
    const MOST_EXACT: f64 = 1e15;
    match text.split_once('.').unwrap_or((text, "")) {
        (digits, "" | "0" | "00") if !digits.contains(['e', 'E']) => digits.parse().ok(),
        _ => {
            let value: f64 = text.parse().ok().filter(|_| text.contains(['e', 'E']))?;
            (value.fract() == 0.0 && value.abs() < MOST_EXACT).then_some(value as i64)
        }
    }
}

/// Whether `text` opens a line comment. A spreadsheet's `#DIV/0!` or `#N/A` stands for a lost
/// number and `#,` for a cell, and skipping their line would lose the rest.
pub(crate) fn opens_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'#', b'A'..=b'Z', b'A'..=b'Z' | b'/', ..] => {
            !text[..span(text, |c| !",;\t\n\r ".contains(c))].contains(['!', '?', '/'])
        }
        [b'#', b',' | b']', ..] => false,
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
