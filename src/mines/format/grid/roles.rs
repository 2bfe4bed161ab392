//! Settling whether a line of numbers or of dashes is a row, by the rows around it.

use super::block::{Block, Boundary};
use super::items::Item;
use super::meanings::{Meanings, may_have_layout};
use super::statement::{self, Form, Statement};
use super::symbols::{Symbols, unsettled};
use crate::message::Result;

/// How many items are searched for the rows that a line belongs to.
const NEARBY: usize = 8;

/// `items` with no dashes, and no statement that is also a row.
pub(super) fn settle(mut items: Vec<Item>, symbols: &Symbols) -> Result<Vec<Item>> {
    // Lines are settled from the last up, so the last of these is the nearest.
    let mut below: Vec<Item> = Vec::with_capacity(items.len());
    while let Some(item) = items.pop() {
        let settled = match item {
            Item::Statement(statement, Some(row)) => {
                let is_row = match statement.form {
                    Form::Header => header_is_row(&statement, &row, &below, symbols),
                    _ => numbers_are_row(&statement, &row, &items, &below, symbols)?,
                };
                if is_row { Item::Rows(row) } else { Item::Statement(statement, None) }
            }
            Item::Dashes(row) if dashes_are_row(&row, &items, &below) => Item::Rows(row),
            Item::Dashes(ruling) => {
                // A ruling without bars may as well stand between two grids.
                if let Some(Item::Rows(rows)) = below.last_mut()
                    && !(ruling.has_bars || rows.has_bars)
                    && rows.boundary == Boundary::LineBreak
                {
                    rows.boundary = Boundary::Gap;
                }
                continue;
            }
            other => other,
        };
        below.push(settled);
    }
    below.reverse();
    Ok(below)
}

fn as_rows(item: &Item) -> Option<&Block> {
    if let Item::Rows(rows) | Item::Statement(_, Some(rows)) = item { Some(rows) } else { None }
}

/// A line such as `1x2x1` is a header wherever the rows under it fit.
fn header_is_row(header: &Statement, row: &Block, below: &[Item], symbols: &Symbols) -> bool {
    let is_view = |item: &&Item| matches!(item, Item::Statement(line, _) if line.view.is_some());
    let mut rows = below.iter().rev().skip_while(is_view).map_while(as_rows).peekable();
    let Some(&next) = rows.peek() else { return !symbols.is_layout() };
    let height = || rows.take(NEARBY * NEARBY).map(|rows| rows.height).sum();
    next.width == row.width && !(header.width == Some(row.width) && header.height == Some(height()))
}

fn numbers_are_row(
    statement: &Statement,
    row: &Block,
    above: &[Item],
    below: &[Item],
    symbols: &Symbols,
) -> Result<bool> {
    let mut after_statements = below.iter().rev().take(NEARBY).skip_while(is_statement);
    let next = match below.last() {
        Some(Item::Rows(next)) if next.boundary != Boundary::Whole => next,
        Some(Item::Statement(next, _)) if next.form == Form::Header => {
            return Ok(ends_grid(row, above));
        }
        _ if after_statements.next().and_then(as_rows).is_some() => return Ok(false),
        _ => return Ok(ends_grid(row, above)),
    };
    if next.width != row.width || !statement.has_two_sides() || next.height > NEARBY as u64 {
        return Ok(next.width == row.width);
    }
    // A side that is also a clue is at most 8, so a few items hold all the rows that could fit.
    let mut sized = (**next).clone();
    let more = below.iter().rev().skip(1).take(NEARBY).map_while(as_rows);
    for rows in more.take_while(|rows| rows.width == row.width && rows.height <= NEARBY as u64) {
        sized.append(rows.clone(), symbols)?;
    }
    let has_other_cover = row.usage.find(unsettled::CROSS).is_some() && sized.usage.has_covered;
    let doubt = statement.refuse("could be the size or a row");
    match (statement.fits(&sized), is_like_above(row, above)) {
        (false, _) => return Ok(true),
        _ if has_other_cover || (row.is_split && !next.is_split) => return Ok(false),
        // Nobody states the size of two cells.
        _ if sized.width * sized.height == 2 => return Ok(true),
        (_, true) if row.boundary == Boundary::LineBreak || next.boundary == Boundary::Gap => {
            return Ok(true);
        }
        (_, true) => return Err(doubt),
        (_, false) => {}
    }
    let mut taller = row.clone();
    taller.append(sized.clone(), symbols)?;
    statement::apply(std::slice::from_ref(statement), &mut sized, symbols.options.total)?;
    let loosest = Meanings::ALL_COVERED;
    match [&taller, &sized].map(|grid| may_have_layout(grid, loosest, symbols)) {
        [true, false] => Ok(true),
        [false, _] => Ok(false),
        [true, true] => Err(doubt),
    }
}

fn is_statement(item: &&Item) -> bool {
    matches!(item, Item::Statement(..))
}

/// Whether numbers with no grid under them are a row. Else they speak of the grid above.
fn ends_grid(row: &Block, above: &[Item]) -> bool {
    let mut nearby = above.iter().rev().take(NEARBY);
    is_like_above(row, above) || nearby.find(|item| !is_statement(item)).and_then(as_rows).is_none()
}

fn is_like_above(row: &Block, above: &[Item]) -> bool {
    above.last().and_then(as_rows).is_some_and(|last| last.width == row.width)
}

/// Dashes are a row if they are as wide as the nearest rows, if they are written as those write that symbol,
/// or if there are no other rows.
fn dashes_are_row(dashes: &Block, above: &[Item], below: &[Item]) -> bool {
    let is_dashes = |item: &&Item| matches!(item, Item::Dashes(_));
    let nearest = [above, below].map(|items| {
        items.iter().rev().take(NEARBY * NEARBY).find(|item| !is_dashes(item)).and_then(as_rows)
    });
    let symbol = |rows: &Block| rows.usage.find(unsettled::OTHER).map(|other| other.symbol);
    let is_like = |rows: &&Block| {
        rows.width == dashes.width
            || (symbol(rows) == symbol(dashes)
                && rows.is_split == dashes.is_split
                && rows.has_bars == dashes.has_bars)
    };
    let has_rows =
        |items: &[Item]| items.iter().rev().take(NEARBY).any(|item| matches!(item, Item::Rows(_)));
    nearest.iter().flatten().any(is_like) || !(has_rows(above) || has_rows(below))
}
