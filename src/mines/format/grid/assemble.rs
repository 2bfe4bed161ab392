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
    first: Box<Block>,
    /// Each starts after a gap.
    later: Vec<Block>,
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
        let Group { mut statements, first, later, .. } = group;
        let (first, later) = split_or_join(first, later, &statements, symbols)?;
        if let Some(view) = statements.iter().find(|it| it.view.is_some() && !later.is_empty()) {
            return Err(view.misplaced("could be meant for one grid or for all"));
        }
        for mut grid in [first].into_iter().chain(later.into_iter().map(Box::new)) {
            finish(&mut grid, &statements, symbols)?;
            lacks_total |= grid.total.is_none();
            entries.push(Entry::Grid(grid));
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
    let mut members = Vec::with_capacity(items.len());
    let mut above: Vec<Statement> = Vec::new();
    let mut is_open = false;
    for item in items {
        let was_open = std::mem::take(&mut is_open);
        match (item, members.last_mut()) {
            (Item::Rows(rows), Some(Member::Group(group)))
                if was_open && group.takes(&rows, symbols) =>
            {
                is_open = true;
                if rows.boundary == Boundary::LineBreak {
                    group.later.last_mut().unwrap_or(&mut group.first).append(*rows, symbols)?;
                } else {
                    group.later.push(*rows);
                }
            }
            (Item::Rows(rows), last) => {
                if let Some(Member::Group(group)) = last
                    && group.takes_statements_below
                    && let Some(view) = group.statements.iter().find(|it| it.view.is_some())
                {
                    return Err(
                        view.misplaced("could be meant for the grid above or the one below")
                    );
                }
                is_open = rows.boundary != Boundary::Whole && !symbols.options.lines;
                let takes_statements_below = above.is_empty() && rows.total.is_none();
                let statements = std::mem::take(&mut above);
                members.push(Member::Group(Group {
                    statements,
                    first: rows,
                    later: Vec::new(),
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
                self.first.height + self.later.iter().map(|part| part.height).sum::<u64>() >= height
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

/// The grids that the parts of a group are: all one, or one each.
fn split_or_join(
    first: Box<Block>,
    later: Vec<Block>,
    statements: &[Statement],
    symbols: &Symbols,
) -> Result<(Box<Block>, Vec<Block>)> {
    let grids = match symbols.options.grids {
        _ if later.is_empty() || header(statements).is_some() => Grids::One,
        Some(grids) => grids,
        None => only_reading(&first, &later, statements, symbols)?,
    };
    if grids == Grids::One {
        Ok((join(first, later, symbols)?, Vec::new()))
    } else {
        Ok((first, later))
    }
}

/// `later` is not empty.
fn only_reading(
    first: &Block,
    later: &[Block],
    statements: &[Statement],
    symbols: &Symbols,
) -> Result<Grids> {
    let is_alike =
        |measure: fn(&Block) -> u64| later.iter().all(|part| measure(part) == measure(first));
    let are_single_rows = first.height == 1 && is_alike(|part| part.height);
    let is_double_spaced = are_single_rows && later[0].boundary == Boundary::Gap;
    if !is_alike(|part| part.width) {
        return Ok(if is_double_spaced { Grids::One } else { Grids::Several });
    }
    if symbols.is_layout() {
        let remedy = "remove the blank lines, or put a title above each layout";
        return match is_alike(|part| part.height) {
            true => Ok(if are_single_rows { Grids::One } else { Grids::Several }),
            false => Err(one_or_several(&later[0]).with_remedy(remedy)),
        };
    }
    let joined = join(Box::new(first.clone()), later.to_vec(), symbols);
    let could_be_one = joined.as_ref().is_ok_and(|grid| is_possible(grid, statements, symbols));
    if could_be_one && is_double_spaced {
        return Ok(Grids::One);
    }
    let could_be_several =
        [first].into_iter().chain(later).all(|part| is_possible(part, statements, symbols));
    match (could_be_one, could_be_several) {
        (true, false) => return Ok(Grids::One),
        (false, true) if !is_double_spaced => return Ok(Grids::Several),
        (false, false) if is_double_spaced && later.len() > 1 => return Ok(Grids::One),
        // A fault that both readings share is the better thing to report.
        (false, false) => finish(&mut *joined?, statements, symbols)?,
        _ => {}
    }
    Err(one_or_several(&later[0]))
}

fn join(mut grid: Box<Block>, later: Vec<Block>, symbols: &Symbols) -> Result<Box<Block>> {
    later.into_iter().try_for_each(|part| grid.append(part, symbols))?;
    Ok(grid)
}

/// Whether `grid` fits `statements`, and has a layout under some meaning that its symbols can have.
fn is_possible(grid: &Block, statements: &[Statement], symbols: &Symbols) -> bool {
    let mut grid = grid.clone();
    match finish(&mut grid, statements, symbols) {
        Ok(()) => may_have_layout(&grid, Meanings::USUAL, symbols),
        Err(error) => error.is(Code::Ambiguous),
    }
}

fn finish(grid: &mut Block, statements: &[Statement], symbols: &Symbols) -> Result<()> {
    statement::apply(statements, grid, symbols.options.total)?;
    grid.at = header(statements).map_or(grid.at, |header| header.at);
    meanings::settle(grid, symbols)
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
