//! Minesweeper layouts, and positions that show part of one.

use std::fmt;
use std::ops::RangeInclusive;

use boardmath::mines::{Action, Cell, Layout, Move, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::draw;
use crate::helpers::oracle::mines::{cell_at, clue_symbol, layouts, position};

/// A position in the oracle's symbols, with the mines that it was made from.
#[derive(Clone)]
pub(crate) struct PlainPosition {
    pub(crate) width: usize,
    pub(crate) symbols: Vec<u8>,
    pub(crate) total: Option<u64>,
    pub(crate) mines: Vec<bool>,
}

impl PlainPosition {
    /// The true total, and the clue of each safe cell that `is_open`.
    fn showing(width: usize, mines: Vec<bool>, is_open: impl Fn(usize) -> bool) -> Self {
        let mut symbols = vec![b'?'; mines.len()];
        for (index, symbol) in symbols.iter_mut().enumerate() {
            if !mines[index] && is_open(index) {
                *symbol = clue_symbol(index, width, &mines);
            }
        }
        let total = mines.iter().filter(|&&is_mine| is_mine).count() as u64;
        Self { width, symbols, total: Some(total), mines }
    }

    pub(crate) fn build(&self) -> Position {
        position(&self.symbols, self.width, self.total)
    }

    /// Every layout that fits, as a mask of its mines.
    pub(crate) fn layouts(&self) -> Vec<u64> {
        layouts(&self.symbols, self.width, self.total)
    }

    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    pub(crate) fn covered_cells(&self) -> usize {
        self.symbols.iter().filter(|symbol| b"?F".contains(symbol)).count()
    }

    /// The symbols with every clue but `kept` made a safe cell that says nothing.
    pub(crate) fn with_only_clues(&self, kept: &[Cell]) -> Vec<u8> {
        let mut symbols = self.symbols.clone();
        for (index, symbol) in symbols.iter_mut().enumerate() {
            if symbol.is_ascii_digit() && !kept.contains(&cell_at(index, self.width)) {
                *symbol = b's';
            }
        }
        symbols
    }
}

impl fmt::Debug for PlainPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = self.symbols.chunks(self.width).map(String::from_utf8_lossy).collect();
        write!(f, "{} with a total of {:?}", rows.join("/"), self.total)
    }
}

/// A width, and the cells of a grid of that width in reading order.
fn grid<S: Strategy<Value: Clone>>(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
    cell: S,
) -> impl Strategy<Value = (usize, Vec<S::Value>)> {
    let widest = *widths.end();
    let cells = vec(cell, widest * heights.end());
    (widths, heights, cells).prop_map(move |(width, height, cells)| {
        let rows = cells.chunks(widest).take(height);
        (width, rows.flat_map(|row| &row[..width]).cloned().collect())
    })
}

/// A layout in which each cell but the top left is a mine with a chance of `mined` percent.
pub(crate) fn layout(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
    mined: u8,
) -> impl Strategy<Value = Layout> {
    grid(widths, heights, draw()).prop_map(move |(width, draws)| {
        let mines = (1..draws.len()).filter(|&index| draws[index].wins(mined));
        Layout::new(width, draws.len() / width, mines.map(|index| cell_at(index, width))).unwrap()
    })
}

/// A small layout, and moves to try on it. Many of them will do nothing.
pub(crate) fn layout_and_moves() -> impl Strategy<Value = (Layout, Vec<Move>)> {
    // A careful player opens no mine and flags nothing else, so that games get past their start.
    let draws = vec((select(Action::ALL), any::<Index>(), draw()), 0..40);
    (layout(1..=5, 1..=3, 25), draws).prop_map(|(layout, draws)| {
        let mut moves = Vec::new();
        for (action, place, is_careless) in draws {
            let cell = cell_at(place.index(layout.width() * layout.height()), layout.width());
            if layout.is_mine(cell) == (action == Action::Flag) || is_careless.wins(25) {
                moves.push(Move::new(action, cell));
            }
        }
        (layout, moves)
    })
}

/// A position with its true total. About `mined` percent of its cells are mines, and `shown`
/// percent of the rest are open.
pub(crate) fn partly_open(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
    mined: u8,
    shown: RangeInclusive<u8>,
) -> impl Strategy<Value = PlainPosition> {
    (grid(widths, heights, (draw(), draw())), shown).prop_map(move |((width, draws), shown)| {
        let mines = draws.iter().map(|(mine, _)| mine.wins(mined)).collect();
        PlainPosition::showing(width, mines, |index| draws[index].1.wins(shown))
    })
}

/// A position with few enough covered cells to try every layout. It may have flags, known mines,
/// cells known to be safe and no total, and now and then a wrong clue or total.
pub(crate) fn small_position() -> impl Strategy<Value = PlainPosition> {
    let marks = vec((0..60, b'0'..=b'4'), 8 * 5);
    let totals = (select(&["none", "true", "true", "any"]), any::<Index>());
    (partly_open(1..=8, 1..=5, 30, 20..=89), marks, totals)
        .prop_map(|(mut plain, marks, (kind_of_total, any_total))| {
            for (index, symbol) in plain.symbols.iter_mut().enumerate() {
                let (mark, any_clue) = marks[index];
                *symbol = match mark {
                    51..56 if plain.mines[index] => b'*',
                    51..56 => b's',
                    56..59 if *symbol == b'?' => b'F',
                    59 => any_clue,
                    _ => *symbol,
                };
            }
            plain.total = match kind_of_total {
                "none" => None,
                "true" => plain.total,
                _ => plain.total.map(|total| any_total.index(total as usize + 4) as u64),
            };
            plain
        })
        .prop_filter("too many layouts to try", |plain| plain.covered_cells() <= 14)
}

/// A square with a clue at every second cell of every second row, which is among the hardest
/// positions to count for its size.
pub(crate) fn lattice(side: usize) -> impl Strategy<Value = PlainPosition> {
    let is_clue = move |index: usize| index / side % 2 == 1 && index % side % 2 == 1;
    vec(draw(), side * side).prop_map(move |draws| {
        let is_mine = |index: usize| !is_clue(index) && draws[index].wins(27);
        PlainPosition::showing(side, (0..draws.len()).map(is_mine).collect(), is_clue)
    })
}
