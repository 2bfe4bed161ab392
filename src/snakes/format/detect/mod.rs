//! Telling the form of an input, and handing it to that form's reader.

mod bracketed;
mod unbracketed;

use super::columns::Header;
use super::options::BoardFormat;
use super::parts::{Body, Draft, StatedSize, names_a_side, names_the_size};
use super::{FORMS, pairs};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::snakes::model::Board;
use crate::text::{Document, LOST, Packaging, lines, opens_comment, reads_as_prose, words};

/// Hands each board of `document` to `take`.
pub(super) fn read(
    document: &Document,
    format: Option<BoardFormat>,
    take: &mut dyn FnMut(Draft) -> Result<()>,
) -> Result<()> {
    let mut packaging = Packaging::default();
    let Some(range) = packaging.find_data(document.text(), is_title)? else {
        return Err(packaging.no_data("board", FORMS));
    };
    let body = Body { text: &document.text()[..range.end], start: range.start };
    let mut sizes = Vec::new();
    packaging.titles.retain(|(line, title)| {
        let at = lines(document.text(), 0).nth(*line as usize - 1).map_or(0, |(offset, _)| offset);
        size_in_title(title, at).map(|size| sizes.push(size)).is_none()
    });
    let mut notes = packaging.notes();
    let mut take = |mut draft: Draft| {
        draft.notes.splice(..0, notes.drain(..));
        for size in &sizes {
            draft.state_size(size.clone());
        }
        take(draft)
    };
    if let Some(board) = Board::built_in(body.as_str().trim()) {
        take(Draft::built_in(&board, body.start))
    } else if bracketed::opens_literal(body) {
        bracketed::read(document, body, format, &mut take)
    } else {
        unbracketed::read(body, format)?.into_iter().try_for_each(take)
    }
}

fn is_title(line: &str) -> bool {
    const LONGEST_TITLE: usize = 1000;
    if line.starts_with('#') || line.starts_with("//") {
        return opens_comment(line);
    }
    if line.len() > LONGEST_TITLE || line.starts_with("/*") || Board::built_in(line).is_some() {
        return false;
    }
    let legible = line.replace(LOST, " ");
    let body = Body { text: &legible, start: 0 };
    let is_number = |piece: &str| piece.trim_end_matches(':').parse::<i64>().is_ok();
    let is_data = bracketed::opens_literal(body)
        || pairs::resembles_jumps(body)
        || Header::read(line).is_some();
    let is_only_a_size = named_size(line).is_some() && !line.starts_with("squares =");
    let is_text = reads_as_prose(line, is_number) || counted_size(&words(line)).is_some();
    is_only_a_size || (!is_data && is_text)
}

/// The number in a line such as `BOARD_SIZE = 50;` or `Squares: 50`.
fn named_size(line: &str) -> Option<i64> {
    let (name, value) = line.trim_end_matches([';', ',', '.']).rsplit_once([' ', ':', '=', ','])?;
    value.parse().ok().filter(|_| names_the_size(name))
}

/// The number in two words such as `50 squares`.
fn counted_size(words: &[String]) -> Option<i64> {
    let [count, noun] = words else { return None };
    count.parse().ok().filter(|_| ["squares", "cells", "tiles"].contains(&noun.as_str()))
}

/// What a title says of the size: by name, as `50 squares`, or as `6x6`.
fn size_in_title(title: &str, at: usize) -> Option<StatedSize> {
    let words = words(title);
    let number = |word: &String| word.parse::<i64>().ok();
    let by_sides = words.windows(3).find_map(|three| {
        number(&three[0])?.checked_mul(number(&three[2]).filter(|_| three[1] == "x")?)
    });
    let by_count = words.windows(2).find_map(counted_size);
    let value = named_size(title).or(by_count).or(by_sides);
    let is_side = words
        .windows(2)
        .any(|two| number(&two[1]).is_some() && (names_a_side(&two[0]) || two[0] == "size"));
    (value.is_some() || is_side).then(|| StatedSize { name: title.into(), value, at })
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

fn matrix_or_pairs(at: usize) -> Error {
    let remedy =
        phrase!["add ", Setting::Format.set_to("matrix"), " or ", Setting::Format.set_to("jumps")];
    Error::new(Code::Ambiguous, "this could be a 2x2 matrix or two jumps", remedy).at(at)
}
