//! The hidden side of a game: where the mines are, and what each cell would show.
//!
//! It is indexed as [`Knowledge`] is, and [`HiddenField::open`] is the only way from one to the
//! other. Whatever chooses moves is given the knowledge alone, so it cannot peek.

use crate::message::Result;
use crate::mines::logic::{Knowledge, steps};
use crate::mines::model::{Cell, Layout, Position, Size, off_grid};
use crate::support::Random;

#[derive(Clone, Debug)]
pub(crate) struct HiddenField {
    mines: Vec<bool>,
    clues: Vec<u8>,
    /// The cells that a mine may be dealt to.
    pub(crate) room: Vec<u32>,
    pub(crate) size: Size,
    /// What is known before the first click.
    blank: Knowledge,
}

impl HiddenField {
    /// A field with no mines yet, which will have none within `clearance` cells of `start`.
    pub(crate) fn empty(size: Size, start: Cell, clearance: usize) -> Result<Self> {
        let covered = Position::covered(size.width(), size.height())?;
        covered.index(start).ok_or_else(|| off_grid(start, size.width(), size.height()))?;
        let blank = Knowledge::new(&covered);
        let mut room = Vec::with_capacity(size.cells());
        for (row, indices) in blank.rows().enumerate() {
            let is_spared = |column: usize| {
                row.abs_diff(start.row).max(column.abs_diff(start.column)) <= clearance
            };
            room.extend(
                indices
                    .enumerate()
                    .filter(|&(column, _)| !is_spared(column))
                    .map(|(_, index)| index as u32),
            );
        }
        size.check_room(size.cells() - room.len())?;
        Ok(Self {
            mines: vec![false; blank.length()],
            clues: vec![0; blank.length()],
            room,
            size,
            blank,
        })
    }

    /// `start` must be safe.
    pub(crate) fn of(layout: &Layout, start: Cell) -> Result<Self> {
        let mut field = Self::empty(
            Size::new(layout.width(), layout.height(), layout.mines().count())?,
            start,
            0,
        )?;
        layout.mines().for_each(|mine| field.mines[field.blank.index(mine)] = true);
        field.count_clues();
        Ok(field)
    }

    /// Lays the mines afresh, uniformly. [`HiddenField::count_clues`] must follow before play.
    pub(crate) fn deal(&mut self, random: &mut Random) {
        self.mines.fill(false);
        for dealt in 0..self.size.mines() {
            let drawn = dealt + random.below(self.room.len() - dealt);
            self.room.swap(dealt, drawn);
            self.mines[self.room[dealt] as usize] = true;
        }
    }

    pub(crate) fn count_clues(&mut self) {
        let first = self.blank.stride() + 1;
        self.clues.fill(0);
        for step in steps(self.blank.stride()) {
            let neighbours = &self.mines[first.wrapping_add_signed(step)..];
            self.clues[first..]
                .iter_mut()
                .zip(neighbours)
                .for_each(|(clue, &is_mine)| *clue += u8::from(is_mine));
        }
    }

    pub(crate) fn blank(&self) -> &Knowledge {
        &self.blank
    }

    #[inline]
    pub(crate) fn is_mine(&self, index: usize) -> bool {
        self.mines[index]
    }

    /// Opens a safe cell.
    #[inline]
    pub(crate) fn open(&self, index: usize, knowledge: &mut Knowledge) {
        knowledge.show(index, self.clues[index]);
    }

    /// Turns a mine into a safe cell, or the other way, and corrects the clues on show.
    pub(crate) fn flip(&mut self, index: usize, knowledge: &mut Knowledge) {
        self.mines[index] ^= true;
        let change = if self.mines[index] { 1 } else { -1 };
        for neighbour in knowledge.neighbours(index, u8::MAX) {
            self.clues[neighbour] = self.clues[neighbour].wrapping_add_signed(change);
            knowledge.correct(neighbour, change);
        }
    }

    /// Whether a mine could swap with a safe cell beside it and change no other clue. No play
    /// tells such layouts apart, and this is far quicker than finding that out by playing.
    pub(crate) fn has_coin_toss(&self) -> bool {
        let down = self.blank.stride();
        let solid: Vec<bool> = self
            .mines
            .iter()
            .zip(self.blank.states())
            .map(|(&is_mine, state)| is_mine | !state.is_unknown())
            .collect();
        let (first, length) = (2 * down + 2, self.mines.len() - 4 * down - 4);
        [(1, down), (down, 1)].into_iter().any(|(along, across)| {
            let mut found = self.mines[first..][..length].to_vec();
            let (own, next) =
                (&self.blank.states()[first..], &self.blank.states()[first + along..]);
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
                    .zip(&solid[wall..])
                    .for_each(|(found, &is_solid)| *found &= is_solid);
            }
            found.iter().fold(false, |any, &found| any | found)
        })
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::from_flags(
            self.size.width(),
            self.blank.rows().flat_map(|row| &self.mines[row]).copied().collect(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::mines::clue_symbol;
    use crate::strategies::{self, check};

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
    fn a_coin_toss_is_found_exactly_if_two_neighbours_can_swap_unseen() {
        let mut tosses = 0;
        check(600, strategies::mines::layout(2..=8, 2..=8, 30), |layout| {
            let width = layout.width();
            let field = HiddenField::of(&layout, Cell::new(0, 0)).unwrap();
            let mines: Vec<bool> =
                field.blank.rows().flatten().map(|cell| field.is_mine(cell)).collect();
            let across = (0..mines.len())
                .filter(|left| (left + 1) % width != 0)
                .map(|left| [left, left + 1]);
            let down = (width..mines.len()).map(|below| [below - width, below]);
            let expected = across.chain(down).any(|pair| can_swap(&mines, width, pair));
            assert_eq!(field.has_coin_toss(), expected, "\n{layout}");
            tosses += u32::from(expected);
        });
        assert!((100..500).contains(&tosses), "{tosses}");
    }
}
