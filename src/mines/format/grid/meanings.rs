//! Settling the symbols whose meaning depends on the rest of their grid.
//!
//! | Symbol | Where nothing else is covered | Beside a covered symbol |
//! |---|---|---|
//! | `#` | covered | covered, if the clues rule out a mine |
//! | `x` | covered | refused |
//! | `.` | covered, if the clues rule out 0 and a mine | 0, unless only covered has a layout |
//! | any other | the same | refused |
//!
//! A grid of two kinds of cell and no clue, such as `.#.`, is a layout.

use super::block::{Block, Cells};
use super::symbols::unsettled::{CROSS, DOT, HASH, HIDDEN, OTHER};
use super::symbols::{Symbols, Unsettled, layout_not_position};
use crate::budget::Budget;
use crate::message::english::alternatives;
use crate::message::{Code, Error, Phrase, Result, Setting, phrase};
use crate::mines::model::{Padded, Position, code};
use crate::mines::solve::grid::count_if_possible;
use crate::mines::solve::row::RowSummary;
use crate::number::Modulus;

/// The tile for each unsettled code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Meanings([u8; HIDDEN as usize + 1]);

impl Meanings {
    /// This has a layout if any other reading does.
    pub(super) const ALL_COVERED: Self = Self([code::COVERED; 6]);
    /// `.` is a 0, and the others are covered.
    pub(super) const USUAL: Self = Self::ALL_COVERED.with(DOT, code::ZERO);

    const fn with(mut self, unsettled: u8, tile: u8) -> Self {
        self.0[unsettled as usize] = tile;
        self
    }

    pub(super) fn apply(self, codes: &mut [u8]) {
        for code in codes {
            *code = self.0.get(usize::from(*code)).copied().unwrap_or(*code);
        }
    }
}

/// Gives every cell of `grid` the code of a tile.
pub(super) fn settle(grid: &mut Block, symbols: &Symbols) -> Result<()> {
    let meanings = match symbols.is_layout() {
        true => in_layout(grid, symbols)?,
        false if grid.usage.unsettled.is_empty() => return Ok(()),
        false => in_position(grid, symbols)?,
    };
    if let Cells::Kept(codes) = &mut grid.cells {
        meanings.apply(codes);
    }
    Ok(())
}

fn in_position(grid: &Block, symbols: &Symbols) -> Result<Meanings> {
    let usage = &grid.usage;
    let fits = |meanings| may_have_layout(grid, meanings, symbols);
    let dot = usage.find(DOT);
    let has_covered = usage.has_covered || usage.find(HASH).is_some();
    let has_mine = grid.codes().contains(&code::MINE);
    let kinds = usage.unsettled.len() + usize::from(has_mine);
    if shows_no_clue(grid) && kinds == 2 && dot.or(usage.find(OTHER)).is_some() {
        return Err(grid.at.blame(layout_not_position()));
    }
    if let Some(other) = usage.find(OTHER) {
        if has_covered || usage.find(CROSS).is_some() {
            return Err(symbols.unknown(other.symbol).placed(other.place.clone()));
        }
        return covered_by_the_clues(other, Meanings::USUAL, fits, symbols);
    }
    match (usage.find(CROSS), usage.find(HASH), dot) {
        (Some(cross), ..) if has_covered => {
            return Err(ambiguous(cross, &[code::MINE, code::COVERED]));
        }
        (_, Some(hash), _) if usage.has_covered && fits(Meanings::USUAL.with(HASH, code::MINE)) => {
            return Err(ambiguous(hash, &[code::MINE, code::COVERED]));
        }
        (None, _, Some(dot)) if !has_covered => {
            return covered_by_the_clues(dot, Meanings::ALL_COVERED, fits, symbols);
        }
        _ => {}
    }
    match dot {
        Some(dot) if !fits(Meanings::USUAL) && fits(Meanings::ALL_COVERED) => {
            let problem = "no layout fits if `.` is a 0, but one does if it is a covered cell";
            let remedy = phrase![
                "correct any typo, or say which with ",
                legends(dot, &[code::COVERED, code::ZERO])
            ];
            Err(Error::new(Code::Ambiguous, problem, remedy).placed(dot.place.clone()))
        }
        _ => Ok(Meanings::USUAL),
    }
}

/// The reading `covered`, if it has a layout and `unsettled` can be neither a 0 nor a mine.
fn covered_by_the_clues(
    unsettled: &Unsettled,
    covered: Meanings,
    fits: impl Fn(Meanings) -> bool,
    symbols: &Symbols,
) -> Result<Meanings> {
    // With `unsettled` open, any `.` could be the covered cell.
    let rival = |tile| Meanings::ALL_COVERED.with(unsettled.code, tile);
    let mut tiles = vec![code::ZERO, code::MINE];
    tiles.retain(|&tile| fits(rival(tile)));
    if !tiles.is_empty() {
        tiles.insert(0, code::COVERED);
        return Err(ambiguous(unsettled, &tiles));
    }
    if fits(covered) {
        return Ok(covered);
    }
    let problem = format!(
        "no layout fits, whether {} is a covered cell, a 0 or a mine",
        unsettled.symbol.described()
    );
    let remedy = phrase!["correct any typo; ", symbols.usual(), ", or use ", Setting::Legend];
    Err(Error::new(Code::UnknownSymbol, problem, remedy).placed(unsettled.place.clone()))
}

fn in_layout(grid: &mut Block, symbols: &Symbols) -> Result<Meanings> {
    let safe = Meanings([code::SAFE; 6]);
    if let [only] = &grid.usage.unsettled[..]
        && shows_no_clue(grid)
    {
        match (grid.codes().contains(&code::SAFE), grid.codes().contains(&code::MINE)) {
            (true, false) => return Ok(safe.with(only.code, code::MINE)),
            (false, true) if only.code == OTHER => return Ok(safe),
            _ => {}
        }
    }
    match (grid.usage.find(OTHER), grid.usage.find(CROSS)) {
        (Some(other), _) => Err(symbols.unknown(other.symbol).placed(other.place.clone())),
        (_, Some(cross)) => Err(ambiguous(cross, &[code::MINE, code::SAFE])),
        _ => {
            grid.usage.has_covered |= grid.usage.find(HASH).is_some();
            Ok(safe)
        }
    }
}

/// Whether it has no sign of a game in play.
fn shows_no_clue(grid: &Block) -> bool {
    let is_in_play = |&code: &u8| code::is_clue(code) || code == code::FLAG;
    !grid.usage.has_covered && !grid.codes().is_empty() && !grid.codes().iter().any(is_in_play)
}

/// False only where that is proved. A grid that is too tangled to decide quickly may have one.
pub(super) fn may_have_layout(grid: &Block, meanings: Meanings, symbols: &Symbols) -> bool {
    const STEPS: u64 = 1 << 28;
    const BYTES: u64 = 16 << 20;
    let total = symbols.options.total.or(grid.total).filter(|_| symbols.options.density.is_none());
    let mut codes = match &grid.cells {
        Cells::Kept(codes) => codes.clone(),
        Cells::Counted(row) => return meanings != Meanings::USUAL || row.has_layout(total),
    };
    meanings.apply(&mut codes);
    let mut position = Position::from_codes(grid.width as usize, codes, total);
    let cut = symbols.options.cut.or(grid.view.as_ref().and_then(|view| view.cut));
    if let Some(cut) = cut.filter(|cut| !cut.is_empty()) {
        position = Padded::new(&position.with_cut(cut)).position;
    }
    if position.height() == 1 {
        let total = position.total();
        return RowSummary::of(position.codes(), total.is_some()).has_layout(total);
    }
    let meter = &mut Budget::default().for_attempt(STEPS, BYTES).meter();
    !matches!(count_if_possible(&position, Some(Modulus::default()), meter), Ok(None))
}

fn ambiguous(unsettled: &Unsettled, tiles: &[u8]) -> Error {
    let readings: Vec<&str> = tiles.iter().map(|&tile| names(tile).0).collect();
    let problem = format!("{} could be {}", unsettled.symbol.described(), alternatives(&readings));
    let remedy = phrase!["say which with ", legends(unsettled, tiles)];
    Error::new(Code::Ambiguous, problem, remedy).placed(unsettled.place.clone())
}

/// The legend that chooses each of `tiles`.
fn legends(unsettled: &Unsettled, tiles: &[u8]) -> Phrase {
    let legend =
        |&tile: &u8| Setting::Legend.set_to(format!("{}={}", unsettled.symbol, names(tile).1));
    tiles.iter().map(legend).reduce(|one, other| phrase![one, " or ", other]).unwrap_or_default()
}

/// What a sentence calls `tile`, and what a legend does.
fn names(tile: u8) -> (&'static str, &'static str) {
    match tile {
        code::COVERED => ("a covered cell", "covered"),
        code::MINE => ("a mine", "mine"),
        code::SAFE => ("a safe cell", "safe"),
        _ => ("a 0", "0"),
    }
}
