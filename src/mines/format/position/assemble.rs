//! Grouping headers and rows into positions.

use std::collections::VecDeque;

use super::ReadOptions;
use super::lines::Item;
use super::outline::Header;
use super::row::{Block, Cells};
use crate::message::english::counted;
use crate::message::{Code, Error, Note, Place, Result};
use crate::mines::model::Position;
use crate::mines::solve::{Countable, Kept};

pub(super) fn positions(
    items: Vec<Item>,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Vec<Countable>> {
    let mut items = VecDeque::from(items);
    let mut positions = Vec::new();
    let mut replaced_a_total = false;
    while let Some(item) = items.pop_front() {
        let (block, stated_total) = match item {
            Item::Grid(block) => (block, None),
            Item::Rows(block) => (extend(block, &mut items, options)?, None),
            Item::Header(header, as_row) => match (fit(header, &items, 0, options), as_row) {
                (Ok(count), _) => (join(items.drain(..count))?, Some(header.mines)),
                // If it is no row either, it was most likely meant for a header.
                (Err(misfit), Some(row)) => {
                    (extend(row, &mut items, options).map_err(|_| misfit)?, None)
                }
                (Err(misfit), None) => return Err(misfit),
            },
        };
        block.usage.check()?;
        let total = options.total.or(stated_total);
        replaced_a_total |= stated_total.is_some() && stated_total != total;
        positions.push(Countable(match block.cells {
            Cells::Kept(codes) => {
                Kept::Whole(Position::from_codes(block.width as usize, codes, total))
            }
            Cells::Counted(line) => Kept::Summary { line, total },
        }));
    }
    notes.extend(
        replaced_a_total
            .then(|| Note::new(Code::Skipped, "used --mines in place of a header's total")),
    );
    Ok(positions)
}

impl Item {
    fn as_rows(&self) -> Option<&Block> {
        match self {
            Self::Rows(block) | Self::Grid(block) | Self::Header(_, Some(block)) => Some(block),
            Self::Header(_, None) => None,
        }
    }

    fn into_rows(self) -> Option<Block> {
        match self {
            Self::Rows(block) | Self::Grid(block) | Self::Header(_, Some(block)) => Some(block),
            Self::Header(_, None) => None,
        }
    }
}

/// How many of `items`, from `first` on, are the rows that `header` promises.
fn fit(
    header: Header,
    items: &VecDeque<Item>,
    first: usize,
    options: &ReadOptions,
) -> Result<usize> {
    let Header { line, width, height, .. } = header;
    let misfit = |found: String, (at_line, column)| {
        let problem = format!(
            "the header on line {line} promises {} of {}, but {found}",
            counted(height, "row"),
            counted(width, "cell")
        );
        let remedy = "a header is width x height x mines; correct it or the rows, and check whether the input was cut off";
        Error::new(Code::BadSyntax, problem, remedy).placed(Place::new(at_line, column, "", ""))
    };
    if options.lines && height != 1 {
        return Err(misfit("--lines makes each row a field of its own".into(), (line, 1))
            .with_remedy("leave out --lines or the header"));
    }
    let (mut rows, mut count) = (0, 0);
    for item in items.range(first..) {
        let is_more_of_the_grid = matches!(item, Item::Rows(_)) && !options.lines;
        let is_other_header =
            |block: &Block| matches!(item, Item::Header(..)) && block.width != width;
        let Some(block) = item
            .as_rows()
            .filter(|&block| (rows < height || is_more_of_the_grid) && !is_other_header(block))
        else {
            break;
        };
        if block.width != width {
            return Err(misfit(format!("this row has {}", block.width), block.at));
        }
        (rows, count) = (rows + block.height, count + 1);
    }
    if rows == height && count > 0 {
        Ok(count)
    } else {
        Err(misfit(
            format!(
                "{} under it",
                match rows {
                    1 => "1 row stands".into(),
                    _ => format!("{rows} rows stand"),
                }
            ),
            (line, 1),
        ))
    }
}

fn join(items: impl Iterator<Item = Item>) -> Result<Block> {
    let mut blocks = items.filter_map(Item::into_rows);
    let mut grid = blocks.next().expect("a header that fits has rows");
    blocks.try_for_each(|block| grid.append(block))?;
    Ok(grid)
}

/// `grid`, with the rows that follow it up to the next header.
fn extend(mut grid: Block, items: &mut VecDeque<Item>, options: &ReadOptions) -> Result<Block> {
    let continues = |items: &VecDeque<Item>| match items.front() {
        Some(Item::Rows(_)) => true,
        Some(&Item::Header(header, Some(_))) => fit(header, items, 1, options).is_err(),
        _ => false,
    };
    while !options.lines && continues(items) {
        let Some(block) = items.pop_front().and_then(Item::into_rows) else { break };
        if block.width != grid.width {
            return Err(ragged(&block, &grid).placed(Place::new(block.at.0, block.at.1, "", "")));
        }
        grid.append(block)?;
    }
    Ok(grid)
}

pub(super) fn ragged(row: &Block, above: &Block) -> Error {
    let problem = format!(
        "the rows are ragged: this one has {}, but the one above has {}",
        counted(row.width, "cell"),
        above.width
    );
    Error::new(
        Code::BadShape,
        problem,
        "give every row the same length, or add --lines if each line is a field of its own",
    )
}
