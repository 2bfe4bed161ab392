//! Each cell's chance of a mine.

use super::grid::{self, Analysis};
use super::odds_classes::OddsClasses;
use super::view;
use crate::budget::Budget;
use crate::message::Result;
use crate::message::english::percent;
use crate::mines::logic::Knowledge;
use crate::mines::model::{Cell, Position, code};
use crate::number::Fraction;
use crate::support::ones;

/// The share of a position's layouts that have a mine in each cell. If the
/// [position](Odds::position) has no total, those are the layouts with any number of mines. A position
/// that shows only part of its game may have no [chances](Odds::has_chances) but 0 and 1.
///
/// A chance is within a relative 10^-9, and is exactly 0 or 1 only where that is proved: one too
/// near either for a float is given as the nearest normal float short of it.
#[derive(Clone, Debug)]
pub struct Odds {
    position: Position,
    pub(super) classes: OddsClasses,
    log10: Option<f64>,
}

impl Position {
    /// Every cell's chance of a mine.
    ///
    /// Fails with [`ErrorKind::Impossible`](crate::ErrorKind::Impossible) and a
    /// [`Conflict`](crate::mines::Conflict) if there is no layout, or if the budget runs out.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Cell, Position};
    ///
    /// let odds = "???/121".parse::<Position>()?.odds(&Budget::default())?;
    /// assert_eq!(odds.safe().collect::<Vec<_>>(), [Cell::new(0, 1)]);
    /// assert_eq!(odds.chance(Cell::new(0, 0)), Some(1.0));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn odds(&self, budget: &Budget) -> Result<Odds> {
        self.weigh_cells(false, budget)
    }

    /// As [`Position::odds`], with every chance as a [fraction](Odds::fraction) too.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Cell, Position};
    ///
    /// let odds = "3x2x2\n1??\n???".parse::<Position>()?.exact_odds(&Budget::default())?;
    /// assert_eq!(odds.fraction(Cell::new(1, 1)).unwrap().to_string(), "1/3");
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn exact_odds(&self, budget: &Budget) -> Result<Odds> {
        let odds = self.weigh_cells(true, budget)?;
        // Cells share their fractions here, but whoever prints them needs room for each.
        budget.meter().check_memory(odds.classes.printed_length() as u64)?;
        Ok(odds)
    }

    fn weigh_cells(&self, is_exact: bool, budget: &Budget) -> Result<Odds> {
        let meter = &mut budget.meter();
        let (classes, log10) = match self.is_whole() {
            true => {
                view::whole_odds(self, is_exact, meter).map(|(all, log10)| (all, Some(log10)))?
            }
            false => (view::odds(self, is_exact, meter)?, None),
        };
        Ok(Odds { position: self.clone(), classes, log10 })
    }
}

impl Odds {
    /// The odds of `position`, from an `analysis` of the `knowledge` that was deduced from it.
    pub(crate) fn of_analysis(
        position: &Position,
        knowledge: &Knowledge,
        analysis: &Analysis,
    ) -> Self {
        let classes = grid::classes(knowledge, &analysis.solver, &analysis.chances.by_group);
        Self { position: position.clone(), classes, log10: Some(analysis.chances.log10) }
    }

    /// The position that these are the odds of.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the uncertain cells have a chance, as [`Position::has_odds`] tells.
    pub fn has_chances(&self) -> bool {
        self.position.has_odds()
    }

    /// What the chances take in place of a mine total, or why there are none, in a sentence.
    pub fn condition(&self) -> Option<String> {
        match (self.position.total(), self.position.density()) {
            (Some(_), _) => None,
            (_, Some(density)) => Some(format!(
                "With a density of {} in place of a total, layouts weigh as if each cell held a mine with that chance.",
                percent(density.to_f64(), 1)
            )),
            _ if self.has_chances() => Some(Position::NO_TOTAL.into()),
            _ => {
                Some("With no mine total and no density, only the certain cells are known.".into())
            }
        }
    }

    /// The chance of a mine in `cell`; `None` for a clue, off the grid, or where it
    /// [has none](Odds::has_chances).
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.chance_at(self.position.index(cell)?)
    }

    /// Every cell's [`chance`](Odds::chance), in reading order.
    pub fn chances(&self) -> impl ExactSizeIterator<Item = Option<f64>> + '_ {
        let indices = 0..self.position.codes().len();
        indices.map(|index| self.chance_at(index))
    }

    /// A cell's chance as a fraction, if these came from [`Position::exact_odds`].
    pub fn fraction(&self, cell: Cell) -> Option<&Fraction> {
        self.classes.fraction(self.unless_clue(self.position.index(cell)?)?)
    }

    /// Every covered cell that is certainly safe, in reading order. An unsure cell may be open, and is
    /// left out.
    pub fn safe(&self) -> impl Iterator<Item = Cell> + '_ {
        self.certain(0.0, |code| code::is_unknown(code) | (code == code::SAFE))
            .filter(|&cell| !self.position.is_unsure(cell))
    }

    /// Every covered cell that certainly holds a mine, in reading order. Known mines are not covered.
    pub fn mined(&self) -> impl Iterator<Item = Cell> + '_ {
        self.certain(1.0, code::is_unknown)
    }

    /// Every flag on a cell that is certainly safe, in reading order.
    pub fn wrong_flags(&self) -> impl Iterator<Item = Cell> + '_ {
        let has_flags = self.position.codes().contains(&code::FLAG);
        has_flags.then(|| self.certain(0.0, |code| code == code::FLAG)).into_iter().flatten()
    }

    /// The first covered cell with the lowest chance of a mine, and that chance. `None` if all
    /// are certainly mines, are unsure or have no chance.
    pub fn safest(&self) -> Option<(Cell, f64)> {
        let is_sure = |index| {
            self.position.unsure().is_empty()
                || !self.position.is_unsure(self.position.cell_at(index))
        };
        (0..self.position.codes().len())
            .filter_map(|index| Some((index, self.chance_at(index)?)))
            .filter(|&(index, chance)| chance < 1.0 && is_sure(index))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, chance)| (self.position.cell_at(index), chance))
    }

    /// The logarithm of the number of layouts. `None` with a density, or with no chances.
    pub fn log10(&self) -> Option<f64> {
        self.log10
    }

    fn chance_at(&self, index: usize) -> Option<f64> {
        let chance = self.classes.chance(self.unless_clue(index)?);
        (self.has_chances() || chance == 0.0 || chance == 1.0).then_some(chance)
    }

    pub(super) fn unless_clue(&self, index: usize) -> Option<usize> {
        (!code::is_clue(self.position.codes()[index])).then_some(index)
    }

    fn certain(&self, chance: f64, shows: impl Fn(u8) -> bool) -> impl Iterator<Item = Cell> {
        // Which cells are certain is too irregular to branch on, so they are found as masks.
        let is_certain: Vec<bool> =
            self.classes.chances().iter().map(|&own| own == chance).collect();
        let in_word = move |(word, codes): (usize, &[u8])| {
            let cells = codes.iter().zip(&self.classes.by_cell()[64 * word..]).rev();
            let mask = cells.fold(0, |mask, (&code, &class)| {
                mask << 1 | u64::from(shows(code) & is_certain[class as usize])
            });
            ones(mask).map(move |bit| self.position.cell_at(64 * word + bit as usize))
        };
        self.position.codes().chunks(64).enumerate().flat_map(in_word)
    }
}
