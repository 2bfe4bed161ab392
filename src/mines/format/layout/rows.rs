//! A layout's rows, in symbols or in Discord's emoji.

use super::write::EMOJI;
use crate::message::english::{character, counted};
use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, Layout, check_size};
use crate::text::{Hold, is_quote};

pub(super) const FORMS: &str = "write * for a mine and . or its clue for any other cell";

/// A layout, and its start if the input names one.
pub(super) type Found = (Layout, Option<Cell>);

/// A cell as written: its clue, or 9 for a mine, if it says; and its offset.
type Written = (Option<u8>, usize);
const MINE: u8 = 9;

/// The rows of one layout so far.
#[derive(Default)]
pub(super) struct Rows {
    cells: Vec<Written>,
    width: usize,
    pub(super) start: Option<Cell>,
}

impl Rows {
    /// Takes one line, or several rows between slashes.
    pub(super) fn push(&mut self, line: &str, at: usize) -> Result<()> {
        line.split('/').try_fold(at, |at, row| {
            let first = self.cells.len();
            if row.contains(':') { self.push_emoji(row, at) } else { self.push_symbols(row, at) }?;
            let width = self.cells.len() - first;
            if first > 0 && width != self.width {
                let problem = format!(
                    "the rows are ragged: this one has {}, but the one above has {}",
                    counted(width, "cell"),
                    self.width
                );
                return Err(Error::new(
                    Code::BadShape,
                    problem,
                    "give every row the same length, and put a blank line between layouts",
                )
                .at(at));
            }
            self.width = width;
            check_size(self.cells.len() as u64, 1)
                .map(|_| at + row.len() + 1)
                .map_err(|error| error.at(at))
        })?;
        Ok(())
    }

    fn push_symbols(&mut self, row: &str, at: usize) -> Result<()> {
        // One separator may end a row. Any other that follows no cell stands for an empty one.
        let cells = row.strip_suffix([',', ';']).unwrap_or(row).split([',', ';']);
        if let Some(empty) = cells
            .filter(|_| row.contains([',', ';']))
            .find(|cell| cell.trim_matches(|c| c == ' ' || is_quote(c)).is_empty())
        {
            return Err(empty_cell().at(at + empty.as_ptr().addr() - row.as_ptr().addr()));
        }
        for (offset, symbol) in
            row.char_indices().filter(|&(_, c)| !" \t,;`".contains(c) && !is_quote(c))
        {
            let shown = match symbol {
                '.' => None,
                '*' => Some(MINE),
                '0'..='8' => Some(symbol as u8 - b'0'),
                // A header such as `9x9x10` has an `x` too.
                _ if "?Hh#F".contains(symbol) || row.contains('x') => {
                    let problem = "this is a position, which hides its mines, and only a layout can be checked";
                    return Err(Error::new(
                        Code::BadSyntax,
                        problem,
                        format!("{FORMS}, or ask `mines hint` about the position"),
                    )
                    .at(at + offset));
                }
                _ => {
                    return Err(Error::new(
                        Code::BadSyntax,
                        format!("{} is not a cell of a layout", character(symbol)),
                        FORMS,
                    )
                    .at(at + offset));
                }
            };
            self.cells.hold((shown, at + offset))?;
        }
        Ok(())
    }

    /// Discord's emoji. The first 0 that is not behind bars is the start.
    fn push_emoji(&mut self, row: &str, at: usize) -> Result<()> {
        let (mut rest, first) = (row, self.cells.len());
        while !rest.is_empty() {
            let (offset, bars) =
                (at + row.len() - rest.len(), if rest.starts_with("||") { "||" } else { "" });
            let after = |name: &str| {
                rest[bars.len()..]
                    .strip_prefix(':')?
                    .strip_prefix(name)?
                    .strip_prefix(':')?
                    .strip_prefix(bars)
            };
            let Some((shown, after)) =
                (0..).zip(EMOJI).find_map(|(shown, name)| Some((shown, after(name)?)))
            else {
                return Err(Error::new(
                    Code::BadSyntax,
                    "this is not a cell as Discord writes it",
                    "write ||:one:||, ||:boom:|| or, if open, :one:",
                )
                .at(offset));
            };
            if shown == 0 && bars.is_empty() {
                self.start
                    .get_or_insert(Cell::new(first / self.width.max(1), self.cells.len() - first));
            }
            self.cells.hold((Some(shown), offset))?;
            rest = after.trim_start();
        }
        Ok(())
    }

    /// The layout, if there are rows. Every clue written must be true.
    pub(super) fn finish(&mut self) -> Result<Option<Found>> {
        if self.cells.is_empty() {
            return Ok(None);
        }
        let Self { cells, width, start } = std::mem::take(self);
        let layout = Layout::from_flags(
            width,
            cells.iter().map(|&(shown, _)| shown == Some(MINE)).collect(),
        );
        for (index, &(shown, at)) in cells.iter().enumerate() {
            if let Some((shown, clue)) = shown
                .zip(layout.clue(Cell::new(index / width, index % width)))
                .filter(|(shown, clue)| shown != clue)
            {
                let problem =
                    format!("this cell shows {shown} but touches {}", counted(clue, "mine"));
                return Err(Error::new(
                    Code::BadSyntax,
                    problem,
                    "correct it, or check that no row is missing or cut off by a blank line",
                )
                .at(at));
            }
        }
        Ok(Some((layout, start)))
    }
}

pub(super) fn empty_cell() -> Error {
    Error::new(Code::BadSyntax, "a cell here is empty", FORMS)
}
