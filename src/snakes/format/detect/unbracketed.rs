//! Input without brackets, whose form shows in the numbers of its first lines.

use super::{format_of_pairs, matrix_or_pairs};
use crate::message::{Code, Note, Result, Setting, phrase};
use crate::snakes::format::columns::{self, Header};
use crate::snakes::format::options::BoardFormat;
use crate::snakes::format::parts::{Body, Draft};
use crate::snakes::format::{counted, pairs, table};

pub(super) fn read(body: Body, given: Option<BoardFormat>) -> Result<Vec<Draft>> {
    let first_line = body.lines().find(|line| line.as_str().contains(char::is_alphanumeric));
    let header = first_line.and_then(|line| Some((Header::read(line.as_str())?, line.start)));
    let mut draft = match (given, header) {
        (None | Some(BoardFormat::Jumps), Some((header, start))) => {
            columns::read(Body { start, ..body }, &header)?
        }
        _ => match given.map_or_else(|| detect(body), Ok)? {
            BoardFormat::Matrix => return Ok(vec![table::read(body)?]),
            BoardFormat::HackerRank if given.is_none() => return counted::read_any(body),
            BoardFormat::HackerRank => return counted::read_hackerrank(body, false),
            BoardFormat::Baekjoon => return Ok(vec![counted::read_baekjoon(body)?]),
            BoardFormat::Jumps => read_pairs(body, given.is_some())?,
            BoardFormat::Board => {
                return Err(body.lexer().peek()?.unexpected("the `{` of a stored board"));
            }
        },
    };
    if draft.squares.is_none() && draft.jumps.as_ref().is_some_and(Vec::is_empty) {
        draft.notes.push(Note::warning(Code::NoData, "the list has a heading but no jumps"));
    }
    Ok(vec![draft])
}

fn read_pairs(body: Body, is_known: bool) -> Result<Draft> {
    let list = pairs::read(body)?;
    if !is_known && list.is_bare && counted::is_baekjoon(&list.jumps)? {
        let remark = "read as Baekjoon's input, whose first line counts the ladders and snakes; if it is a jump, add ";
        let notes =
            vec![Note::new(Code::Assumed, phrase![remark, Setting::Format.set_to("jumps")])];
        return Ok(Draft { notes, ..counted::read_baekjoon(body)? });
    }
    Ok(Draft { notes: list.notes, ..Draft::from_jumps(list.jumps, body.start) })
}

/// `HackerRank` stands for every form that starts with one count.
fn detect(body: Body) -> Result<BoardFormat> {
    let mut head: Vec<Vec<table::Number>> = Vec::new();
    for line in table::rows(body).take(4) {
        match (table::numbers(line), head.first().map(Vec::len)) {
            (Ok(cells), _) => head.push(cells),
            // Words and arrows belong to lists of jumps, unless a matrix's row has come first.
            (Err(_), first)
                if first == Some(2)
                    || (pairs::resembles_jumps(line)
                        && !line.as_str().trim_start().starts_with("-1")) =>
            {
                return Ok(BoardFormat::Jumps);
            }
            (Err(_), Some(1)) if head.len() > 2 => break,
            (Err(error), _) => return Err(error),
        }
    }
    let filled: Vec<Vec<i64>> =
        head.iter().map(|row| row.iter().flatten().map(|cell| cell.0).collect()).collect();
    let widths: Vec<usize> = head.iter().map(Vec::len).collect();
    let mut numbers = filled.iter().flatten();
    Ok(match widths[..] {
        _ if numbers.clone().any(|&cell| cell == -1) => BoardFormat::Matrix,
        [1] | [1, 1] if filled[0] <= vec![1] => BoardFormat::Matrix,
        [1, 2, 2] if filled[0] == [2] && numbers.all(|&cell| cell <= 4) => BoardFormat::Matrix,
        [1] | [1, 1 | 2, ..] => BoardFormat::HackerRank,
        [2, 2] if filled.iter().any(|row| row.len() < 2) => BoardFormat::Matrix,
        [2, side, ..] if side > 2 && filled[0] == [side as i64; 2] => BoardFormat::Matrix,
        [2, ..] => {
            let pairs: Vec<[i64; 2]> =
                filled.iter().filter_map(|row| row[..].try_into().ok()).collect();
            format_of_pairs(&pairs).ok_or_else(|| matrix_or_pairs(body.start))?
        }
        [width, ..]
            if width != table::rows(body).count()
                && filled[0].len() == 2
                && table::rows(body).all(is_padded_pair) =>
        {
            BoardFormat::Jumps
        }
        _ => BoardFormat::Matrix,
    })
}

/// Whether a line is empty cells, after at most one pair: a spreadsheet's list of jumps.
fn is_padded_pair(line: Body) -> bool {
    table::numbers(line).is_ok_and(|cells| match &cells[..] {
        [Some(_), Some(_), margin @ ..] | margin => margin.iter().all(Option::is_none),
    })
}
