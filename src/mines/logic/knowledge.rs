//! What is known of each cell, and what each clue still needs.
//!
//! Cells are indices into a grid with a safe margin two cells deep, so no step to a neighbour or
//! to a neighbour's neighbour needs a test for the edge.

use super::neighbours::steps;
use crate::mines::model::Cell;
use crate::support::{BranchlessVec, ones};

/// Added to both counters of a cell without a clue, which keeps them from ever running out.
pub(super) const NO_CLUE: i8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum State {
    Safe,
    Unknown,
    Mine,
}

impl State {
    #[inline]
    pub(crate) fn is_unknown(self) -> bool {
        self == Self::Unknown
    }
}

/// The index of a clue that cannot hold, given what else is known.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contradiction(pub(crate) usize);

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) state: Vec<State>,
    /// Each cell's unknown neighbours, as a mask.
    pub(super) unknown_neighbours: Vec<u8>,
    /// How many of each clue's unknown neighbours must be mines.
    pub(super) mines_needed: Vec<i8>,
    /// How many of each clue's unknown neighbours must be safe.
    pub(super) safes_needed: Vec<i8>,
    /// The clues waiting to be applied, as they need no more mines or no more safe cells.
    pub(super) pending: BranchlessVec<u32>,
    /// Cells settled as safe that have not been handed out to be opened.
    pub(super) unopened: BranchlessVec<u32>,
    pub(super) unknown_cells: usize,
    pub(super) known_mines: usize,
}

impl Knowledge {
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.width + 2
    }

    /// One more than the highest index, margin included.
    pub(crate) fn length(&self) -> usize {
        self.state.len()
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        (cell.row + 2) * self.stride() + cell.column + 2
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        self.cell_of_index()(index)
    }

    /// [`Knowledge::cell`], for use while the knowledge is being changed.
    pub(crate) fn cell_of_index(&self) -> impl Fn(usize) -> Cell + use<> {
        let stride = self.stride();
        move |index| Cell::new(index / stride - 2, index % stride - 2)
    }

    /// The indices of each row of the grid.
    pub(crate) fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let first = self.index(Cell::new(0, 0));
        let stride = self.stride();
        let width = self.width;
        (0..self.height).map(move |row| first + row * stride..first + row * stride + width)
    }

    /// The neighbours of `index` that are in `mask`.
    #[inline]
    pub(crate) fn neighbours(&self, index: usize, mask: u8) -> impl Iterator<Item = usize> + use<> {
        let steps = steps(self.stride());
        ones(mask.into())
            .map(move |direction| index.wrapping_add_signed(steps[direction as usize % 8]))
    }

    #[inline]
    pub(crate) fn state(&self, index: usize) -> State {
        self.state[index]
    }

    #[inline]
    pub(crate) fn unknown_neighbours(&self, index: usize) -> u8 {
        self.unknown_neighbours[index]
    }

    /// How many of a clue's unknown neighbours are mines, and how many are safe.
    #[inline]
    pub(crate) fn needed(&self, clue: usize) -> (u8, u8) {
        (self.mines_needed[clue] as u8, self.safes_needed[clue] as u8)
    }

    pub(crate) fn states(&self) -> &[State] {
        &self.state
    }

    #[inline]
    pub(crate) fn is_clue(&self, index: usize) -> bool {
        self.mines_needed[index] <= 8
    }

    pub(crate) fn touches_a_clue(&self, index: usize) -> bool {
        self.neighbours(index, u8::MAX).any(|other| self.is_clue(other))
    }

    /// The clues that share an unknown cell with `clue`, itself included, once for each such cell.
    pub(crate) fn overlapping_clues(&self, clue: usize) -> impl Iterator<Item = usize> {
        self.neighbours(clue, self.unknown_neighbours[clue])
            .flat_map(|cell| self.neighbours(cell, u8::MAX))
            .filter(|&other| self.is_clue(other))
    }

    /// The known mines beside `index`.
    pub(crate) fn mines_around(&self, index: usize) -> u8 {
        self.neighbours(index, u8::MAX)
            .map(|other| u8::from(self.state[other] == State::Mine))
            .sum()
    }

    pub(crate) fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    pub(crate) fn known_mines(&self) -> usize {
        self.known_mines
    }

    /// Whether `index` is a clue with an unknown neighbour.
    #[inline]
    pub(crate) fn is_live(&self, index: usize) -> bool {
        (self.unknown_neighbours[index] != 0) & (self.mines_needed[index] <= 8)
    }

    /// The clues with an unknown neighbour, in reading order.
    pub(crate) fn live_clues(&self) -> Vec<u32> {
        let clues = self.unknown_neighbours.iter().zip(&self.mines_needed);
        indices_where(clues.map(|(&mask, &needed)| (mask != 0) & (needed <= 8)))
    }

    /// Settles an unknown cell.
    #[inline]
    pub(crate) fn settle(&mut self, index: usize, is_mine: bool) {
        self.state[index] = if is_mine { State::Mine } else { State::Safe };
        self.unopened.push_if(!is_mine, index as u32);
        self.unknown_cells -= 1;
        self.known_mines += usize::from(is_mine);
        for (direction, step) in steps(self.stride()).into_iter().enumerate() {
            let other = index.wrapping_add_signed(step);
            let mines = self.mines_needed[other];
            let safes = self.safes_needed[other];
            self.unknown_neighbours[other] &= !(128 >> direction);
            self.mines_needed[other] = mines - i8::from(is_mine);
            self.safes_needed[other] = safes - i8::from(!is_mine);
            // A clue is queued when one counter reaches 0 before the other, or goes below 0.
            let (spent, kept) = if is_mine { (mines, safes) } else { (safes, mines) };
            self.pending.push_if((spent == 0) | (spent == 1) & (kept != 0), other as u32);
        }
    }

    /// Turns a known mine into a safe cell to open, as the mine is about to be removed.
    pub(crate) fn clear_mine(&mut self, index: usize) {
        self.state[index] = State::Safe;
        self.list_as_unopened(index);
        self.known_mines -= 1;
        for other in self.neighbours(index, u8::MAX) {
            self.mines_needed[other] += 1;
            self.safes_needed[other] -= 1;
        }
    }

    /// Puts a clue on a safe cell that had none.
    #[inline]
    pub(crate) fn show(&mut self, index: usize, clue: u8) {
        self.safes_needed[index] -= NO_CLUE + clue as i8;
        self.mines_needed[index] -= NO_CLUE - clue as i8;
        self.pending
            .push_if(is_pending(self.mines_needed[index], self.safes_needed[index]), index as u32);
    }

    /// Changes the clue at `index`, if there is one, after a neighbour has gained or lost a mine.
    pub(crate) fn correct(&mut self, index: usize, change: i8) {
        if self.is_clue(index) {
            self.mines_needed[index] += change;
            self.safes_needed[index] -= change;
            self.pending.push_if(true, index as u32);
        }
    }

    /// The cells settled as safe that have not yet been taken to be opened.
    pub(crate) fn safe_cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.unopened.as_slice().iter().map(|&cell| cell as usize)
    }

    /// Adds a cell that was safe from the start to [`Self::safe_cells`].
    pub(crate) fn list_as_unopened(&mut self, index: usize) {
        self.unopened.push_if(true, index as u32);
    }

    /// Removes one of [`Self::safe_cells`], to be opened.
    #[inline]
    pub(crate) fn take_safe_cell(&mut self) -> Option<usize> {
        self.unopened.pop().map(|cell| cell as usize)
    }

    /// Drops from [`Self::safe_cells`] each cell that has been given a clue.
    pub(crate) fn forget_opened_cells(&mut self) {
        self.unopened.retain(|&cell| self.mines_needed[cell as usize] > 8);
    }
}

/// The indices of the cells that pass a test, which is made for all at once, in vectors. None may
/// lie in the margin.
#[inline]
pub(super) fn indices_where(passes: impl Iterator<Item = bool>) -> Vec<u32> {
    let passes: Vec<u8> = passes.map(u8::from).collect();
    let mut indices = Vec::with_capacity(64);
    // The margin at the end is longer than a word.
    for (word, passes) in (0..).zip(passes.as_chunks().0) {
        indices.extend(ones(u64::from_le_bytes(*passes)).map(|bit| 8 * word + bit / 8));
    }
    indices
}

/// Whether a clue forces its unknown neighbours or is broken: it needs no more mines, or no more
/// safe cells, but its counters are not both 0.
#[inline]
pub(super) fn is_pending(mines_needed: i8, safes_needed: i8) -> bool {
    (mines_needed.min(safes_needed) <= 0) & (mines_needed | safes_needed != 0)
}
