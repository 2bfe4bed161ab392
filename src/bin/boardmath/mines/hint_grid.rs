//! The part of the grid that a hint is about, with its clues and cells marked.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use boardmath::mines::{Cell, Hint, Position, Tile};
use clap::builder::styling::Style;

use super::odds_table::{AXIS, MINE, OPEN, SAFE};

/// A larger part is cut down to the rows and columns nearest to the hint's cell.
const MOST_ROWS: usize = 30;
const MOST_COLUMNS: usize = 40;

/// What a cell is to the hint, in the order of the key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Clue,
    Safe,
    Mine,
    UnflaggedMine,
    WouldBeSafe,
    WouldBeMine,
    /// A flag beside one of the clues that the hint does not take for a mine.
    IgnoredFlag,
}

impl Mark {
    fn key(self) -> &'static str {
        match self {
            Self::Clue => "( ) a clue used",
            Self::Safe => "S safe",
            Self::Mine => "M a mine",
            Self::UnflaggedMine => "* a known mine",
            Self::WouldBeSafe => "s would be safe",
            Self::WouldBeMine => "m would be a mine",
            Self::IgnoredFlag => "f a flag not relied on",
        }
    }
}

/// The grid with row and column numbers, and its key.
pub(super) fn render(position: &Position, hint: &Hint, cell: Cell, has_colour: bool) -> String {
    let marks = marks(position, hint);
    let marked = || marks.keys().chain([&cell]);
    let rows = span(marked().map(|cell| cell.row), cell.row, position.height(), MOST_ROWS);
    let columns =
        span(marked().map(|cell| cell.column), cell.column, position.width(), MOST_COLUMNS);
    let margin = (rows.end() + 1).to_string().len() + 1;
    let width = (columns.end() + 1).to_string().len().max(2) + 1;
    let styled = |text: String, style: Style| {
        let style = if has_colour { style } else { Style::new() };
        format!("{style}{text}{style:#}")
    };

    // A label is a symbol between two marks, and a column's number ends above the symbol.
    let numbers: String =
        columns.clone().map(|column| format!("{:>1$} ", column + 1, width - 1)).collect();
    let mut lines = vec![styled(format!("{:margin$} {}", "", numbers.trim_end()), AXIS)];
    let mut shown = Vec::new();
    for row in rows {
        let mut line = styled(format!("{:>1$}: ", row + 1, margin - 1), AXIS);
        for here in columns.clone().map(|column| Cell::new(row, column)) {
            let mark = marks.get(&here).copied();
            let (symbol, style) = symbol(position.tile(here), mark);
            let label = match mark {
                _ if here == cell => format!("[{symbol}]"),
                Some(Mark::Clue) => format!("({symbol})"),
                _ => format!(" {symbol} "),
            };
            line += &styled(format!("{label:>width$}"), style);
            shown.extend(mark);
        }
        lines.push(line.trim_end().into());
    }
    shown.sort_unstable();
    shown.dedup();
    if !shown.is_empty() {
        let key: Vec<&str> = shown.into_iter().map(Mark::key).collect();
        lines.push(styled(format!("Key: {}.", key.join(", ")), AXIS));
    }
    lines.join("\n")
}

fn marks(position: &Position, hint: &Hint) -> HashMap<Cell, Mark> {
    let is_flag = |cell: Cell| position.tile(cell) == Some(Tile::Flag);
    let mut marks = HashMap::new();
    for &clue in hint.steps.iter().flat_map(|step| &step.clues) {
        marks.insert(clue, Mark::Clue);
        for row in clue.row.saturating_sub(1)..=clue.row + 1 {
            let around = (clue.column.saturating_sub(1)..=clue.column + 1)
                .map(|column| Cell::new(row, column));
            let ignored =
                around.filter(|&cell| is_flag(cell) && hint.given.binary_search(&cell).is_err());
            marks.extend(ignored.map(|cell| (cell, Mark::IgnoredFlag)));
        }
    }
    let unflagged = hint.given.iter().filter(|&&cell| !is_flag(cell));
    marks.extend(unflagged.map(|&cell| (cell, Mark::UnflaggedMine)));
    for inner in hint.steps.iter().flat_map(|step| &step.steps) {
        marks.extend(inner.safe.iter().map(|&cell| (cell, Mark::WouldBeSafe)));
        marks.extend(inner.mined.iter().map(|&cell| (cell, Mark::WouldBeMine)));
    }
    for step in &hint.steps {
        marks.extend(step.safe.iter().map(|&cell| (cell, Mark::Safe)));
        marks.extend(step.mined.iter().map(|&cell| (cell, Mark::Mine)));
    }
    marks
}

/// The rows or columns from the first of `places` to the last, and one more on each side.
fn span(
    places: impl Iterator<Item = usize>,
    centre: usize,
    size: usize,
    most: usize,
) -> RangeInclusive<usize> {
    let (first, last) =
        places.fold((centre, centre), |(first, last), at| (first.min(at), last.max(at)));
    let first = first.saturating_sub(1);
    let last = (last + 1).min(size - 1);
    let start = centre.saturating_sub(most / 2).min((last + 1).saturating_sub(most)).max(first);
    start..=last.min(start + most - 1)
}

fn symbol(tile: Option<Tile>, mark: Option<Mark>) -> (char, Style) {
    match (tile, mark) {
        (Some(Tile::Clue(mines)), Some(_)) => (char::from(b'0' + mines), OPEN.bold()),
        (Some(Tile::Clue(mines)), None) => (char::from(b'0' + mines), AXIS),
        (Some(Tile::Safe), _) | (_, Some(Mark::Safe)) => ('S', SAFE),
        (_, Some(Mark::Mine)) => ('M', MINE),
        (Some(Tile::Mine), _) | (_, Some(Mark::UnflaggedMine)) => ('*', MINE),
        (_, Some(Mark::WouldBeSafe)) => ('s', OPEN),
        (_, Some(Mark::WouldBeMine)) => ('m', OPEN),
        (_, Some(Mark::IgnoredFlag)) => ('f', Style::new()),
        (Some(Tile::Flag), _) => ('F', Style::new()),
        _ => ('?', Style::new()),
    }
}
