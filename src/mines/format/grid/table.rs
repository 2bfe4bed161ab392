//! The cells of a line that is part of a table: ruled with bars, boxed, or split into numbers.

use std::ops::Range;

use super::row::RowReader;
use super::symbols::Symbols;
use crate::message::Result;
use crate::text::{Location, split_cells, whole_number};

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// Whether `line` is only a table's strokes, as `+---+---+` is. `-----` may still be a row.
pub(super) fn is_ruling(line: &str) -> bool {
    let is_stroke = |c| !is_bar(c) && matches!(c, '-' | '+' | '=' | '_' | '~' | ':' | '─'..='╿');
    line.chars().all(|c| is_stroke(c) || is_bar(c) || " \t".contains(c))
        && line.split(|c| !is_stroke(c)).any(|strokes| strokes.chars().count() > 1)
}

/// Reads `span` of `line`, which starts `at`, as one row.
pub(super) fn read_row<'a>(
    line: &str,
    span: Range<usize>,
    at: Location,
    symbols: &'a Symbols,
) -> Result<RowReader<'a>> {
    let is_bar = |c| is_bar(c) && symbols.code_of(c).is_none();
    let has_bars = line[span.clone()].contains(is_bar);
    let span = without_frame(line, span, is_bar);
    let text = &line[span.clone()];
    let mut row = RowReader::new(symbols, text, at.after(&line[..span.start]));
    row.has_bars = has_bars;
    row.is_off_centre = has_bars
        && !text.contains(is_bar)
        && text.trim_end().len() != text.trim_start().len()
        && line[span.end..].starts_with(is_bar);
    let cells: Vec<&str> = if is_boxed(text) {
        text.split(['[', ']']).skip(1).step_by(2).collect()
    } else if text.contains(is_bar) {
        text.split(is_bar).collect()
    } else if has_numbers(text) {
        split_cells(text).map(|(_, cell)| cell).filter(|cell| !cell.is_empty()).collect()
    } else {
        row.take(line, span)?;
        return Ok(row);
    };
    for cell in cells {
        let offset = cell.trim_start().as_ptr().addr() - line.as_ptr().addr();
        row.at = at.after(&line[..offset]);
        row.take_cell(cell.trim(), line, offset)?;
    }
    Ok(row)
}

/// Whether the cells of `text` are not simply its characters.
pub(super) fn is_table_row(text: &str) -> bool {
    let is_literal = text.contains(['[', '{']);
    is_boxed(text) || (!is_literal && (text.contains(is_bar) || has_numbers(text)))
}

fn without_frame(line: &str, span: Range<usize>, is_bar: impl Fn(char) -> bool) -> Range<usize> {
    let text = &line[span.clone()];
    let after_left = text.trim_start().strip_prefix(&is_bar).unwrap_or(text);
    let inside = after_left.trim_end().strip_suffix(&is_bar).unwrap_or(after_left);
    let start = span.end - after_left.len();
    start..start + inside.len()
}

/// As `[?][1][ ]` is.
fn is_boxed(text: &str) -> bool {
    let is_box = |piece: &str| {
        let inside = piece.trim_start().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        inside.is_some_and(|cell| cell.trim().chars().count() <= 1)
    };
    text.matches(']').nth(1).is_some() && text.trim_end().split_inclusive(']').all(is_box)
}

/// Whether the cells are split, and some are numbers written as `-1`, `2.0` or `2.00E+00`.
fn has_numbers(text: &str) -> bool {
    if !text.contains(['-', '.', 'e', 'E']) {
        return false;
    }
    let is_number = |cell: &str| {
        cell.contains(['-', '.', 'e', 'E'])
            && whole_number(cell).is_some_and(|value| (-1..=8).contains(&value))
    };
    let cells = || split_cells(text.trim_end_matches([',', ';', '\t', ' '])).map(|(_, cell)| cell);
    cells().nth(1).is_some()
        && cells().any(is_number)
        && cells().all(|cell| is_number(cell) || cell.chars().count() == 1)
}
