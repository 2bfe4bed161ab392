//! A position: what a player can see, and nothing else.

use std::fmt;
use std::ops::RangeInclusive;

use super::cell::Cell;
use super::density::Density;
use super::mine_count::{MineCount, StatedMines};
use super::sides::Sides;
use super::size::{check_size, off_grid};
use super::tile::{Tile, code};
use crate::message::english::{counted, listed};
use crate::message::{Code, Error, Phrase, Result, Setting, phrase};

/// The most cells that one `Unsure:` line lists.
const UNSURE_CELLS_A_LINE: usize = 12;

/// A grid of tiles, with or without the total number of mines. One row is a 1D field.
///
/// It may show only part of a game, as a screenshot does: the board may go on past its
/// [cut](Position::cut) sides, and some cells may be [unsure](Position::unsure). A cell is then
/// certain only if it is so in every game that the position could be part of.
///
/// ```
/// use boardmath::mines::{Cell, Position, Tile};
///
/// let mut position = Position::covered(3, 2)?.with_total(Some(2));
/// position.set(Cell::new(0, 0), Tile::Clue(1))?;
/// assert_eq!(position, "3x2x2\n1??\n???".parse()?);
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    width: usize,
    /// Each tile's code, by rows.
    codes: Vec<u8>,
    mines: MineCount,
    cut: Sides,
    /// In reading order. Each has the code of a covered cell.
    unsure: Vec<Cell>,
}

impl Position {
    /// The condition that odds hold under where there is no [total](Position::total), in a sentence.
    pub const NO_TOTAL: &str = "With no mine total, layouts with any number of mines count alike.";

    /// A position with every cell covered and no total. It may have up to 2^24 cells.
    pub fn covered(width: usize, height: usize) -> Result<Self> {
        let cells = check_size(width as u64, height as u64)?;
        Ok(Self::from_codes(width, vec![code::COVERED; cells], None))
    }

    pub(crate) fn from_codes(width: usize, codes: Vec<u8>, total: Option<u64>) -> Self {
        Self { width, codes, mines: MineCount::Any, cut: Sides::NONE, unsure: Vec::new() }
            .with_total(total)
    }

    /// The same position with this many mines in all, known mines included; or with any number.
    pub fn with_total(self, total: Option<u64>) -> Self {
        Self { mines: total.map_or(MineCount::Any, MineCount::Total), ..self }
    }

    /// The same position with a density in place of any total. Its odds then weigh each layout as if
    /// every cell held a mine with that chance.
    pub fn with_density(self, density: Density) -> Self {
        Self { mines: MineCount::Density(density), ..self }
    }

    /// The same position, as a board that goes on past these sides and no others. A total is of a
    /// whole board, so a position that has both is refused when it is solved.
    pub fn with_cut(self, cut: Sides) -> Self {
        Self { cut, ..self }
    }

    /// The same position, as part of a game whose total is out of sight. Cells can then be certain,
    /// but have no [odds](Position::has_odds).
    pub fn with_unknown_total(self) -> Self {
        Self { mines: MineCount::Unknown, ..self }
    }

    /// With what is `stated` of its mines, unless it has a total already.
    pub(crate) fn with_stated(self, stated: Option<StatedMines>) -> Result<Self> {
        match stated.filter(|_| self.total().is_none()) {
            None => Ok(self),
            Some(StatedMines::Unknown) => Ok(self.with_unknown_total()),
            Some(StatedMines::Between(least, most)) => self.with_totals(least, most),
            Some(StatedMines::Density(density)) => Ok(self.with_density(density)),
        }
    }

    /// With a total of `least`, and one more for each unsure cell that is a flag, which makes `most`.
    pub(crate) fn with_totals(self, least: u64, most: u64) -> Result<Self> {
        if least.checked_add(self.unsure.len() as u64) != Some(most) {
            let unsure = counted(self.unsure.len(), "unsure cell");
            let problem = format!("a total of {least} to {most} does not go with {unsure}");
            let remedy = "give one total, or a range that has one step for each unsure cell";
            return Err(Error::new(Code::BadValue, problem, remedy));
        }
        let mines = if least == most { MineCount::Total(least) } else { MineCount::AtLeast(least) };
        Ok(Self { mines, ..self })
    }

    /// With these covered cells unsure, and no others.
    pub(crate) fn with_unsure(self, cells: &[Cell]) -> Result<Self> {
        if let Some(cell) = cells.iter().find(|&&cell| self.tile(cell) != Some(Tile::Covered)) {
            let problem = format!("{cell} is listed as unsure, but is not a ? of the grid");
            return Err(Error::new(
                Code::BadValue,
                problem,
                "take it off the list, if it is known",
            ));
        }
        let mut unsure = cells.to_vec();
        unsure.sort_unstable();
        unsure.dedup();
        Ok(Self { unsure, ..self })
    }

    /// Changes one tile, which is then no longer unsure. Fails for a cell off the grid or a clue above 8.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> Result<()> {
        let index = self.index(cell).ok_or_else(|| off_grid(cell, self.width, self.height()))?;
        self.codes[index] = tile
            .code()
            .ok_or_else(|| Error::new(Code::BadValue, "a clue cannot be above 8", "give 0 to 8"))?;
        if let Ok(place) = self.unsure.binary_search(&cell) {
            self.unsure.remove(place);
            if let MineCount::AtLeast(least) = self.mines {
                let least = least + u64::from(matches!(tile, Tile::Flag | Tile::Mine));
                self.mines = match self.unsure.is_empty() {
                    true => MineCount::Total(least),
                    false => MineCount::AtLeast(least),
                };
            }
        }
        Ok(())
    }

    /// Adds or drops columns on the right and rows at the bottom. New cells are covered, and the
    /// total stays as it is. Fails for a size that [`Position::covered`] refuses.
    pub fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        let mut resized =
            Self { mines: self.mines, cut: self.cut, ..Self::covered(width, height)? };
        resized.unsure =
            self.unsure.iter().copied().filter(|&cell| resized.index(cell).is_some()).collect();
        if matches!(self.mines, MineCount::AtLeast(_)) && resized.unsure != self.unsure {
            resized.mines = MineCount::Unknown;
        }
        let kept = width.min(self.width);
        for (new, old) in resized.codes.chunks_mut(width).zip(self.codes.chunks(self.width)) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        *self = resized;
        Ok(())
    }

    /// The tile in `cell`, if that is on the grid.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| Tile::from_code(self.codes[index]))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let width = self.width;
        (0..self.codes.len()).map(move |index| Cell::new(index / width, index % width))
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.codes.len() / self.width
    }

    /// The number of mines in all, if it is known.
    pub fn total(&self) -> Option<u64> {
        if let MineCount::Total(total) = self.mines { Some(total) } else { None }
    }

    /// The density that stands in place of a total, if there is one.
    pub fn density(&self) -> Option<Density> {
        if let MineCount::Density(density) = self.mines { Some(density) } else { None }
    }

    /// The sides past which the board goes on.
    pub fn cut(&self) -> Sides {
        self.cut
    }

    /// The cells that could be anything, in reading order. They count as covered, but may be open
    /// already, so none is given as safe or as a move.
    pub fn unsure(&self) -> &[Cell] {
        &self.unsure
    }

    /// Whether uncertain cells have odds. They have none in a game whose total is out of sight,
    /// until it is given a total or a density.
    pub fn has_odds(&self) -> bool {
        match self.mines {
            MineCount::Any => self.cut.is_empty(),
            MineCount::Total(_) | MineCount::Density(_) => true,
            MineCount::Unknown | MineCount::AtLeast(_) => false,
        }
    }

    pub(crate) fn mine_count(&self) -> MineCount {
        self.mines
    }

    /// The totals that it may have, where unsure cells leave several.
    pub(crate) fn totals(&self) -> Option<RangeInclusive<u64>> {
        let MineCount::AtLeast(least) = self.mines else { return None };
        Some(least..=least + self.unsure.len() as u64)
    }

    pub(crate) fn is_unsure(&self, cell: Cell) -> bool {
        self.unsure.binary_search(&cell).is_ok()
    }

    /// Whether `cell` is on the grid, and may or may not hold a mine for all that it shows.
    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| code::is_unknown(self.codes[index]))
    }

    /// Whether its layouts can be counted as it stands: it is a whole board, with one total or any.
    pub(crate) fn is_whole(&self) -> bool {
        self.cut.is_empty() && matches!(self.mines, MineCount::Any | MineCount::Total(_))
    }

    /// Whether it is nothing but tiles and perhaps a total.
    pub(crate) fn is_plain(&self) -> bool {
        self.is_whole() && self.unsure.is_empty()
    }

    /// Fails for a cut board with a total.
    pub(crate) fn check_total(&self) -> Result<()> {
        if self.cut.is_empty() || !matches!(self.mines, MineCount::Total(_) | MineCount::AtLeast(_))
        {
            return Ok(());
        }
        let whole = Setting::Cut.set_to("none");
        let remedy =
            phrase!["if it is whole, add ", whole, "; if not, use ", Setting::Density, " instead"];
        Err(self.cut_off("a total is of a whole board", remedy))
    }

    /// Fails unless the layouts are those of a whole board, and weigh alike.
    pub(crate) fn check_countable(&self) -> Result<()> {
        if !self.cut.is_empty() {
            let remedy =
                phrase!["if the board is whole, say so with ", Setting::Cut.set_to("none")];
            return Err(self.cut_off("only a whole board has layouts", remedy));
        }
        let problem = match (self.mines, self.totals()) {
            (MineCount::Density(_), _) => "a density gives odds, but no layouts".into(),
            (_, Some(totals)) => format!(
                "the total is from {} to {}, as an unsure cell may be a flag",
                totals.start(),
                totals.end()
            ),
            _ => return Ok(()),
        };
        Err(Error::new(Code::TotalNeeded, problem, phrase!["give the total with ", Setting::Mines]))
    }

    fn cut_off(&self, rule: &str, remedy: Phrase) -> Error {
        let problem =
            format!("{rule}, and this one may go on past its {}", listed(&self.cut.to_vec()));
        Error::new(Code::CutOff, problem, remedy)
    }

    /// What would give it odds, if it [has none](Position::has_odds).
    pub(crate) fn odds_remedy(&self) -> Phrase {
        match self.cut.is_empty() {
            true => phrase!["give the total with ", Setting::Mines, ", or else ", Setting::Density],
            false => {
                phrase!["give the share of the game's cells that are mines with ", Setting::Density]
            }
        }
    }

    /// What a game's counter shows: the total, less the flags and the known mines. It is negative
    /// if there are too many flags, and `None` if there is no total.
    pub fn flags_left(&self) -> Option<i64> {
        let total = i64::try_from(self.total()?).unwrap_or(i64::MAX);
        let marked = self.codes.iter().filter(|&&code| matches!(code, code::FLAG | code::MINE));
        Some(total - marked.count() as i64)
    }

    /// A string for each row, with a [symbol](Tile::symbol) for each tile and `?` for a [`Tile::Safe`].
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &[u8]| String::from_utf8(row.iter().copied().map(symbol).collect());
        self.codes.chunks(self.width).map(|row| text(row).expect("symbols are ASCII")).collect()
    }

    /// The cells that show a [`Tile::Safe`].
    pub(crate) fn safe_tiles(&self) -> impl Iterator<Item = Cell> {
        memchr::memchr_iter(code::SAFE, &self.codes).map(|index| self.cell_at(index))
    }

    pub(crate) fn codes(&self) -> &[u8] {
        &self.codes
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    pub(crate) fn index(&self, cell: Cell) -> Option<usize> {
        let is_on_grid = cell.row < self.height() && cell.column < self.width;
        is_on_grid.then(|| cell.row * self.width + cell.column)
    }
}

fn symbol(code: u8) -> u8 {
    match code {
        code::FLAG => b'F',
        code::SAFE => b'?',
        plain => plain,
    }
}

/// The header if there is a total, a line for each other thing that is known of it, and the rows, all of
/// which [`read`](crate::mines::read) reads back. A [`Tile::Safe`]
/// has no symbol, so a position with one is written as lists, where it is 12.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mines {
            MineCount::Any => {}
            MineCount::Total(total) => writeln!(f, "{}x{}x{total}", self.width, self.height())?,
            MineCount::Unknown => writeln!(f, "Mines: unknown")?,
            MineCount::AtLeast(least) => {
                writeln!(f, "Mines: {least} to {}", least + self.unsure.len() as u64)?;
            }
            MineCount::Density(density) => writeln!(f, "Density: {density}")?,
        }
        if !self.cut.is_empty() {
            writeln!(f, "Cut: {}", self.cut)?;
        }
        for cells in self.unsure.chunks(UNSURE_CELLS_A_LINE) {
            let cells: Vec<String> = cells.iter().map(Cell::to_string).collect();
            writeln!(f, "Unsure: {}", cells.join(" "))?;
        }
        if !self.codes.contains(&code::SAFE) {
            return f.write_str(&self.rows().join("\n"));
        }
        let item = |&code: &u8| {
            if code == code::SAFE {
                "12".into()
            } else {
                format!("\"{}\"", char::from(symbol(code)))
            }
        };
        let mut lists = Vec::new();
        for row in self.codes.chunks(self.width) {
            let items: Vec<String> = row.iter().map(item).collect();
            lists.push(format!("[{}]", items.join(",")));
        }
        write!(f, "[{}]", lists.join(",\n "))
    }
}
