//! Grouping the statements and rows of one example into grids.

use super::block::{Block, Boundary};
use super::encoded::{Encoded, Encoding};
use super::items::Item;
use super::meanings::{self, Meanings, may_have_layout};
use super::statement::{self, Form, Statement};
use super::symbols::{Symbols, layout_not_position};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::format::options::Grids;

pub(crate) enum Entry {
    Grid(Box<Block>),
    Encoded(Encoded),
}

/// Rows with nothing but gaps between them, and what is stated about them.
struct Group {
    statements: Vec<Statement>,
    /// Each but the first starts after a gap.
    parts: Vec<Block>,
    /// Where nothing was stated above a group, what is stated next is about that group.
    takes_statements_below: bool,
}

enum Member {
    Group(Group),
    Encoded(Encoded),
}

pub(super) fn assemble(items: Vec<Item>, symbols: &Symbols) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut first_stated = None;
    let mut lacks_total = false;
    for member in group(items, symbols)? {
        let group = match member {
            Member::Group(group) => group,
            Member::Encoded(line) => {
                entries.push(Entry::Encoded(line));
                continue;
            }
        };
        let Group { mut statements, parts, .. } = group;
        for grid in split_or_join(parts, &statements, symbols)? {
            let grid = finish(grid, &statements, symbols)?;
            lacks_total |= grid.total.is_none();
            entries.push(Entry::Grid(Box::new(grid)));
        }
        statements.retain(Statement::names_total);
        first_stated = first_stated.or(statements.pop());
    }
    match first_stated.filter(|_| lacks_total && symbols.options.total.is_none()) {
        Some(statement) => Err(statement.refuse("could be meant for one grid or for all")),
        None => Ok(entries),
    }
}

fn group(items: Vec<Item>, symbols: &Symbols) -> Result<Vec<Member>> {
    let mut members = Vec::new();
    let mut above: Vec<Statement> = Vec::new();
    let mut is_open = false;
    for item in items {
        let was_open = std::mem::take(&mut is_open);
        match (item, members.last_mut()) {
            (Item::Rows(rows), Some(Member::Group(group)))
                if was_open && group.takes(&rows, symbols) =>
            {
                is_open = true;
                match group.parts.last_mut() {
                    Some(last) if rows.boundary == Boundary::LineBreak => {
                        last.append(*rows, symbols)?
                    }
                    _ => group.parts.push(*rows),
                }
            }
            (Item::Rows(rows), _) => {
                is_open = rows.boundary != Boundary::Whole && !symbols.options.lines;
                let takes_statements_below = above.is_empty() && rows.total.is_none();
                let statements = std::mem::take(&mut above);
                members.push(Member::Group(Group {
                    statements,
                    parts: vec![*rows],
                    takes_statements_below,
                }));
            }
            (Item::Statement(statement, _), Some(Member::Group(group)))
                if statement.form != Form::Header
                    && above.is_empty()
                    && group.takes_statements_below =>
            {
                group.statements.push(*statement);
            }
            (Item::Statement(statement, _), _) => above.push(*statement),
            (Item::Encoded(line), _) => {
                if !symbols.is_layout() && line.encoding != Encoding::JsMinesweeper {
                    return Err(line.at.blame(layout_not_position()));
                }
                members.push(Member::Encoded(line));
            }
            _ => {}
        }
    }
    let header = above.iter().find(|statement| statement.form == Form::Header);
    match (members.last_mut(), header.or(above.first())) {
        (None, Some(statement)) => return Err(statement.without_a_grid()),
        (_, Some(header)) if header.form == Form::Header => return Err(header.without_a_grid()),
        (Some(Member::Group(group)), _) => group.statements.append(&mut above),
        _ => {}
    }
    Ok(members)
}

impl Group {
    /// Under a header, a layout ends at the first gap after its last row.
    fn takes(&self, rows: &Block, symbols: &Symbols) -> bool {
        let is_full = || {
            let promised = header(&self.statements).and_then(|header| header.height);
            promised.is_some_and(|height| {
                self.parts.iter().map(|part| part.height).sum::<u64>() >= height
            })
        };
        match rows.boundary {
            Boundary::Whole => false,
            Boundary::Gap => !(symbols.is_layout() && is_full()),
            _ => true,
        }
    }
}

fn header(statements: &[Statement]) -> Option<&Statement> {
    statements.iter().find(|statement| statement.form == Form::Header)
}

/// The grids that `parts` are: all one, or one each.
fn split_or_join(
    parts: Vec<Block>,
    statements: &[Statement],
    symbols: &Symbols,
) -> Result<Vec<Block>> {
    let grids = match symbols.options.grids {
        _ if parts.len() == 1 => Grids::Several,
        _ if header(statements).is_some() => Grids::One,
        Some(grids) => grids,
        None => only_reading(&parts, statements, symbols)?,
    };
    if grids == Grids::One { Ok(vec![join(parts, symbols)?]) } else { Ok(parts) }
}

/// For two parts or more.
fn only_reading(parts: &[Block], statements: &[Statement], symbols: &Symbols) -> Result<Grids> {
    let is_alike =
        |measure: fn(&Block) -> u64| parts.iter().all(|part| measure(part) == measure(&parts[0]));
    let are_single_rows = parts.iter().all(|part| part.height == 1);
    let is_double_spaced = are_single_rows && parts[1].boundary == Boundary::Gap;
    if !is_alike(|part| part.width) {
        return Ok(if is_double_spaced { Grids::One } else { Grids::Several });
    }
    if symbols.is_layout() {
        let remedy = "remove the blank lines, or put a title above each layout";
        return match is_alike(|part| part.height) {
            true => Ok(if are_single_rows { Grids::One } else { Grids::Several }),
            false => Err(one_or_several(&parts[1]).with_remedy(remedy)),
        };
    }
    let joined = join(parts.to_vec(), symbols);
    let could_be_one = joined.as_ref().is_ok_and(|grid| is_possible(grid, statements, symbols));
    if could_be_one && is_double_spaced {
        return Ok(Grids::One);
    }
    let could_be_several = parts.iter().all(|part| is_possible(part, statements, symbols));
    match (could_be_one, could_be_several) {
        (true, false) => return Ok(Grids::One),
        (false, true) if !is_double_spaced => return Ok(Grids::Several),
        (false, false) if is_double_spaced && parts.len() > 2 => return Ok(Grids::One),
        // A fault that both readings share is the better thing to report.
        (false, false) => drop(finish(joined?, statements, symbols)?),
        _ => {}
    }
    Err(one_or_several(&parts[1]))
}

fn join(parts: Vec<Block>, symbols: &Symbols) -> Result<Block> {
    let mut parts = parts.into_iter();
    let mut grid = parts.next().expect("a group has rows");
    parts.try_for_each(|part| grid.append(part, symbols))?;
    Ok(grid)
}

/// Whether `grid` fits `statements`, and has a layout under some meaning that its symbols can have.
fn is_possible(grid: &Block, statements: &[Statement], symbols: &Symbols) -> bool {
    match finish(grid.clone(), statements, symbols) {
        Ok(grid) => may_have_layout(&grid, Meanings::USUAL, symbols),
        Err(error) => error.is(Code::Ambiguous),
    }
}

fn finish(mut grid: Block, statements: &[Statement], symbols: &Symbols) -> Result<Block> {
    statement::apply(statements, &mut grid, symbols.options.total)?;
    grid.at = header(statements).map_or(grid.at, |header| header.at);
    meanings::settle(&mut grid, symbols)?;
    Ok(grid)
}

fn one_or_several(second: &Block) -> Error {
    let problem = "these rows could go on from those above, or start another grid";
    let [one, several] = [Grids::One, Grids::Several].map(|grids| Setting::Grids.set_to(grids));
    second.at.blame(Error::new(
        Code::Ambiguous,
        problem,
        phrase!["say which with ", one, " or ", several],
    ))
}
