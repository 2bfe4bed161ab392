//! The code that programming languages put around a literal: declarations and constructors.

use super::Body;
use crate::message::Result;
use crate::text::{Kind, Lexer, Token};

/// No declaration or constructor is longer than this many tokens.
const LONGEST_PREFIX: usize = 40;

/// Whether `body` is bracketed code rather than a table or a title.
pub(super) fn opens_literal(body: Body) -> bool {
    let mut lexer = Lexer::new(body.text, body.start);
    let Ok(first) = lexer.peek() else { return false };
    let (Ok(name), Ok(next)) = (declaration(&mut lexer), lexer.peek()) else { return false };
    let is_assignment = name.is_some() && body.text[..lexer.offset()].ends_with('=');
    if is_assignment && matches!(next.kind, Kind::End | Kind::Integer(_) | Kind::Text) {
        return true;
    }
    let Ok(Opening { closer, at, .. }) = opening(&mut lexer) else { return false };
    // Titles have brackets too, as in `Board (6x6)`, `Level [2]` and `[draft] board`.
    let inner = lexer.next().map_or(Kind::End, |token| token.kind);
    match inner {
        _ if is_assignment => true,
        Kind::Word => closer == Kind::Close('}') || lexer.rest().contains(['[', '{', '(']),
        Kind::Open(_) => true,
        _ => at == first.at || (name.is_some() && next.at == at) || closer == Kind::Close('}'),
    }
}

/// Takes `int board[6][6] =`, `snakes: dict[int, int] =` or `Ladders:`, and gives its text.
pub(super) fn declaration<'a>(lexer: &mut Lexer<'a>) -> Result<Option<&'a str>> {
    let first = lexer.peek()?;
    if first.kind != Kind::Word {
        return Ok(None);
    }
    let line = &lexer.rest()[first.at - lexer.offset()..];
    let head = line.bytes().take(4 * LONGEST_PREFIX).position(|byte| b"=\n\r{(\"".contains(&byte));
    let equals = head.filter(|&end| line[end..].starts_with('=') && !line[end..].starts_with("=>"));
    let colon = line[first.text.len()..]
        .trim_start_matches(' ')
        .strip_prefix(':')
        .filter(|rest| !rest.starts_with(':'));
    let Some(end) = equals.or(colon.map(|rest| line.len() - rest.len() - 1)) else {
        return Ok(None);
    };
    lexer.advance(first.at - lexer.offset() + end + 1);
    Ok(Some(line[..end].trim_end()))
}

/// The bracket that opens a list or a mapping.
pub(super) struct Opening {
    pub(super) closer: Kind,
    pub(super) at: usize,
    /// Whether it stands inside a call such as `np.array(`, which [`close_call`] then ends.
    pub(super) in_call: bool,
}

/// Takes an opening bracket, and any `new int[][]`, `vec!` or `np.array(` before it.
pub(super) fn opening(lexer: &mut Lexer) -> Result<Opening> {
    let first = lexer.peek()?;
    let mut previous: Option<Token> = None;
    let mut in_call = false;
    for _ in 0..LONGEST_PREFIX {
        let token = lexer.next()?;
        let calls_array =
            previous.is_some_and(|word| matches!(word.text, "array" | "asarray" | "matrix"));
        match token.kind {
            Kind::Open(')') if calls_array && !in_call => in_call = true,
            Kind::Open(']') if is_array_type(lexer.rest()) => lexer.advance(1),
            Kind::Open(closer) => {
                return Ok(Opening { closer: Kind::Close(closer), at: token.at, in_call });
            }
            Kind::Word | Kind::Mark('.' | '!' | '<' | '>' | '&' | ':') => {}
            _ => break,
        }
        previous = Some(token);
    }
    Err(first.unexpected("an opening bracket"))
}

/// Whether `after_bracket`, the text after a `[`, makes it the `[]` of a type.
fn is_array_type(after_bracket: &str) -> bool {
    after_bracket.strip_prefix(']').is_some_and(|rest| {
        rest.starts_with("[]")
            || rest.starts_with("int")
            || rest.trim_start_matches(' ').starts_with('{')
    })
}

/// Takes the rest of a call, such as `, dtype=int)`.
pub(super) fn close_call(lexer: &mut Lexer) -> Result<()> {
    while lexer.next_item(Kind::Close(')'))? {
        lexer.skip_value()?;
    }
    Ok(())
}

/// Takes what stands between a mapping's key and its value, if that comes next.
pub(super) fn key_separator(lexer: &mut Lexer) -> Result<bool> {
    Ok(lexer.accept(Kind::Mark(':'))?
        || lexer.accept(Kind::Arrow)?
        || lexer.accept(Kind::Mark('='))?)
}

/// Takes the next `key:` of a mapping that `closer` ends.
pub(super) fn next_key<'a>(lexer: &mut Lexer<'a>, closer: Kind) -> Result<Option<Token<'a>>> {
    if !lexer.next_item(closer)? {
        return Ok(None);
    }
    let key = lexer.next()?;
    if !matches!(key.kind, Kind::Text | Kind::Word | Kind::Integer(_)) {
        return Err(key.unexpected("a key"));
    }
    if !key_separator(lexer)? {
        return Err(lexer.peek()?.unexpected("`:`"));
    }
    Ok(Some(key))
}
