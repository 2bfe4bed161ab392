//! Encodings, and the look-alike characters that word processors and chat programs put in.

use std::borrow::Cow;

use encoding_rs::WINDOWS_1252;

use crate::message::{Code, Error, Place, Result};

/// How much of an input is searched for signs that it is not text.
pub(super) const SNIFFED_BYTES: usize = 1024;

/// Decodes UTF-8, taking each byte that is not valid there as Windows-1252. Deciding a byte at a
/// time, rather than for the whole file, lets a stream give the same answer without looking ahead.
pub(crate) fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    Cow::Owned(text)
}

/// The first character of `bytes` as [`decode_line`] reads it, and the bytes it takes.
pub(crate) fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let head = &bytes[..bytes.len().min(4)];
    match head.utf8_chunks().next()?.valid().chars().next() {
        Some(c) => Some((c, c.len_utf8())),
        None => decode_line(&head[..1]).chars().next().map(|c| (c, 1)),
    }
}

/// The ASCII character that `c` stands for, or `c`. One for one, so columns stay true.
///
/// Quotes and the backslash are left alone: folded, they would end a string that holds them.
pub(crate) fn fold(c: char) -> char {
    match c {
        '\0'..='\x7F' | '＂' | '＇' | '＼' => c,
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => ' ',
        '×' => 'x',
        '、' => ',',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’' | '＂' | '＇')
}

/// Refuses an input whose first decoded bytes hold a NUL, which no text file does.
pub(super) fn refuse_binary(head: &[u8]) -> Result<()> {
    let head = &head[..head.len().min(SNIFFED_BYTES)];
    let Some(nul) = memchr::memchr(0, head) else { return Ok(()) };
    let remedy = if head.starts_with(b"PK") {
        "export the spreadsheet as CSV"
    } else if head.iter().skip(nul).step_by(2).all(|&byte| byte == 0) {
        "if it is UTF-16 without a byte-order mark, save it as UTF-8"
    } else {
        "give a plain text file"
    };
    let before = decode_line(&head[..nul]);
    let (line, column) = super::lines::line_and_column(&before);
    let error =
        Error::new(Code::BadSyntax, "the input is binary, not text (it holds a zero byte)", remedy);
    Err(error.placed(Place::new(line, column, "", "")))
}
