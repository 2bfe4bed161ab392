//! The 50/50s that no later move can settle.
//!
//! Cells are *linked* if each tells what the others are, so that together they have two layouts.
//! Nothing can ever tell those apart if they have as many mines, and put as many round every other
//! cell that could show a number. Most links are one clue with one mine in two cells. The others
//! are found by counting the position with one cell set each way.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::certainties::{Certainties, attempt_budget, within_limits};
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::guess::ROUNDING;
use crate::mines::logic::State;
use crate::mines::model::{Cell, Padded, Position, Tile};

/// Each search for links by counting passes over the grid, and together they may visit this many
/// cells. On a board of ordinary size that is never reached.
const MOST_CELLS_PASSED: usize = 1 << 22;
/// This many searches are allowed, however large the grid.
const FEW_SEARCHES: usize = 4;
const STEPS_PER_CELL: usize = 20;
const STEPS_PER_LINKED_CELL: usize = 500;

/// Linked cells. Those with 1 are mines in one layout, and those with -1 in the other.
type Linked = BTreeMap<Cell, i32>;

impl Position {
    /// The 50/50s that no later move can settle, as in [`Hint::unavoidable`](super::Hint::unavoidable).
    /// Fails as [`Position::nudge`] does.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Cell, Position};
    ///
    /// let groups = "01?/01?".parse::<Position>()?.unavoidable(&Budget::default())?;
    /// assert_eq!(groups, [[Cell::new(0, 2), Cell::new(1, 2)]]);
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn unavoidable(&self, budget: &Budget) -> Result<Vec<Vec<Cell>>> {
        match self.is_plain() {
            true => find(self, &Certainties::find(self, None, budget)?, budget),
            false => in_view(self, budget),
        }
    }
}

/// The groups of a position that does not show all of its game. They are so in every game that it
/// could be part of.
pub(super) fn in_view(position: &Position, budget: &Budget) -> Result<Vec<Vec<Cell>>> {
    position.check_total()?;
    let padded = Padded::new(position);
    let whole = padded.position.clone().with_total(position.total());
    let certainties = Certainties::Counted(padded.restated(whole.odds(budget))?);
    let shown = |cell| padded.original(cell).filter(|&cell| !position.is_unsure(cell));
    let groups = find(&whole, &certainties, budget)?.into_iter();
    Ok(groups.filter_map(|group| group.into_iter().map(shown).collect()).collect())
}

/// The groups of a plain position, each in reading order.
pub(super) fn find(
    position: &Position,
    certainties: &Certainties,
    budget: &Budget,
) -> Result<Vec<Vec<Cell>>> {
    let meter = &mut budget.meter();
    let cells = position.codes().len();
    meter.spend(STEPS_PER_CELL * cells)?;
    let finder = Finder::new(position, certainties);
    let mut searches_left =
        if certainties.is_partial() { 0 } else { FEW_SEARCHES.max(MOST_CELLS_PASSED / cells) };
    let mut seen = FxHashSet::default();
    let mut groups = Vec::new();
    for first in position.cells().filter(|&cell| finder.is_candidate(cell)) {
        if seen.contains(&first) {
            continue;
        }
        let mut linked = finder.linked_by_clues(first);
        meter.spend(STEPS_PER_LINKED_CELL * linked.len())?;
        if !finder.is_unavoidable(&linked) && searches_left > 0 && finder.may_grow(&linked) {
            searches_left -= 1;
            meter.spend(STEPS_PER_CELL * cells)?;
            linked = finder.linked_by_counts(first, budget)?.unwrap_or(linked);
        }
        seen.extend(linked.keys().copied());
        if finder.is_unavoidable(&linked) {
            groups.push(linked.into_keys().collect());
        }
    }
    Ok(groups)
}

struct Finder<'a> {
    position: &'a Position,
    certainties: &'a Certainties,
    /// Whether the cells that touch no clue can be linked. Only the total binds them, and it treats
    /// them all alike, so there must be no more than two.
    may_link_inner_cells: bool,
}

impl<'a> Finder<'a> {
    fn new(position: &'a Position, certainties: &'a Certainties) -> Self {
        let finder = Self { position, certainties, may_link_inner_cells: false };
        let mut inner =
            position.cells().filter(|&cell| finder.is_even(cell) && !finder.touches_a_clue(cell));
        let may_link_inner_cells = position.total().is_some() && inner.nth(2).is_none();
        Self { may_link_inner_cells, ..finder }
    }

    /// Whether `cell` is as likely a mine as not, for all that is known.
    fn is_even(&self, cell: Cell) -> bool {
        match self.certainties {
            Certainties::Counted(odds) => {
                odds.chance(cell).is_some_and(|chance| (chance - 0.5).abs() <= ROUNDING)
            }
            Certainties::Nearby(_) => self.state(cell) == Some(State::Unknown),
        }
    }

    fn touches_a_clue(&self, cell: Cell) -> bool {
        cell.neighbours().any(|near| matches!(self.position.tile(near), Some(Tile::Clue(_))))
    }

    fn is_candidate(&self, cell: Cell) -> bool {
        self.is_even(cell) && (self.may_link_inner_cells || self.touches_a_clue(cell))
    }

    /// What is certain of `cell`. `None` off the grid.
    fn state(&self, cell: Cell) -> Option<State> {
        self.position.index(cell).map(|_| self.certainties.state(cell))
    }

    fn linked_by_clues(&self, first: Cell) -> Linked {
        let mut linked = Linked::from([(first, 1)]);
        let mut waiting = vec![first];
        while let Some(cell) = waiting.pop() {
            for other in cell.neighbours().filter_map(|clue| self.pair_of(clue)).flatten() {
                if !linked.contains_key(&other) {
                    linked.insert(other, -linked[&cell]);
                    waiting.push(other);
                }
            }
        }
        linked
    }

    /// The two uncertain cells of a clue that has only two. As neither is certain, one is a mine.
    fn pair_of(&self, clue: Cell) -> Option<[Cell; 2]> {
        let Tile::Clue(_) = self.position.tile(clue)? else { return None };
        let mut cells = clue.neighbours().filter(|&near| self.state(near) == Some(State::Unknown));
        let pair = [cells.next()?, cells.next()?];
        cells.next().is_none().then_some(pair)
    }

    /// Every cell that `first` is linked to. `None` if the counts are too costly.
    fn linked_by_counts(&self, first: Cell, budget: &Budget) -> Result<Option<Linked>> {
        let supposing = |tile| {
            let mut supposed = self.position.clone();
            supposed.set(first, tile)?;
            within_limits(supposed.odds(&attempt_budget(budget, self.position)))
        };
        let (Some(if_mine), Some(if_safe)) = (supposing(Tile::Mine)?, supposing(Tile::Safe)?)
        else {
            return Ok(None);
        };
        let side = |cell| match (if_mine.chance(cell)?, if_safe.chance(cell)?) {
            (1.0, 0.0) => Some((cell, 1)),
            (0.0, 1.0) => Some((cell, -1)),
            _ => None,
        };
        Ok(Some(self.position.cells().filter_map(side).collect()))
    }

    /// The other cells whose number, if they showed one, would tell the two layouts apart.
    fn telling_cells(&self, linked: &Linked) -> impl Iterator<Item = Cell> {
        let mut differences = FxHashMap::<Cell, i32>::default();
        for (cell, side) in linked {
            for near in cell.neighbours().filter(|near| !linked.contains_key(near)) {
                *differences.entry(near).or_default() += side;
            }
        }
        let may_show = |cell| self.state(cell).is_some_and(|state| state != State::Mine);
        let telling = differences.into_iter().filter(|&(_, difference)| difference != 0);
        telling.map(|(cell, _)| cell).filter(move |&cell| may_show(cell))
    }

    fn is_unavoidable(&self, linked: &Linked) -> bool {
        linked.values().sum::<i32>() == 0 && self.telling_cells(linked).next().is_none()
    }

    /// Whether more linked cells could make the group unavoidable. Each telling cell would have to
    /// be one of them, or touch one.
    fn may_grow(&self, linked: &Linked) -> bool {
        let is_new = |cell: Cell| !linked.contains_key(&cell) && self.is_candidate(cell);
        self.telling_cells(linked).all(|cell| is_new(cell) || cell.neighbours().any(is_new))
    }
}
