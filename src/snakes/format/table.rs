//! Input without brackets: telling its form, and reading it as a matrix.

use super::draft::Draft;
use super::{BoardFormat, Body, Line, judge, pair_lines};
use crate::message::{Code, Error, Note, Result};
use crate::snakes::model::MatrixBuilder;
use crate::text::{Hold, Kind, Lexer};

/// A number with its offset, or an empty cell of a spreadsheet.
type Cell = Option<(i64, usize)>;

pub(super) fn read(
    body: Body,
    format: Option<BoardFormat>,
    notes: &mut Vec<Note>,
) -> Result<Vec<Draft>> {
    let draft = match format.map_or_else(|| detect(body), Ok)? {
        BoardFormat::Matrix => read_matrix(body)?,
        BoardFormat::HackerRank => return judge::read_hackerrank(body),
        BoardFormat::Baekjoon => judge::read_baekjoon(body)?,
        BoardFormat::Jumps => {
            let list = pair_lines::read(body)?;
            notes.extend(
                list.jumps
                    .is_empty()
                    .then(|| Note::warning(Code::Skipped, "the list has a heading but no jumps")),
            );
            if format.is_none() && list.is_bare && judge::is_baekjoon(&list.jumps)? {
                notes.push(Note::new(Code::Skipped,"read as Baekjoon's input, whose first line counts the ladders and snakes (--format baekjoon)"));
                judge::read_baekjoon(body)?
            } else {
                Draft::from_jumps(list.jumps, body.start)
            }
        }
        BoardFormat::Board => {
            return Err(Lexer::new(body.text, body.start)
                .peek()?
                .unexpected("the `{` of a stored board"));
        }
    };
    Ok(vec![draft])
}

fn detect(body: Body) -> Result<BoardFormat> {
    let mut head = Vec::new();
    for line in rows(body).take(4) {
        match cells(line) {
            Ok(cells) => head.push(cells),
            // Words and arrows belong to lists of jumps, unless a matrix's row has come first.
            Err(_)
                if pair_lines::resembles_jumps(line)
                    || head.first().is_some_and(|first| first.len() == 2) =>
            {
                return Ok(BoardFormat::Jumps);
            }
            Err(error) => return Err(error),
        }
    }
    let filled: Vec<Vec<i64>> =
        head.iter().map(|row| row.iter().flatten().map(|cell| cell.0).collect()).collect();
    let widths: Vec<usize> = head.iter().map(Vec::len).collect();
    let has_minus_one = filled.iter().flatten().any(|&cell| cell == -1);
    Ok(match widths[..] {
        _ if has_minus_one => BoardFormat::Matrix,
        [1] | [1, 1] if filled[0] <= vec![1] => BoardFormat::Matrix,
        [1, 2, 2] if filled[0] == [2] => BoardFormat::Matrix,
        [1] | [1, 1 | 2, ..] => BoardFormat::HackerRank,
        [2, 2] if filled.iter().any(|row| row.len() < 2) => BoardFormat::Matrix,
        [2, side, ..] if side > 2 && filled[0] == [side as i64; 2] => BoardFormat::Matrix,
        [2, ..] => {
            let pairs: Vec<[i64; 2]> =
                filled.iter().filter_map(|row| row[..].try_into().ok()).collect();
            format_of_pairs(&pairs).ok_or_else(|| matrix_or_pairs().at(body.start))?
        }
        [width, ..]
            if width != rows(body).count()
                && filled[0].len() == 2
                && rows(body).all(is_padded_pair) =>
        {
            BoardFormat::Jumps
        }
        _ => BoardFormat::Matrix,
    })
}

/// Whether a line is empty cells, after at most one pair: a spreadsheet's list of jumps.
fn is_padded_pair(line: Line) -> bool {
    cells(line).is_ok_and(|cells| match &cells[..] {
        [Some(_), Some(_), margin @ ..] | margin => margin.iter().all(Option::is_none),
    })
}

/// What rows of two numbers are, given the first three or more. `None` if they could be either.
pub(super) fn format_of_pairs(pairs: &[[i64; 2]]) -> Option<BoardFormat> {
    let cells = pairs.as_flattened();
    match pairs {
        _ if cells.contains(&-1) => Some(BoardFormat::Matrix),
        [first, second] if cells.iter().all(|cell| (0..=4).contains(cell)) => {
            (cells.contains(&0) || first[0] == second[0]).then_some(BoardFormat::Matrix)
        }
        _ => Some(BoardFormat::Jumps),
    }
}

pub(super) fn matrix_or_pairs() -> Error {
    Error::new(
        Code::Ambiguous,
        "this could be a 2x2 matrix or two jumps",
        "add --format matrix or --format jumps",
    )
}

/// The lines that hold a cell or a separator.
fn rows(body: Body<'_>) -> impl Iterator<Item = Line<'_>> + Clone {
    let has_token = |line: &Line| !matches!(Lexer::new(line.text, line.start).peek(), Ok(token) if token.kind == Kind::End);
    body.lines().filter(move |line| {
        has_token(line)
            || line.as_str().trim_matches([' ', '\t']).is_empty() && line.as_str().contains('\t')
    })
}

/// Splits a line. Spaces only part numbers; commas and semicolons, or else tabs, also mark out
/// empty cells.
fn cells(line: Line) -> Result<Vec<Cell>> {
    let by_tabs = !line.as_str().contains([',', ';']);
    let mut lexer = Lexer::new(line.text, line.start);
    let (mut cells, mut is_filled) = (Vec::new(), false);
    loop {
        let gap = lexer.rest().bytes().take_while(|byte| matches!(byte, b' ' | b'\t'));
        let tabs = gap.filter(|&byte| by_tabs && byte == b'\t').count();
        let token = lexer.next()?;
        let is_separator = matches!(token.kind, Kind::Mark(',' | ';'));
        for _ in 0..tabs + usize::from(is_separator) {
            if !std::mem::take(&mut is_filled) {
                cells.hold(None)?;
            }
        }
        match token.integer() {
            Some(value) => cells.hold(Some((value, token.at)))?,
            None if is_separator => continue,
            None if token.kind == Kind::Text && token.unquoted().trim().is_empty() => {
                cells.hold(None)?
            }
            None if token.kind == Kind::End => break,
            None => return Err(token.unexpected("a number")),
        }
        is_filled = true;
        if cells.len() > 2 * MatrixBuilder::LONGEST_SIDE {
            break;
        }
    }
    cells.extend((!is_filled).then_some(None));
    Ok(cells)
}

/// Empty cells are plain squares. Only where that makes no square matrix, and the numbers alone
/// make one, are empty rows and the empty ends of rows taken for a spreadsheet's margins.
fn read_matrix(body: Body) -> Result<Draft> {
    let whole = read_rows(body, Some);
    let matrix = whole.or_else(|first_error| {
        let without_margins = read_rows(body, |mut cells| {
            cells.truncate(cells.iter().rposition(Option::is_some)? + 1);
            cells.drain(..cells.iter().position(Option::is_some)?);
            Some(cells)
        });
        // In a matrix that leaves plain squares empty, an empty edge may be part of the board.
        if body.as_str().contains("-1") { without_margins } else { Err(first_error) }
    })?;
    Ok(Draft::from_matrix(matrix, body.start))
}

fn read_rows(
    body: Body,
    trim: impl Fn(Vec<Cell>) -> Option<Vec<Cell>>,
) -> Result<(crate::snakes::Board, Vec<u32>)> {
    let mut rows = rows(body).filter_map(|line| {
        Some(cells(line).map(&trim).transpose()?.map(|cells| (cells, line.start)))
    });
    let mut head = rows.by_ref().take(2).collect::<Result<Vec<_>>>()?;
    if let [(first, at), (second, _)] = &head[..]
        && let Some(side) = stated_side(first, second.len())
    {
        MatrixBuilder::new(usize::try_from(side).unwrap_or(0), *at)?;
        if side != second.len() as i64 {
            let problem = format!(
                "the first line says {side} x {side}, but the row under it has {} cells",
                second.len()
            );
            return Err(Error::new(
                Code::BadSyntax,
                problem,
                "correct one of them, or name the form with --format",
            )
            .at(*at));
        }
        head.remove(0);
    }
    let mut matrix =
        MatrixBuilder::new(head.first().map_or(0, |(cells, _)| cells.len()), body.start)?;
    for row in head.into_iter().map(Ok).chain(rows) {
        let (cells, at) = row?;
        for cell in cells {
            match cell {
                Some((value, at)) => matrix.push(value, at),
                None => matrix.skip(1),
            }
        }
        matrix.end_row(at)?;
    }
    matrix.finish(body.text.len())
}

/// The side that a first line `n` or `n n` states, if it is such a line.
fn stated_side(first: &[Cell], next_width: usize) -> Option<i64> {
    match *first {
        [Some((side, _))] if side > 0 => Some(side),
        [Some((rows, _)), Some((columns, _))] if rows == columns && rows > 0 && next_width > 2 => {
            Some(rows)
        }
        _ => None,
    }
}
