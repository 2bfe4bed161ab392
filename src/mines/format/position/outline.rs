//! What the start of a line looks like: a header, a title, a literal or a game ID.

use super::legend::Symbols;
use crate::message::{Code, Error, Result};
use crate::text::{is_quote, reads_as_prose};

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) line: u64,
    pub(super) width: u64,
    pub(super) height: u64,
    pub(super) mines: u64,
}

/// Whether the line opens as one of Tatham's IDs does: `9x9:4,4,u`.
pub(super) fn is_game_id(line: &str) -> bool {
    let starts_with_digit = |text: &str| text.starts_with(|c: char| c.is_ascii_digit());
    line.trim_start().split_once(':').is_some_and(|(size, game)| {
        starts_with_digit(size) && starts_with_digit(game) && game.contains(",u")
    })
}

pub(super) fn is_title(line: &str, symbols: &Symbols) -> bool {
    // Rows of `H` and `F` are letters too, so a piece that is mostly cells counts as cells.
    let is_cells = |piece: &str| {
        let others = piece.chars().filter(|&c| c != '/' && symbols.meaning(c).is_none()).count();
        !piece.is_empty() && 3 * others <= piece.chars().count()
    };
    assignment_length(line, symbols) == 0
        && !opens_literal(line, symbols)
        && reads_as_prose(line, is_cells)
}

pub(super) fn opens_literal(data: &str, symbols: &Symbols) -> bool {
    let mut chars = data.chars().filter(|c| !matches!(c, ' ' | '\t' | '`'));
    chars.next().is_some_and(|first| matches!(first, '[' | '{') && symbols.meaning(first).is_none())
        && !chars.next().is_some_and(char::is_alphabetic)
}

/// The length of a leading `name =` before a quote or a bracket, or 0.
pub(super) fn assignment_length(line: &str, symbols: &Symbols) -> usize {
    let Some((name, value)) = line.split_once('=') else { return 0 };
    let is_name = name.trim().starts_with(char::is_alphabetic) && symbols.meaning('=').is_none();
    if is_name
        && value.trim_start().starts_with(|c| is_quote(c) || matches!(c, '[' | '{' | '?' | '*'))
    {
        name.len() + 1
    } else {
        0
    }
}

pub(super) fn header(data: &str, line: u64) -> Result<Option<Header>> {
    let parts = data.trim_matches([' ', '\t', ',', ';', '"']).split(['x', 'X']).map(str::trim);
    let Ok(parts) = <[&str; 3]>::try_from(parts.collect::<Vec<_>>()) else { return Ok(None) };
    if parts.iter().any(|part| part.is_empty() || !part.bytes().all(|byte| byte.is_ascii_digit())) {
        return Ok(None);
    }
    match parts.map(str::parse) {
        [Ok(width), Ok(height), Ok(mines)] => Ok(Some(Header { line, width, height, mines })),
        _ if data.contains('9') => Err(Error::new(
            Code::BadSyntax,
            "a number in this header is too large",
            "write it as WxHxM",
        )),
        _ => Ok(None),
    }
}
