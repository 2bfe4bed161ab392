//! Input in brackets: a run of statements, each a matrix, some jumps, a size or an object.

use super::ambiguous;
use crate::message::english::quoted;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::format::options::BoardFormat;
use crate::snakes::format::parts::{
    Body, Claim, Draft, End, JumpKind, Statement, Topic, open_rows, read_jumps, read_matrix,
    read_pair,
};
use crate::snakes::format::{object, practice_sites};
use crate::text::{Bracket, Document, Hold, Kind, Lexer};

/// Whether `body` is bracketed code rather than a table or a title.
pub(super) fn opens_literal(body: Body) -> bool {
    let mut lexer = body.lexer();
    let Ok(first) = lexer.peek() else { return false };
    let (Ok(name), Ok(next)) = (lexer.declaration(), lexer.peek()) else { return false };
    let is_assignment = name.is_some() && body.text[..lexer.offset()].ends_with('=');
    if is_assignment
        && (matches!(next.kind, Kind::End | Kind::Integer(_) | Kind::Text) || first.text == "type")
    {
        return true;
    }
    let Ok(Bracket { closer, at, .. }) = lexer.open() else { return false };
    // Titles have brackets too, as in `Board (6x6)`, `Level [2]` and `[draft] board`.
    match lexer.next().map_or(Kind::End, |token| token.kind) {
        _ if is_assignment || closer == Kind::Close('}') => true,
        Kind::Word => lexer.rest().contains(['[', '{', '(']),
        Kind::Open(_) => true,
        _ => at == first.at || (name.is_some() && next.at == at),
    }
}

/// Each matrix and each object is a board; all loose lists of jumps together are one more.
pub(super) fn read(
    document: &Document,
    body: Body,
    format: Option<BoardFormat>,
    take: &mut dyn FnMut(Draft) -> Result<()>,
) -> Result<()> {
    let mut lexer = body.lexer();
    let start = lexer.peek()?.at;
    if matches!(format, Some(BoardFormat::HackerRank | BoardFormat::Baekjoon)) {
        return Err(wrong_format(start));
    }
    if format.is_none()
        && let Some(draft) = practice_sites::read(body)?
    {
        return take(draft);
    }
    let mut loose = Draft::at(start);
    let mut first_setting = None;
    // A list of pairs under any name is the jumps, if there is no other list.
    let mut other_list = None;
    let mut lists = 0;
    // The latest board waits, since loose settings belong to a matrix that is alone.
    let mut latest: Option<Draft> = None;
    let mut boards = 0;
    while let Some(at) = next_statement(&mut lexer)? {
        let name = lexer.declaration()?.unwrap_or("");
        if object::read_setting(document, &mut lexer, name, &mut loose)?
            || read_statement(&mut lexer, name, at, &mut loose)?
        {
            first_setting.get_or_insert(at);
            continue;
        }
        let found = format_of(lexer, name, format)?;
        if format.is_some_and(|format| format != found) && found != BoardFormat::Board {
            return Err(wrong_format(at));
        }
        let board = match found {
            BoardFormat::Board => object::read(document, &mut lexer)?,
            BoardFormat::Matrix => Draft::from_matrix(read_matrix(&mut lexer)?, at),
            _ => {
                let jump_kind = JumpKind::named(name);
                if jump_kind.is_none() {
                    other_list = Some(at);
                }
                lists += 1;
                read_jumps(&mut lexer, jump_kind.unwrap_or(JumpKind::Jump), &mut loose)?;
                continue;
            }
        };
        boards += 1;
        latest.replace(board).map_or(Ok(()), &mut *take)?;
    }
    if let Some(at) = other_list.filter(|_| lists > 1) {
        let problem = "this list could be more jumps, another board or something else";
        let remedy = "call each list of one board jumps, ladders or snakes, and put `Input:` before each board";
        return Err(Error::new(Code::Ambiguous, problem, remedy).at(at));
    }
    match (latest, loose.jumps.is_some(), first_setting) {
        (None, true, _) => take(loose),
        (None, false, _) => Err(lexer.peek()?.unexpected("a matrix or a list of jumps")),
        (Some(board), false, None) => take(board),
        (Some(Draft { matrix: matrix @ Some(_), .. }), false, _) if boards == 1 => {
            take(Draft { matrix, ..loose })
        }
        _ => {
            let problem = "a whole board stands beside loose jumps or settings";
            Err(Error::new(Code::Ambiguous, problem, "keep one of them")
                .at(first_setting.unwrap_or(start)))
        }
    }
}

fn wrong_format(at: usize) -> Error {
    Error::new(
        Code::WrongFormat,
        "this is not in the form that was named",
        phrase!["leave out ", Setting::Format],
    )
    .at(at)
}

/// Takes the punctuation and TypeScript's types between statements, and gives where the next one
/// starts.
fn next_statement(lexer: &mut Lexer) -> Result<Option<usize>> {
    loop {
        let next = lexer.peek()?;
        let rest = lexer.rest().trim_start();
        match (next.kind, next.text) {
            (Kind::Mark(';' | ','), _) | (_, "export") => drop(lexer.next()?),
            (_, "type" | "interface" | "as" | "satisfies")
                if rest[next.text.len().min(rest.len())..].starts_with(' ') =>
            {
                let is_on_the_line = |lexer: &Lexer| {
                    lexer.rest().trim_start_matches(' ').starts_with(|c| !";\n\r".contains(c))
                };
                lexer.next()?;
                while is_on_the_line(lexer) && lexer.peek()?.kind != Kind::End {
                    lexer.skip_value()?;
                }
            }
            (Kind::End, _) => return Ok(None),
            _ => return Ok(Some(next.at)),
        }
    }
}

/// Takes the number or the text that is assigned to `name`, if one is.
fn read_statement(lexer: &mut Lexer, name: &str, at: usize, draft: &mut Draft) -> Result<bool> {
    let value = lexer.peek()?;
    if name.is_empty() || !matches!(value.kind, Kind::Integer(_) | Kind::Text) {
        return Ok(false);
    }
    let claim = match (Claim::named(name, value.text), Topic::of_key(name)) {
        (Some(claim), _) => claim.map_err(|error| error.at(value.at))?,
        (_, Some(topic)) => Claim::Unclear(topic),
        _ => {
            let problem = format!("{} is not a board, its jumps, its size or a rule", quoted(name));
            let remedy = "write it another way, or remove it if it is not part of the board";
            return Err(Error::new(Code::BadSyntax, problem, remedy).at(at));
        }
    };
    lexer.next()?;
    draft.statements.hold(Statement::new(name, at, claim))?;
    Ok(true)
}

/// What the literal under `name` is, as far as its first few tokens tell.
fn format_of(mut lexer: Lexer, name: &str, given: Option<BoardFormat>) -> Result<BoardFormat> {
    let mut inside = lexer;
    let outer = inside.open()?;
    let first = inside.peek()?;
    if inside.is_at_key()? {
        let names_a_square = first.integer().is_some() || End::named(first.unquoted()).is_some();
        return Ok(if names_a_square { BoardFormat::Jumps } else { BoardFormat::Board });
    }
    if inside.open().is_ok() {
        if inside.is_at_key()? {
            return Ok(BoardFormat::Jumps);
        } else if matches!(inside.peek()?.kind, Kind::Open(_)) {
            // No board nests further, but nesting past the limit is the graver fault.
            lexer.clone().skip_value()?;
        }
    }
    let is_named_matrix =
        ["board", "matrix", "grid"].iter().any(|word| name.to_ascii_lowercase().contains(word));
    match given {
        Some(given @ (BoardFormat::Matrix | BoardFormat::Jumps)) => return Ok(given),
        _ if JumpKind::named(name).is_some() && !is_named_matrix => return Ok(BoardFormat::Jumps),
        _ if first.kind == outer.closer => {
            let remedy = phrase![
                "give a matrix or some jumps; for a board without jumps, add ",
                Setting::Format.set_to("jumps")
            ];
            return Err(Error::new(Code::NoData, "this list is empty", remedy).at(outer.at));
        }
        _ => {}
    }
    // Three rows settle it; any fault in them is left for the form's own reader to report.
    let rows = open_rows(&mut lexer)?;
    let mut pairs = Vec::new();
    while pairs.len() < 3 && lexer.next_item(rows)? {
        match read_pair(&mut lexer, JumpKind::Jump) {
            Ok(pair) => pairs.push([pair.from.0, pair.to.0]),
            Err(_) if pairs.is_empty() => return Ok(BoardFormat::Matrix),
            Err(_) => break,
        }
    }
    format_of_pairs(&pairs)
        .or(is_named_matrix.then_some(BoardFormat::Matrix))
        .ok_or_else(|| ambiguous([BoardFormat::Matrix, BoardFormat::Jumps], rows.at))
}

/// What rows of two numbers are, given the first three or more. `None` if they could be either.
fn format_of_pairs(pairs: &[[i64; 2]]) -> Option<BoardFormat> {
    let cells = pairs.as_flattened();
    match pairs {
        _ if cells.contains(&-1) => Some(BoardFormat::Matrix),
        [first, second] if cells.iter().all(|cell| (0..=4).contains(cell)) => {
            (cells.contains(&0) || first[0] == second[0]).then_some(BoardFormat::Matrix)
        }
        _ => Some(BoardFormat::Jumps),
    }
}
