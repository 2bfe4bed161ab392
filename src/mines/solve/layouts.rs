//! Every layout of a position, one at a time.

use std::fmt;
use std::ops::Range;

use super::grid::Lister;
use super::row::PinnedRow;
use crate::budget::Budget;
use crate::limits;
use crate::message::english::grouped;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::model::{Layout, Position};
use crate::mines::solve::layout_count::Count;
use crate::number::Modulus;

/// An iterator over the layouts of a position. Each is made only when it is asked for.
pub struct Layouts {
    width: usize,
    source: Source,
    ranks: Range<u32>,
}

enum Source {
    Row(PinnedRow),
    Grid(Box<Lister>),
}

impl Position {
    /// Each layout once, in no particular order.
    ///
    /// Fails if there are more than 100,000, and as [`Position::odds`] does.
    ///
    /// ```
    /// use boardmath::{Budget, mines::Position};
    ///
    /// let layouts = "?1?".parse::<Position>()?.layouts(&Budget::default())?;
    /// assert!(layouts.map(|layout| layout.to_string()).eq(["01*", "*10"]));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn layouts(&self, budget: &Budget) -> Result<Layouts> {
        let count = self.count(Some(Modulus::default()), budget)?;
        let ranks = 0..listable(&count)?;
        let source = match (self.height(), count.conflict()) {
            (1, _) => Source::Row(PinnedRow::new(self)?),
            (_, Some(conflict)) => return Err(conflict.clone().into_error()),
            (_, None) => Source::Grid(Box::new(Lister::new(self, &mut budget.meter())?)),
        };
        Ok(Layouts { width: self.width(), source, ranks })
    }
}

/// The number of layouts, if it is within the limit.
fn listable(count: &Count) -> Result<u32> {
    let number = match count.layouts().to_u64().filter(|_| !count.is_reduced()) {
        Some(layouts) if layouts <= limits::LISTED_LAYOUTS => return Ok(layouts as u32),
        Some(layouts) => grouped(layouts),
        None => format!("about 10^{:.0}", count.log10().unwrap_or_default()),
    };
    let limit = grouped(limits::LISTED_LAYOUTS);
    let problem = format!("there are {number} layouts, over the limit of {limit} for a list");
    Err(Error::new(Code::TooLarge, problem, phrase!["draw some at random with ", Setting::Count]))
}

impl Iterator for Layouts {
    type Item = Layout;

    fn next(&mut self) -> Option<Layout> {
        let rank = self.ranks.next()?.into();
        let mines = match &self.source {
            Source::Row(row) => row.layout(rank),
            Source::Grid(lister) => lister.layout(rank),
        };
        Some(Layout::from_mine_mask(self.width, mines))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ranks.size_hint()
    }
}

impl ExactSizeIterator for Layouts {}

impl fmt::Debug for Layouts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layouts").field("left", &self.len()).finish_non_exhaustive()
    }
}
