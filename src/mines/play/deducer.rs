//! Finding safe cells as a game goes on, by the easiest logic that will do.

use std::convert::Infallible;

use super::hidden_field::HiddenField;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::{Knowledge, Observer, Reason, State};
use crate::mines::model::Logic;
use crate::mines::solve::grid::Analysis;
use crate::support::Random;

const STEPS_PER_CELL: usize = 40;
const STEPS_PER_PAIRING: usize = 60;

/// A game in progress from the player's side: what is known, and what to try next.
#[derive(Clone, Debug)]
pub(crate) struct Deducer {
    pub(crate) knowledge: Knowledge,
    /// The hardest logic that has been needed. An easier kind is always used up first.
    pub(crate) hardest: Logic,
    /// Whether the clues were found to have no layout. Those of a real field always have one.
    pub(super) is_refuted: bool,
    changes: Changes,
    /// Whenever play sticks, this holds every live clue, among repeats and clues that are no longer
    /// live.
    clues: Vec<u32>,
}

/// The cells that have changed since pairs of clues were last tried. Only the clues around them
/// can force anything new, so a game takes time in proportion to its cells however often it sticks.
#[derive(Clone, Debug)]
struct Changes {
    cells: Vec<u32>,
    /// The most cells to list. With more, it is quicker to look at the whole board.
    capacity: usize,
    /// Whether the list is incomplete, so that the whole board must be looked at.
    is_whole_board: bool,
}

impl Deducer {
    pub(super) fn new(knowledge: Knowledge) -> Self {
        let capacity = knowledge.length() / 32;
        let changes =
            Changes { cells: Vec::with_capacity(capacity), capacity, is_whole_board: true };
        Self { knowledge, hardest: Logic::Single, is_refuted: false, changes, clues: Vec::new() }
    }

    /// Clicks `start`, which must be safe.
    pub(crate) fn starting_at(start: usize, field: &HiddenField) -> Self {
        let mut knowledge = field.blank().clone();
        knowledge.settle(start, false);
        Self::new(knowledge)
    }

    /// Opens every cell that logic up to `allowed` proves safe, and tells whether that is all of them.
    pub(crate) fn finishes(
        &mut self,
        field: &HiddenField,
        allowed: Logic,
        meter: &mut Meter,
    ) -> Result<bool> {
        while self.find_safe_cells(field.mine_count(), allowed, meter)? {
            self.open_safe_cells(|cell| field.clue(cell), meter)?;
        }
        Ok(self.safe_cells_left(field.mine_count()) == 0)
    }

    /// Deduces until the knowledge has a safe cell to open, and tells whether it got that far.
    pub(super) fn find_safe_cells(
        &mut self,
        total: usize,
        allowed: Logic,
        meter: &mut Meter,
    ) -> Result<bool> {
        loop {
            self.apply_singles();
            if self.is_refuted {
                return Ok(false);
            }
            if self.knowledge.safe_cells().next().is_some() {
                return Ok(true);
            }
            if self.safe_cells_left(total) == 0 {
                return Ok(false);
            }
            let first_changed = self.list_changed_clues(meter)?;
            let has_moved = (allowed >= Logic::Pairs && self.try_pairs(first_changed, meter)?)
                || (allowed == Logic::Full && self.try_full_logic(total, meter)?);
            if !has_moved {
                return Ok(false);
            }
        }
    }

    /// Deduces from single clues and pairs until all `cells` are safe, and tells whether they are.
    pub(super) fn pairs_show_safe(&mut self, cells: &[usize], meter: &mut Meter) -> Result<bool> {
        loop {
            self.apply_singles();
            if cells.iter().all(|&cell| self.knowledge.state(cell) == State::Safe) {
                return Ok(true);
            }
            let first_changed = self.list_changed_clues(meter)?;
            if !self.try_pairs(first_changed, meter)? {
                return Ok(false);
            }
        }
    }

    /// Opens the cells that are known to be safe. `clue` tells what each shows.
    pub(super) fn open_safe_cells(
        &mut self,
        mut clue: impl FnMut(usize) -> u8,
        meter: &mut Meter,
    ) -> Result<()> {
        let mut opened = 0;
        while let Some(cell) = self.knowledge.take_safe_cell() {
            self.show(cell, clue(cell));
            opened += 1;
        }
        meter.spend(STEPS_PER_CELL * opened)
    }

    /// Puts a clue on a safe cell that had none.
    #[inline]
    pub(super) fn show(&mut self, cell: usize, clue: u8) {
        self.knowledge.show(cell, clue);
        self.changes.note(cell);
    }

    /// The safe cells that are not known to be, on a board with `total` mines.
    pub(crate) fn safe_cells_left(&self, total: usize) -> usize {
        (self.knowledge.unknown_cells() + self.knowledge.known_mines()).saturating_sub(total)
    }

    /// Settles every cell that is certain, and tells whether a safe cell was among them.
    pub(crate) fn try_full_logic(&mut self, total: usize, meter: &mut Meter) -> Result<bool> {
        let Some(analysis) = self.analyse(total, meter)? else { return Ok(false) };
        Ok(self.settle_certain(&analysis))
    }

    /// Settles every cell that a fresh `analysis` shows to be certain, and tells whether a safe
    /// cell was among them.
    pub(super) fn settle_certain(&mut self, analysis: &Analysis) -> bool {
        self.changes.is_whole_board = true;
        let is_any_safe = analysis.settle_certain(&mut self.knowledge);
        if is_any_safe {
            self.hardest = Logic::Full;
        }
        is_any_safe
    }

    /// Counts the whole position. `None` if there is no layout.
    pub(super) fn analyse(&mut self, total: usize, meter: &mut Meter) -> Result<Option<Analysis>> {
        self.apply_singles();
        if self.is_refuted {
            return Ok(None);
        }
        let analysis = Analysis::new(&self.knowledge, Some(total as u64), meter)?;
        self.is_refuted = analysis.is_none();
        Ok(analysis)
    }

    /// Where play has stuck, a random clue that has an unknown neighbour.
    pub(crate) fn draw_live_clue(&mut self, random: &mut Random) -> Option<usize> {
        while !self.clues.is_empty() {
            let place = random.below(self.clues.len());
            let clue = self.clues[place] as usize;
            if self.knowledge.is_live(clue) {
                return Some(clue);
            }
            self.clues.swap_remove(place);
        }
        None
    }

    fn apply_singles(&mut self) {
        let Ok(outcome) = self.knowledge.apply_singles_with(&mut self.changes);
        self.is_refuted |= outcome.is_err();
    }

    /// Adds the live clues around the changes to `clues`, and gives the place of the first.
    fn list_changed_clues(&mut self, meter: &mut Meter) -> Result<usize> {
        if std::mem::take(&mut self.changes.is_whole_board) {
            meter.spend(self.knowledge.length())?;
            self.changes.cells.clear();
            self.clues = self.knowledge.live_clues();
            return Ok(0);
        }
        meter.spend(STEPS_PER_CELL * (1 + self.changes.cells.len()))?;
        let mut changed = Vec::with_capacity(32);
        for cell in self.changes.cells.drain(..) {
            let patch = self.knowledge.neighbours(cell as usize, u8::MAX).chain([cell as usize]);
            changed
                .extend(patch.filter(|&clue| self.knowledge.is_live(clue)).map(|clue| clue as u32));
        }
        changed.sort_unstable();
        changed.dedup();
        let first = self.clues.len();
        self.clues.extend(changed);
        Ok(first)
    }

    /// Pairs each of `clues` from `first` on with those near it, and tells whether that settled a cell.
    fn try_pairs(&mut self, first: usize, meter: &mut Meter) -> Result<bool> {
        let mut has_moved = false;
        for &clue in &self.clues[first..] {
            meter.spend(STEPS_PER_PAIRING)?;
            let Some(forced) = self.knowledge.forced_by_a_pair(clue as usize) else { continue };
            for (cell, is_mine) in forced.cells(self.knowledge.stride()) {
                self.knowledge.settle(cell, is_mine);
                self.changes.note(cell);
            }
            // The clue may force more with another partner.
            self.changes.note(clue as usize);
            has_moved = true;
        }
        if has_moved {
            self.hardest = self.hardest.max(Logic::Pairs);
        }
        Ok(has_moved)
    }
}

impl Changes {
    #[inline]
    fn note(&mut self, cell: usize) {
        if self.cells.len() < self.capacity {
            self.cells.push(cell as u32);
        } else {
            self.is_whole_board = true;
        }
    }
}

impl Observer for Changes {
    type Stop = Infallible;

    #[inline]
    fn worked(&mut self, _: usize) -> Result<(), Infallible> {
        Ok(())
    }

    /// Notes a mine. A safe cell is noted when it is opened.
    #[inline]
    fn settled(&mut self, cell: usize, reason: Reason) {
        if reason.short_of_cells.is_some() {
            self.note(cell);
        }
    }
}
