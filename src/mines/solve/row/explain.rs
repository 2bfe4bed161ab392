//! Working out the [`Explanation`] of a row from its chains.

use super::explanation::{Chain, Explanation, Product};
use super::pinned::{PinnedRow, conflicting_clues};
use super::wording;
use crate::budget::Budget;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::model::{Cell, Conflict, Position, code};
use crate::mines::solve::layout_count::Count;
use crate::number::Modulus;

/// The memory that an explanation's lists and their JSON take for each cell.
const BYTES_PER_CELL: u64 = 64;

impl Position {
    /// Counts a single row as [`Position::count`] does, and tells why that is the count.
    ///
    /// Fails for a grid, and as `count` does.
    ///
    /// ```
    /// use boardmath::{Budget, mines::Position};
    ///
    /// let explanation = "0???1?".parse::<Position>()?.explain(None, &Budget::default())?;
    /// assert_eq!((explanation.marked.as_str(), explanation.count.to_string()), ("0.AB1b", "4".into()));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn explain(&self, modulus: Option<Modulus>, budget: &Budget) -> Result<Explanation> {
        if self.height() > 1 {
            return Err(not_a_row(self.height()));
        }
        budget.meter().check_memory(BYTES_PER_CELL * self.width() as u64)?;
        let count = self.count(modulus, budget)?;
        match count.conflict() {
            Some(&Conflict::FirstClue(broken)) => contradiction(self, count, broken.column),
            _ => chains(self, count),
        }
    }
}

fn not_a_row(rows: usize) -> Error {
    let problem =
        format!("only the count of a single row can be explained, and this has {rows} rows");
    let remedy = phrase![
        "leave out ",
        Setting::Explain,
        ", or add ",
        Setting::Lines,
        " if each line is a field of its own"
    ];
    Error::new(Code::BadShape, problem, remedy)
}

/// Explains a row whose clues can all hold, though its total may not.
fn chains(position: &Position, count: Count) -> Result<Explanation> {
    let total = position.total().filter(|_| count.conflict().is_none());
    let row = PinnedRow::new(&position.clone().with_total(total))?;
    let mut explanation = pinned_cells(position, &row, count);
    let mut marked = std::mem::take(&mut explanation.marked).into_bytes();
    for (&(first, length), capital) in row.chains.iter().zip((b'A'..=b'Z').cycle()) {
        for step in 0..length {
            marked[first + 2 * step] = [capital, capital.to_ascii_lowercase()][step % 2];
        }
        explanation.chains.push(Chain { first: Cell::new(0, first), length });
    }
    explanation.marked = marked.into_iter().map(char::from).collect();
    if explanation.count.conflict().is_none() {
        explanation.product = Some(Product {
            power_of_two: row.choices.doublings,
            odd_chains: row.choices.odd,
            extra_mines: row.choices.extra,
        });
    }
    explanation.reason = wording::of_chains(&explanation, total);
    Ok(explanation)
}

/// Explains a row whose first clue that cannot hold is in the column `broken`.
fn contradiction(position: &Position, count: Count, broken: usize) -> Result<Explanation> {
    let mut codes = position.codes().to_vec();
    for later in codes[broken..].iter_mut().filter(|later| code::is_clue(**later)) {
        *later = code::SAFE;
    }
    let before = PinnedRow::new(&Position::from_codes(codes.len(), codes, None))?;
    let mut explanation = pinned_cells(position, &before, count);
    explanation.clues = conflicting_clues(position.codes(), broken);
    explanation.reason = wording::of_contradiction(&explanation, broken);
    Ok(explanation)
}

/// An explanation that goes as far as the cells that `row` pins.
fn pinned_cells(position: &Position, row: &PinnedRow, count: Count) -> Explanation {
    let mut explanation = Explanation {
        count,
        field: String::new(),
        marked: String::new(),
        safe: Vec::new(),
        mined: Vec::new(),
        chains: Vec::new(),
        product: None,
        clues: Vec::new(),
        reason: String::new(),
    };
    for (column, (&tile, &pin)) in position.codes().iter().zip(&row.mines).enumerate() {
        let symbol = match tile {
            code::SAFE => '.',
            _ if code::is_unknown(tile) => '?',
            _ => char::from(tile),
        };
        let mark = match (symbol, pin) {
            ('?', Some(true)) => {
                explanation.mined.push(Cell::new(0, column));
                '*'
            }
            ('?', Some(false)) => {
                explanation.safe.push(Cell::new(0, column));
                '.'
            }
            _ => symbol,
        };
        explanation.field.push(symbol);
        explanation.marked.push(mark);
    }
    explanation
}
