//! A matrix without brackets, as a judge or a spreadsheet gives it.

use super::parts::{Body, Draft};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::model::MatrixBuilder;
use crate::text::{Kind, Lexer, split_cells};

/// A number with its offset, or an empty cell of a spreadsheet.
pub(super) type Number = Option<(i64, usize)>;

/// The lines that hold a cell or a separator.
pub(super) fn rows(body: Body<'_>) -> impl Iterator<Item = Body<'_>> + Clone {
    let is_empty_row = |text: &str| text.contains('\t') && text.trim().is_empty();
    body.lines().filter(move |line| !line.is_blank() || is_empty_row(line.as_str()))
}

/// The cells of a line, up to any comment.
pub(super) fn numbers(line: Body) -> Result<Vec<Number>> {
    let mut numbers = Vec::new();
    for (offset, cell) in split_cells(line.as_str()).take(2 * MatrixBuilder::LONGEST_SIDE) {
        let start = line.start + offset;
        let mut lexer = Lexer::new(&line.text[..start + cell.len()], start);
        match lexer.next() {
            _ if cell.is_empty() => numbers.push(None),
            Ok(token) if token.kind != Kind::End => {
                numbers.push(Some((
                    token.integer().ok_or_else(|| token.unexpected("a number"))?,
                    start,
                )));
                if !lexer.rest().is_empty() && lexer.peek()?.kind != Kind::End {
                    return Err(lexer.peek()?.unexpected("a separator after the number"));
                }
            }
            Err(error) if !cell.starts_with("/*") => return Err(error),
            _ => break,
        }
        if !lexer.rest().is_empty() {
            break;
        }
    }
    Ok(numbers)
}

/// Empty cells are plain squares. Only where that makes no square matrix, and the numbers alone
/// make one, are empty rows and the empty ends of rows taken for a spreadsheet's margins.
pub(super) fn read(body: Body) -> Result<Draft> {
    let without_margins = |mut cells: Vec<Number>| {
        cells.truncate(cells.iter().rposition(Option::is_some)? + 1);
        cells.drain(..cells.iter().position(Option::is_some)?);
        Some(cells)
    };
    match read_rows(body, Some) {
        // In a matrix that leaves plain squares empty, an empty edge may be part of the board.
        Err(_) if body.as_str().contains("-1") => read_rows(body, without_margins),
        whole => whole,
    }
}

fn read_rows(body: Body, trim: impl Fn(Vec<Number>) -> Option<Vec<Number>>) -> Result<Draft> {
    let mut rows = rows(body).filter_map(|line| match numbers(line) {
        Ok(cells) => Some(Ok((trim(cells)?, line.start))),
        Err(error) => Some(Err(error)),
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
            let remedy = phrase!["correct one of them, or name the form with ", Setting::Format];
            return Err(Error::new(Code::BadShape, problem, remedy).at(*at));
        }
        head.remove(0);
    }
    if let [(first, at), (second, _)] = &head[..]
        && is_numbered(first, second)
    {
        let problem = "this row and the first column could be numbering, or part of the board";
        let remedy = "remove any numbering, and write -1 for a plain square";
        return Err(Error::new(Code::Ambiguous, problem, remedy).at(*at));
    }
    let mut matrix =
        MatrixBuilder::new(head.first().map_or(0, |(cells, _)| cells.len()), body.start)?;
    for row in head.into_iter().map(Ok).chain(rows) {
        let (cells, at) = row?;
        for cell in cells {
            match cell {
                Some((value, at)) => matrix.push(value, at),
                None => matrix.skip_to(matrix.column() + 1),
            }
        }
        matrix.end_row(at)?;
    }
    Ok(Draft::from_matrix(matrix.finish(body.text.len())?, body.start))
}

/// Whether the first two rows open as `,1,2,3` and `1,` do.
fn is_numbered(first: &[Number], second: &[Number]) -> bool {
    let value = |cell: &Number| cell.map(|(value, _)| value);
    let ([None, labels @ ..], Some(start @ 0..=1)) = (first, second.first().and_then(value)) else {
        return false;
    };
    labels.len() > 1
        && labels.iter().zip(start..).all(|(label, expected)| value(label) == Some(expected))
}

/// The side that a first line `n` or `n n` states, if it is such a line.
fn stated_side(first: &[Number], next_width: usize) -> Option<i64> {
    match *first {
        [Some((side, _))] if side > 0 => Some(side),
        [Some((rows, _)), Some((columns, _))] if rows == columns && rows > 0 && next_width > 2 => {
            Some(rows)
        }
        _ => None,
    }
}
