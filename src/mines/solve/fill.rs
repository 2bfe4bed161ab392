//! Layouts drawn uniformly from those that fit a position.

use std::fmt;

use super::grid;
use super::grid::Sampler;
use super::row::PinnedRow;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::model::{Layout, Position};
use crate::support::Random;

/// A position that has been counted, from which any number of layouts can then be drawn cheaply.
pub struct Filler {
    width: usize,
    source: Source,
}

enum Source {
    Row(PinnedRow),
    Grid(Box<Sampler>),
}

impl Position {
    /// Prepares to draw layouts. It fails as [`Position::odds`] does, and for a board that
    /// [`Position::count`] refuses.
    ///
    /// ```
    /// use boardmath::{Budget, mines::Position};
    ///
    /// let filler = "???/121".parse::<Position>()?.filler(&Budget::default())?;
    /// assert_eq!(filler.draw(7, 0).to_string(), "*2*\n121");
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn filler(&self, budget: &Budget) -> Result<Filler> {
        self.check_countable()?;
        let source = match self.height() {
            1 => Source::Row(PinnedRow::new(self)?),
            _ => Source::Grid(Box::new(grid::sampler(self, &mut budget.meter())?)),
        };
        Ok(Filler { width: self.width(), source })
    }
}

impl Filler {
    /// Layout number `index` of the series that `seed` names. Each is drawn independently, and
    /// every layout is equally likely, to the precision of a float.
    pub fn draw(&self, seed: u64, index: u64) -> Layout {
        let mut random = Random::new(seed, index);
        let mines = match &self.source {
            Source::Row(row) => row.draw(&mut random),
            Source::Grid(sampler) => sampler.draw(&mut random),
        };
        Layout::from_mine_mask(self.width, mines)
    }
}

impl fmt::Debug for Filler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Filler").field("width", &self.width).finish_non_exhaustive()
    }
}
