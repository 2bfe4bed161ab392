//! Grouping headers, statements and rows into grids.

use std::collections::VecDeque;

use super::block::{Block, SAME_LENGTH};
use super::encoded::{Encoded, Encoding};
use super::header::Header;
use super::items::Item;
use super::statement::Statement;
use super::symbols::{Purpose, Sign, layout_not_position};
use crate::message::english::counted;
use crate::message::{Code, Error, Note, Result, Setting, phrase};
use crate::mines::format::options::ReadOptions;
use crate::text::Location;

pub(crate) enum Entry {
    Grid(Box<Block>),
    Encoded(Encoded),
}

pub(super) fn assemble(
    items: Vec<Item>,
    options: &ReadOptions,
    purpose: Purpose,
    notes: &mut Vec<Note>,
) -> Result<Vec<Entry>> {
    let mut assembler =
        Assembler { items: items.into(), options, purpose, first_gap: None, splits_a_grid: false };
    let has_total = options.total.is_some();
    let mut entries = Vec::new();
    let mut above: Vec<Statement> = Vec::new();
    // Where nothing was said above a grid, what is said next is about that grid.
    let mut takes_statements_below = false;
    while let Some(item) = assembler.items.pop_front() {
        let mut grid = match item {
            Item::Encoded(line)
                if purpose != Purpose::Layout && line.encoding != Encoding::JsMinesweeper =>
            {
                return Err(line.at.blame(layout_not_position()));
            }
            Item::Encoded(line) => {
                entries.push(Entry::Encoded(line));
                continue;
            }
            Item::Whole(grid) => grid,
            Item::Rows(rows) => assembler.join(rows)?,
            Item::Header(header, as_row) => assembler.take_headed(header, as_row)?,
            Item::Statement(statement, Some(row))
                if assembler.is_row(&statement, &row, 0, entries.is_empty()) =>
            {
                let grid = assembler.join(row)?;
                if statement.has_size(grid.width, grid.height - 1) {
                    let remark = format!(
                        "took line {} for a row; if it gives the size, write it as WxHxM",
                        grid.at.line
                    );
                    notes.push(Note::warning(Code::Assumed, remark));
                }
                grid
            }
            Item::Statement(statement, _) => {
                match entries.last_mut() {
                    Some(Entry::Grid(grid)) if takes_statements_below => {
                        notes.extend(statement.apply(grid, has_total)?)
                    }
                    _ => above.push(*statement),
                }
                continue;
            }
        };
        takes_statements_below = above.is_empty() && grid.total.is_none();
        for statement in above.drain(..) {
            notes.extend(statement.apply(&mut grid, has_total)?);
        }
        grid.usage.check(purpose)?;
        entries.push(Entry::Grid(grid));
    }
    for statement in above {
        match entries.last_mut() {
            Some(Entry::Grid(grid)) => notes.extend(statement.apply(grid, has_total)?),
            Some(Entry::Encoded(_)) => notes.push(statement.skipped()),
            None => return Err(statement.without_a_grid()),
        }
    }
    notes.extend(assembler.note_on_gaps());
    Ok(entries)
}

struct Assembler<'a> {
    items: VecDeque<Item>,
    options: &'a ReadOptions,
    purpose: Purpose,
    /// The first row that has a gap between it and the rows above.
    first_gap: Option<u64>,
    /// Whether a gap stands between layouts that look more like two parts of one.
    splits_a_grid: bool,
}

impl Item {
    fn as_rows(&self) -> Option<&Block> {
        match self {
            Self::Rows(block) | Self::Whole(block) => Some(block),
            Self::Header(_, row) | Self::Statement(_, row) => row.as_deref(),
            Self::Encoded(_) => None,
        }
    }
}

impl Assembler<'_> {
    fn pop_rows(&mut self) -> Box<Block> {
        match self.items.pop_front() {
            Some(
                Item::Rows(block)
                | Item::Whole(block)
                | Item::Header(_, Some(block))
                | Item::Statement(_, Some(block)),
            ) => block,
            _ => unreachable!("only items that were seen to be rows are taken"),
        }
    }

    /// Whether bare numbers before the item at `next` are a row. `is_alone` is the answer where no
    /// rows follow.
    fn is_row(&self, statement: &Statement, row: &Block, next: usize, is_alone: bool) -> bool {
        match self.items.get(next) {
            Some(Item::Rows(below) | Item::Statement(_, Some(below))) => {
                // `3x2` has a cell that no grid with another covered symbol has.
                let is_unlike = (row.is_split && !below.is_split)
                    || (row.usage.has(Sign::Cross) && below.usage.has_covered());
                let sizes_them = is_unlike && statement.has_size(below.width, below.height);
                below.width == row.width && !sizes_them
            }
            Some(Item::Whole(_)) => false,
            _ => {
                is_alone
                    || matches!(self.items.get(next), Some(Item::Header(..)))
                    || self.purpose == Purpose::Layout
            }
        }
    }

    /// `grid`, with the rows that follow it up to the next header.
    fn join(&mut self, mut grid: Box<Block>) -> Result<Box<Block>> {
        while !self.options.lines {
            let rows = match self.items.front() {
                Some(Item::Rows(rows)) => rows,
                Some(Item::Header(header, Some(row))) if self.count_rows(*header, 1).is_err() => {
                    row
                }
                Some(Item::Statement(statement, Some(row)))
                    if row.width == grid.width || self.is_row(statement, row, 1, false) =>
                {
                    row
                }
                _ => break,
            };
            if rows.follows_gap {
                self.first_gap.get_or_insert(rows.at.line);
            }
            let remedy = match self.purpose {
                Purpose::Layout if rows.follows_gap => {
                    self.splits_a_grid |= rows.width == grid.width && rows.height != grid.height;
                    break;
                }
                Purpose::Layout => phrase![SAME_LENGTH, ", and put a blank line between layouts"],
                _ if rows.follows_gap => {
                    phrase![SAME_LENGTH, ", or start each position with a header WxHxM"]
                }
                _ => phrase![
                    SAME_LENGTH,
                    ", or add ",
                    Setting::Lines,
                    " if each line is a field of its own"
                ],
            };
            grid.append(*self.pop_rows(), remedy)?;
        }
        Ok(grid)
    }

    fn note_on_gaps(&self) -> Option<Note> {
        let line = self.first_gap?;
        Some(match self.purpose {
            Purpose::Layout if self.splits_a_grid => {
                let remark = format!(
                    "started a new layout after each gap, as above line {line}; if the rows are one layout, remove the gaps"
                );
                Note::warning(Code::Assumed, remark)
            }
            Purpose::Layout => Note::new(
                Code::Assumed,
                format!("started a new layout after the gap above line {line}"),
            ),
            _ => {
                let remark = format!(
                    "joined the rows around the gap above line {line} into one grid; if they are separate positions, start each with a header WxHxM, or add "
                );
                Note::warning(Code::Assumed, phrase![remark, Setting::Lines, " for single rows"])
            }
        })
    }

    fn take_headed(&mut self, header: Header, as_row: Option<Box<Block>>) -> Result<Box<Block>> {
        let count = match (self.count_rows(header, 0), as_row) {
            (Ok(count), _) => count,
            // If it is no row either, it was most likely meant for a header.
            (Err(misfit), Some(row)) if self.purpose != Purpose::Layout => {
                return self.join(row).map_err(|_| misfit);
            }
            (Err(misfit), _) => return Err(misfit),
        };
        let mut grid = self.pop_rows();
        for _ in 1..count {
            grid.append(*self.pop_rows(), SAME_LENGTH)?;
        }
        grid.total = Some(header.mines);
        grid.at = header.at;
        Ok(grid)
    }

    /// How many items, from `first` on, are the rows that `header` promises.
    fn count_rows(&self, header: Header, first: usize) -> Result<usize> {
        let Header { at, width, height, .. } = header;
        let misfit = |found: String, culprit: Location| {
            let (rows, cells) = (counted(height, "row"), counted(width, "cell"));
            let problem =
                format!("the header on line {} promises {rows} of {cells}, but {found}", at.line);
            let remedy = "a header is width x height x mines; correct it or the rows, and check whether the input was cut off";
            culprit.blame(Error::new(Code::BadShape, problem, remedy))
        };
        if self.options.lines && height != 1 {
            let remedy = phrase!["leave out ", Setting::Lines, " or the header"];
            return Err(misfit("each line is a field of its own".into(), at).with_remedy(remedy));
        }
        let (mut rows, mut count) = (0, 0);
        for item in self.items.range(first..) {
            let Some(block) = item.as_rows() else { break };
            let starts_another = match item {
                Item::Rows(_) => {
                    self.options.lines || (block.follows_gap && self.purpose == Purpose::Layout)
                }
                _ => true,
            };
            if (starts_another && rows >= height)
                || (matches!(item, Item::Header(..)) && block.width != width)
            {
                break;
            }
            if block.width != width {
                return Err(misfit(format!("this row has {}", block.width), block.at));
            }
            (rows, count) = (rows + block.height, count + 1);
        }
        if rows == height && count > 0 {
            return Ok(count);
        }
        Err(misfit(format!("it has {} under it", counted(rows, "row")), at))
    }
}
