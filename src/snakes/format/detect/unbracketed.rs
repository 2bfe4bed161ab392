//! Input without brackets. It is read in every form that it may have, and exactly one must hold.

use super::ambiguous;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::format::columns::{self, Header};
use crate::snakes::format::options::BoardFormat::{
    self, Baekjoon, Board, HackerRank, Jumps, Matrix,
};
use crate::snakes::format::parts::{Body, Draft};
use crate::snakes::format::{counted, pairs, table};
use crate::snakes::model::ListedJump;

pub(super) fn read(body: Body, given: Option<BoardFormat>) -> Result<Vec<Draft>> {
    if let Some(format) = given {
        return read_as(format, body, true);
    }
    let formats =
        if opens_with_count(body) { &[Matrix, HackerRank, Jumps][..] } else { &[Matrix, Jumps] };
    let mut found = None;
    for &format in formats {
        let drafts = match read_as(format, body, false) {
            Ok(drafts) => drafts,
            Err(error) if error.is(Code::Ambiguous) && found.is_none() => return Err(error),
            Err(_) => continue,
        };
        match found {
            _ if !drafts.iter().all(Draft::is_playable) => {}
            // A sparse matrix may have just two numbers in each row that has any.
            Some((Matrix, _)) if table::rows(body).any(opens_with_empty_cell) => {}
            Some((earlier, _)) => return Err(ambiguous([earlier, format], body.start)),
            None => found = Some((format, drafts)),
        }
    }
    found.map_or_else(|| read_as(likeliest(body), body, false), |(_, drafts)| Ok(drafts))
}

fn read_as(format: BoardFormat, body: Body, is_given: bool) -> Result<Vec<Draft>> {
    let draft = match format {
        Matrix => table::read(body)?,
        HackerRank => return counted::read_hackerrank(body, !is_given),
        Baekjoon => counted::read_baekjoon(body)?,
        Jumps => read_jumps(body, is_given)?,
        Board => return Err(body.lexer().peek()?.unexpected("the `{` of a stored board")),
    };
    if !is_given && draft.jumps.as_ref().is_some_and(Vec::is_empty) && draft.squares.is_none() {
        let remedy = phrase![
            "check whether the input was cut off; for a board without jumps, add ",
            Setting::Format.set_to(Jumps)
        ];
        return Err(Error::new(Code::NoData, "this list has no jumps", remedy).at(body.start));
    }
    Ok(vec![draft])
}

fn read_jumps(body: Body, is_given: bool) -> Result<Draft> {
    let first_line = body.lines().find(|line| line.as_str().contains(char::is_alphanumeric));
    if let Some(line) = first_line
        && let Some(header) = Header::read(line.as_str())
    {
        return columns::read(Body { start: line.start, ..body }, &header);
    }
    if opens_with_count(body) {
        return counted::read_lists(body);
    }
    let list = pairs::read(body)?;
    if !is_given && list.is_bare && counted::is_baekjoon(&list.jumps)? {
        return counted::read_baekjoon(body);
    }
    if let [ListedJump { from: (first, at), to: (second, _) }, rest @ ..] = &list.jumps[..] {
        let counts_rest = *second == rest.len() as i64
            && rest.iter().all(|jump| jump.from.0.max(jump.to.0) <= *first);
        if !is_given && list.is_bare && !rest.is_empty() && (first == second || counts_rest) {
            let problem = format!("`{first} {second}` could be a jump, or give the size");
            let remedy = phrase![
                "add ",
                Setting::Format.set_to(Jumps),
                ", or remove it and add ",
                Setting::Squares
            ];
            return Err(Error::new(Code::Ambiguous, problem, remedy).at(*at));
        }
    }
    Ok(Draft::from_jumps(list.jumps, body.start))
}

fn opens_with_count(body: Body) -> bool {
    let first = table::rows(body).next().and_then(|line| table::numbers(line).ok());
    matches!(first.as_deref(), Some([Some(_), margin @ ..]) if margin.iter().all(Option::is_none))
}

fn opens_with_empty_cell(line: Body) -> bool {
    table::numbers(line).is_ok_and(|cells| cells.first() == Some(&None))
}

/// The form whose error says most, for an input that holds in none.
fn likeliest(body: Body) -> BoardFormat {
    let has_three_numbers =
        |line: Body| table::numbers(line).is_ok_and(|cells| cells.iter().flatten().count() > 2);
    let has_plain_square =
        |line: Body| line.as_str().split([' ', '\t', ',', ';', '"']).any(|cell| cell == "-1");
    let head = table::rows(body).take(2);
    if head.clone().any(has_plain_square)
        || head.clone().skip(opens_with_count(body).into()).all(has_three_numbers)
    {
        Matrix
    } else if opens_with_count(body) && counted::resembles_hackerrank(body) {
        HackerRank
    } else {
        Jumps
    }
}
