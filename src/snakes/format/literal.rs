//! Bracketed input: a run of statements, each a matrix, some jumps or a stored board.

use super::draft::{Called, Draft};
use super::syntax::Opening;
use super::{BoardFormat, Body, literal_matrix, stored, syntax, table};
use crate::message::{Code, Error, Note, Result};
use crate::snakes::model::ListedJump;
use crate::text::{Document, Hold, Kind, Lexer};

/// What a literal holds, as far as its first few tokens tell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    /// A mapping with named keys.
    Object,
    /// Jumps beyond doubt: a mapping of squares, or a list of mappings.
    Jumps,
    /// A list of lists of numbers: a matrix, or pairs.
    Rows,
    /// The same without the outer brackets.
    BareRows,
    Empty,
}

/// Each matrix and each stored board is a board; all loose lists of jumps together are one more.
pub(super) fn read(
    document: &Document,
    body: Body,
    format: Option<BoardFormat>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Draft>> {
    let mut lexer = Lexer::new(body.text, body.start);
    let at = lexer.peek()?.at;
    if matches!(format, Some(BoardFormat::HackerRank | BoardFormat::Baekjoon)) {
        return Err(Error::new(
            Code::BadSyntax,
            "a judge's input has no brackets",
            "leave out --format",
        )
        .at(at));
    }
    let (mut boards, mut loose) = (Vec::new(), Draft::at(at));
    let mut loose_settings = None;
    while !is_at_end(&mut lexer)? {
        let at = lexer.peek()?.at;
        let name = syntax::declaration(&mut lexer)?.unwrap_or("");
        if stored::read_setting(document, &mut lexer, name, &mut loose)? {
            loose_settings.get_or_insert(at);
            continue;
        }
        let shape = shape_of(lexer)?;
        let found = match shape {
            Shape::Object => BoardFormat::Board,
            Shape::Jumps => BoardFormat::Jumps,
            _ => rows_format(lexer, shape, name, format)?,
        };
        if format.is_some_and(|format| format != found)
            && (found != BoardFormat::Board || format == Some(BoardFormat::Board))
        {
            return Err(Error::new(
                Code::BadSyntax,
                "this is not in the form that --format names",
                "leave out --format",
            )
            .at(at));
        }
        match found {
            BoardFormat::Board => boards.hold(stored::read(document, &mut lexer, notes)?)?,
            BoardFormat::Matrix => {
                boards.hold(Draft::from_matrix(literal_matrix::read(&mut lexer)?, at))?
            }
            _ => read_jumps(
                &mut lexer,
                Called::by(name).unwrap_or(Called::Jump),
                loose.jumps.get_or_insert_default(),
            )?,
        }
    }
    match (loose.jumps.is_some(), loose_settings, boards.len()) {
        (true, _, 0) => Ok(vec![loose]),
        (false, None, 1..) => Ok(boards),
        (false, Some(_), 1) if boards[0].matrix.is_some() => {
            Ok(vec![Draft { matrix: boards.remove(0).matrix, ..loose }])
        }
        (false, _, 0) => Err(lexer.peek()?.unexpected("a matrix or a list of jumps")),
        _ => Err(Error::new(
            Code::BadSyntax,
            "a whole board stands beside loose jumps or settings",
            "keep one of them",
        )
        .at(loose_settings.unwrap_or(at))),
    }
}

/// Takes the punctuation between statements. An `Output:` on the same line ends a pasted example.
fn is_at_end(lexer: &mut Lexer) -> Result<bool> {
    while lexer.accept(Kind::Mark(';'))? || lexer.accept(Kind::Mark(','))? {}
    let next = lexer.peek()?;
    Ok(next.kind == Kind::End
        || (next.text == "Output" && lexer.rest().trim_start().starts_with("Output:")))
}

fn shape_of(mut lexer: Lexer) -> Result<Shape> {
    let mut whole = lexer;
    let outer = syntax::opening(&mut lexer)?;
    let first = lexer.peek()?;
    if first.kind == outer.closer {
        return Ok(Shape::Empty);
    }
    if opens_mapping(lexer)? {
        let names_a_square = first.integer().is_some() || jump_end(first.unquoted()).is_some();
        return Ok(if names_a_square { Shape::Jumps } else { Shape::Object });
    }
    Ok(match syntax::opening(&mut lexer) {
        // No board nests further, but nesting past the limit is the graver fault.
        Ok(_) if matches!(lexer.peek()?.kind, Kind::Open(_)) => {
            whole.skip_value().map(|_| Shape::Rows)?
        }
        Ok(_) if opens_mapping(lexer)? => Shape::Jumps,
        Ok(_) => Shape::Rows,
        Err(_) => Shape::BareRows,
    })
}

/// Whether a key comes next.
fn opens_mapping(mut lexer: Lexer) -> Result<bool> {
    let is_key = matches!(lexer.next()?.kind, Kind::Text | Kind::Word | Kind::Integer(_));
    Ok(is_key && syntax::key_separator(&mut lexer)? && lexer.peek()?.kind != Kind::Mark(':'))
}

/// The brackets around rows. Rows without any run to the end of the input.
pub(super) fn open_rows(lexer: &mut Lexer) -> Result<Opening> {
    match shape_of(*lexer)? {
        Shape::BareRows => Ok(Opening { closer: Kind::End, at: lexer.peek()?.at, in_call: false }),
        _ => syntax::opening(lexer),
    }
}

/// Whether rows of numbers are a matrix or pairs.
fn rows_format(
    mut lexer: Lexer,
    shape: Shape,
    name: &str,
    format: Option<BoardFormat>,
) -> Result<BoardFormat> {
    if let Some(format @ (BoardFormat::Matrix | BoardFormat::Jumps)) = format {
        return Ok(format);
    }
    let named = |words: &[&str]| words.iter().any(|word| name.to_ascii_lowercase().contains(word));
    let (is_named_matrix, is_named_jumps) =
        (named(&["board", "matrix", "grid"]), Called::by(name).is_some());
    if is_named_jumps && !is_named_matrix {
        return Ok(BoardFormat::Jumps);
    }
    let outer = open_rows(&mut lexer)?;
    if shape == Shape::Empty {
        let remedy = "give a matrix or some jumps; for a board without jumps, add --format jumps";
        return Err(Error::new(Code::BadSyntax, "this list is empty", remedy).at(outer.at));
    }
    // Three rows settle it; any fault in them is left for the form's own reader to report.
    let mut pairs = Vec::new();
    while pairs.len() < 3 && lexer.next_item(outer.closer)? {
        match read_pair(&mut lexer) {
            Ok(pair) => pairs.push([pair.from.0, pair.to.0]),
            Err(_) if pairs.is_empty() => return Ok(BoardFormat::Matrix),
            Err(_) => break,
        }
    }
    let format = table::format_of_pairs(&pairs).or(is_named_matrix.then_some(BoardFormat::Matrix));
    format.ok_or_else(|| table::matrix_or_pairs().at(outer.at))
}

/// Reads a mapping of squares, a list of pairs, or a list of `{"from": 4, "to": 14}`.
pub(super) fn read_jumps(
    lexer: &mut Lexer,
    called: Called,
    jumps: &mut Vec<ListedJump>,
) -> Result<()> {
    let mut inside = *lexer;
    syntax::opening(&mut inside)?;
    let is_mapping = opens_mapping(inside)?;
    if is_mapping && inside.peek()?.integer().is_none() || shape_of(*lexer)? == Shape::BareRows {
        jumps.hold(called.check(read_pair(lexer)?)?)?;
        // Pairs without outer brackets are each a statement, but share the first one's name.
        while lexer.next_item(Kind::End)? && matches!(lexer.peek()?.kind, Kind::Open(_)) {
            jumps.hold(called.check(read_pair(lexer)?)?)?;
        }
        return Ok(());
    }
    let outer = syntax::opening(lexer)?;
    if is_mapping {
        while let Some(key) = syntax::next_key(lexer, outer.closer)? {
            let from = (key.integer().ok_or_else(|| key.unexpected("a square"))?, key.at);
            jumps.hold(called.check(ListedJump { from, to: lexer.integer("a square")? })?)?;
        }
    } else {
        while lexer.next_item(outer.closer)? {
            jumps.hold(called.check(read_pair(lexer)?)?)?;
        }
    }
    if outer.in_call { syntax::close_call(lexer) } else { Ok(()) }
}

fn read_pair(lexer: &mut Lexer) -> Result<ListedJump> {
    if let Some(jump) = read_plain_pair(lexer) {
        return Ok(jump);
    }
    let pair = syntax::opening(lexer)?;
    if opens_mapping(*lexer)? {
        return read_named_pair(lexer, &pair);
    }
    let mut squares = Vec::with_capacity(2);
    while squares.len() < 3 && lexer.next_item(pair.closer)? {
        squares.push(lexer.integer("a square")?);
    }
    match squares[..] {
        [from, to] => Ok(ListedJump { from, to }),
        _ => Err(Error::new(
            Code::BadSyntax,
            "this jump is not a pair of squares",
            "write it as [from, to]",
        )
        .at(pair.at)),
    }
}

/// Takes a pair as JSON writes it, which is nearly every pair of a long list.
fn read_plain_pair(lexer: &mut Lexer) -> Option<ListedJump> {
    let (bytes, mut at) = (lexer.rest().as_bytes(), 0);
    let mut square_after = |mark: u8| {
        at = bytes.len()
            - bytes[at..].trim_ascii_start().strip_prefix(&[mark])?.trim_ascii_start().len();
        let (square, digits) = literal_matrix::short_number(&bytes[at..])?;
        at += digits;
        Some((square.into(), lexer.offset() + at - digits))
    };
    let jump = ListedJump { from: square_after(b'[')?, to: square_after(b',')? };
    (bytes.get(at) == Some(&b']')).then(|| lexer.advance(at + 1)).map(|()| jump)
}

fn read_named_pair(lexer: &mut Lexer, pair: &Opening) -> Result<ListedJump> {
    let (mut ends, mut called) = ([None, None], Called::Jump);
    while let Some(key) = syntax::next_key(lexer, pair.closer)? {
        match jump_end(key.unquoted()) {
            Some(end) if ends[end].is_some() => return Err(stored::repeated(&key)),
            Some(end) => ends[end] = Some(lexer.integer("a square")?),
            None if matches!(key.unquoted(), "type" | "kind") => {
                called = Called::by(lexer.peek()?.text).unwrap_or(called);
                lexer.skip_value()?;
            }
            None => lexer.skip_value()?,
        }
    }
    match ends {
        [Some(from), Some(to)] => called.check(ListedJump { from, to }),
        _ => Err(Error::new(
            Code::BadSyntax,
            "this jump lacks an end",
            r#"write it as {"from": 4, "to": 14}"#,
        )
        .at(pair.at)),
    }
}

/// 0 for a name of a jump's start, 1 for a name of its destination.
pub(super) fn jump_end(name: &str) -> Option<usize> {
    let names = [["from", "start", "source"], ["to", "end", "destination"]];
    names.iter().position(|names| names.iter().any(|known| name.eq_ignore_ascii_case(known)))
}
