//! The hidden side of a game: where the mines are, and what each cell would show.
//!
//! It is indexed as [`Knowledge`] is, and [`HiddenField::clue`] is all that a player is told of it.
//! Whatever chooses moves is given the knowledge alone, so it cannot peek.

use std::ops::Range;
use std::sync::Arc;

use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::{Knowledge, steps};
use crate::mines::model::{Cell, Layout, Position, Size, code, off_grid};
use crate::support::Random;

/// Mines are dealt this many at a time between looks at the budget.
const BATCH: usize = 1 << 14;
const STEPS_PER_MINE: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct HiddenField {
    mines: Vec<bool>,
    /// The mines now on the field. This differs from the number in `size` only during a repair.
    mine_count: usize,
    clues: Vec<u8>,
    /// The cells that a mine may be dealt to.
    pub(crate) dealable: Vec<u32>,
    pub(crate) size: Size,
    /// What is known before the first click.
    blank: Arc<Knowledge>,
}

impl HiddenField {
    /// A field with no mines yet, which will have none within `clearance` cells of `start`.
    pub(crate) fn empty(size: Size, start: Cell, clearance: usize) -> Result<Self> {
        let mut field = Self::undealable(size, start)?;
        field.dealable.reserve_exact(size.cells());
        let first_spared = start.column.saturating_sub(clearance);
        let spared_columns = first_spared..(start.column + clearance + 1).min(size.width());
        for (row, indices) in field.blank.rows().enumerate() {
            let first = field.dealable.len();
            field.dealable.extend(indices.map(|index| index as u32));
            if row.abs_diff(start.row) <= clearance {
                field.dealable.drain(first + spared_columns.start..first + spared_columns.end);
            }
        }
        size.check_room(size.cells() - field.dealable.len())?;
        Ok(field)
    }

    /// A field with the mines of `layout`, which can be played but not dealt again. `start` must be
    /// safe.
    pub(crate) fn from_layout(layout: &Layout, start: Cell) -> Result<Self> {
        let size = Size::new(layout.width(), layout.height(), layout.mines().count())?;
        let mut field = Self::undealable(size, start)?;
        field.copy_layout(layout);
        Ok(field)
    }

    fn undealable(size: Size, start: Cell) -> Result<Self> {
        let covered = Position::covered(size.width(), size.height())?;
        covered.index(start).ok_or_else(|| off_grid(start, size.width(), size.height()))?;
        let blank = Arc::new(Knowledge::new(&covered));
        Ok(Self {
            mines: vec![false; blank.length()],
            mine_count: size.mines(),
            clues: vec![0; blank.length()],
            dealable: Vec::new(),
            size,
            blank,
        })
    }

    /// Lays the mines afresh, uniformly. [`HiddenField::count_clues`] must follow before play.
    pub(crate) fn deal(&mut self, random: &mut Random) {
        self.mines.fill(false);
        self.deal_mines(0..self.size.mines(), random);
    }

    /// As [`Self::deal`], for as long as the budget allows.
    pub(crate) fn deal_within(&mut self, random: &mut Random, meter: &mut Meter) -> Result<()> {
        self.mines.fill(false);
        meter.spend(self.mines.len())?;
        for first in (0..self.size.mines()).step_by(BATCH) {
            let batch = first..(first + BATCH).min(self.size.mines());
            meter.spend(STEPS_PER_MINE * batch.len())?;
            self.deal_mines(batch, random);
        }
        Ok(())
    }

    fn deal_mines(&mut self, numbers: Range<usize>, random: &mut Random) {
        for dealt in numbers {
            let drawn = dealt + random.below(self.dealable.len() - dealt);
            self.dealable.swap(dealt, drawn);
            self.mines[self.dealable[dealt] as usize] = true;
        }
    }

    /// Lays the mines on these places of `dealable`. [`Self::count_clues`] must follow before play.
    pub(crate) fn lay(&mut self, places: &[usize]) {
        self.mines.fill(false);
        for &place in places {
            self.mines[self.dealable[place] as usize] = true;
        }
    }

    /// Takes the mines of a `layout` of this size, and counts their clues.
    pub(crate) fn copy_layout(&mut self, layout: &Layout) {
        self.mines.fill(false);
        for mine in layout.mines() {
            self.mines[self.blank.index(mine)] = true;
        }
        self.count_clues();
    }

    pub(crate) fn count_clues(&mut self) {
        let first = self.blank.stride() + 1;
        self.clues.fill(0);
        for step in steps(self.blank.stride()) {
            let neighbours = &self.mines[first.wrapping_add_signed(step)..];
            for (clue, &is_mine) in self.clues[first..].iter_mut().zip(neighbours) {
                *clue += u8::from(is_mine);
            }
        }
    }

    pub(crate) fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub(crate) fn blank(&self) -> &Knowledge {
        &self.blank
    }

    #[inline]
    pub(crate) fn is_mine(&self, index: usize) -> bool {
        self.mines[index]
    }

    /// What opening a safe cell shows.
    #[inline]
    pub(crate) fn clue(&self, index: usize) -> u8 {
        self.clues[index]
    }

    /// Turns a mine into a safe cell, or the other way, and corrects the clues on show.
    pub(crate) fn flip(&mut self, index: usize, knowledge: &mut Knowledge) {
        self.mines[index] ^= true;
        let change = if self.mines[index] { 1 } else { -1 };
        self.mine_count = self.mine_count.wrapping_add_signed(change.into());
        for neighbour in knowledge.neighbours(index, u8::MAX) {
            self.clues[neighbour] = self.clues[neighbour].wrapping_add_signed(change);
            knowledge.correct(neighbour, change);
        }
    }

    /// Whether a mine could swap with a safe cell beside it and change no other clue. No play
    /// tells such layouts apart, and this is far quicker than finding that out by playing.
    pub(crate) fn has_fifty_fifty(&self) -> bool {
        let down = self.blank.stride();
        let is_wall: Vec<bool> = self
            .mines
            .iter()
            .zip(self.blank.states())
            .map(|(&is_mine, state)| is_mine | !state.is_unknown())
            .collect();
        let first = 2 * down + 2;
        let length = self.mines.len() - 4 * down - 4;
        [(1, down), (down, 1)].into_iter().any(|(along, across)| {
            let mut found = self.mines[first..][..length].to_vec();
            let own = &self.blank.states()[first..];
            let next = &self.blank.states()[first + along..];
            for (((found, &other), own), next) in
                found.iter_mut().zip(&self.mines[first + along..]).zip(own).zip(next)
            {
                *found = (*found ^ other) & own.is_unknown() & next.is_unknown();
            }
            for wall in [first - along, first + 2 * along]
                .into_iter()
                .flat_map(|middle| [middle - across, middle, middle + across])
            {
                found
                    .iter_mut()
                    .zip(&is_wall[wall..])
                    .for_each(|(found, &is_wall)| *found &= is_wall);
            }
            found.iter().fold(false, |any, &found| any | found)
        })
    }

    /// What a player sees who has opened the clues of `knowledge`.
    pub(crate) fn position(&self, knowledge: &Knowledge) -> Position {
        let shown = |index: usize| {
            if knowledge.is_clue(index) { code::ZERO + self.clues[index] } else { code::COVERED }
        };
        let mut codes = Vec::with_capacity(self.size.cells());
        for row in knowledge.rows() {
            codes.extend(row.map(shown));
        }
        Position::from_codes(self.size.width(), codes, Some(self.mine_count as u64))
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::from_mine_mask(
            self.size.width(),
            self.blank.rows().flat_map(|row| &self.mines[row]).copied().collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::helpers::oracle::mines::clue_symbol;
    use crate::helpers::strategies::{self, check};

    /// Whether swapping the mine and the safe cell of a pair leaves every other clue as it was.
    fn can_swap(mines: &[bool], width: usize, pair: [usize; 2]) -> bool {
        let mut swapped = mines.to_vec();
        swapped.swap(pair[0], pair[1]);
        let mut clues = (0..mines.len()).filter(|index| !mines[*index] && !pair.contains(index));
        swapped != mines
            && clues
                .all(|clue| clue_symbol(clue, width, mines) == clue_symbol(clue, width, &swapped))
    }

    #[test]
    fn a_fifty_fifty_is_found_exactly_if_two_neighbours_can_swap_unseen() {
        let mut found = 0;
        check(600, strategies::mines::layout(2..=8, 2..=8, 30), |layout| {
            let width = layout.width();
            let field = HiddenField::from_layout(&layout, Cell::new(0, 0)).unwrap();
            let mines: Vec<bool> =
                field.blank.rows().flatten().map(|cell| field.is_mine(cell)).collect();
            let across = (0..mines.len())
                .filter(|left| (left + 1) % width != 0)
                .map(|left| [left, left + 1]);
            let down = (width..mines.len()).map(|below| [below - width, below]);
            let expected = across.chain(down).any(|pair| can_swap(&mines, width, pair));
            assert_eq!(field.has_fifty_fifty(), expected, "\n{layout}");
            found += u32::from(expected);
        });
        assert!((100..500).contains(&found), "{found}");
    }
}
