//! Jumps in brackets: a mapping of squares, a list of pairs, or a list of `{"from": 4, "to": 14}`.

use super::draft::Draft;
use super::names::{End, JumpKind};
use super::plain_run::short_number;
use crate::message::{Code, Error, Result};
use crate::snakes::model::ListedJump;
use crate::text::{Bracket, Hold, Kind, Lexer};

pub(crate) fn read_jumps(lexer: &mut Lexer, jump_kind: JumpKind, draft: &mut Draft) -> Result<()> {
    let jumps = draft.jumps.get_or_insert_default();
    let start = *lexer;
    let outer = lexer.open()?;
    let first = lexer.peek()?;
    if lexer.is_at_key()? && first.integer().is_some() {
        while let Some(key) = lexer.next_key(outer)? {
            let from = (key.integer().ok_or_else(|| key.unexpected("a square"))?, key.at);
            jumps.hold(jump_kind.check(ListedJump { from, to: lexer.integer("a square")? })?)?;
        }
    } else if lexer.is_at_key()? || first.integer().is_some() {
        // Pairs without outer brackets share the first one's name.
        *lexer = start;
        jumps.hold(read_pair(lexer, jump_kind)?)?;
        while lexer.next_item(Bracket::implied(0))? && matches!(lexer.peek()?.kind, Kind::Open(_)) {
            jumps.hold(read_pair(lexer, jump_kind)?)?;
        }
    } else {
        while lexer.next_item(outer)? {
            jumps.hold(read_pair(lexer, jump_kind)?)?;
        }
    }
    Ok(())
}

pub(crate) fn read_pair(lexer: &mut Lexer, jump_kind: JumpKind) -> Result<ListedJump> {
    if let Some(jump) = read_plain_pair(lexer) {
        return jump_kind.check(jump);
    }
    let pair = lexer.open()?;
    if lexer.is_at_key()? {
        return read_named_pair(lexer, pair, jump_kind);
    }
    let mut squares = Vec::with_capacity(2);
    while squares.len() < 3 && lexer.next_item(pair)? {
        squares.push(lexer.integer("a square")?);
    }
    let [from, to] = squares[..] else {
        let problem = "this list is not a pair of squares";
        return Err(
            Error::new(Code::BadSyntax, problem, "write each jump as [from, to]").at(pair.at)
        );
    };
    jump_kind.check(ListedJump { from, to })
}

/// Takes a pair as JSON writes it, which is nearly every pair of a long list.
fn read_plain_pair(lexer: &mut Lexer) -> Option<ListedJump> {
    let bytes = lexer.rest().as_bytes();
    let mut at = 0;
    let mut square_after = |mark: u8| {
        let number = bytes[at..].trim_ascii_start().strip_prefix(&[mark])?.trim_ascii_start();
        let (square, digits) = short_number(number)?;
        at = bytes.len() - number.len() + digits;
        Some((square.into(), lexer.offset() + at - digits))
    };
    let jump = ListedJump { from: square_after(b'[')?, to: square_after(b',')? };
    if bytes.get(at) != Some(&b']') {
        return None;
    }
    lexer.advance(at + 1);
    Some(jump)
}

fn read_named_pair(
    lexer: &mut Lexer,
    pair: Bracket,
    mut jump_kind: JumpKind,
) -> Result<ListedJump> {
    let mut ends = Vec::new();
    while ends.len() < 3
        && let Some(key) = lexer.next_key(pair)?
    {
        if let Some(end) = End::named(key.unquoted()) {
            jump_kind = JumpKind::of_end(key.unquoted()).unwrap_or(jump_kind);
            ends.push((end, lexer.integer("a square")?));
            continue;
        }
        if matches!(key.unquoted(), "type" | "kind") {
            jump_kind = JumpKind::named(lexer.peek()?.text).unwrap_or(jump_kind);
        }
        lexer.skip_value()?;
    }
    match ends[..] {
        [(first, one), (second, other)] if first.is_opposite(second) => {
            jump_kind.join(first, [one, other])
        }
        _ => {
            let remedy =
                "name its two squares from and to, start and end, head and tail, or bottom and top";
            Err(Error::new(Code::Missing, "this jump does not have two ends", remedy).at(pair.at))
        }
    }
}
