//! What follows from one clue or from two, kept up to date as cells are settled.
//!
//! Cells are indices into a grid with a safe margin two cells deep, so no step to a neighbour or
//! to a neighbour's neighbour needs a test for the edge. Neighbours are bits of a mask:
//!
//! ```text
//! 0 1 2
//! 3 . 4      The way back from neighbour d is 7 - d.
//! 5 6 7
//! ```

mod pairs;
#[cfg(test)]
mod tests;

use crate::mines::model::{Cell, Position, code};
use crate::support::{BranchlessVec, ones};

/// Added to both counters of a cell without a clue, which keeps them from ever running out.
const NO_CLUE: i8 = 64;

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
    width: usize,
    height: usize,
    state: Vec<State>,
    /// Each cell's unknown neighbours.
    unknown_neighbours: Vec<u8>,
    /// How many of those a clue still needs to be mines, and how many to be safe.
    mines_owed: Vec<i8>,
    safes_owed: Vec<i8>,
    /// Clues that have run out of one or the other.
    ripe: BranchlessVec<u32>,
    /// Cells settled as safe that have not been handed out to be opened.
    unopened: BranchlessVec<u32>,
    unknown_cells: usize,
    known_mines: usize,
}

impl Knowledge {
    /// What `position` shows, with nothing deduced yet.
    pub(crate) fn new(position: &Position) -> Self {
        let (width, height) = (position.width(), position.height());
        let (stride, length) = (width + 2, (width + 2) * (height + 4) + 2);
        let mut codes = vec![code::SAFE; length];
        for (padded, row) in
            codes[2 * stride + 2..].chunks_mut(stride).zip(position.codes().chunks(width))
        {
            padded[..width].copy_from_slice(row);
        }
        // Each loop from here on is over whole arrays of bytes, which compiles to vector code.
        let state_of = |&code: &u8| {
            if code::is_unknown(code) {
                State::Unknown
            } else if code == code::MINE {
                State::Mine
            } else {
                State::Safe
            }
        };
        let state: Vec<State> = codes.iter().map(state_of).collect();
        let mut unknown_neighbours = vec![0u8; length];
        let mut mines_owed: Vec<i8> = codes
            .iter()
            .map(|&code| if code::is_clue(code) { (code - code::ZERO) as i8 } else { NO_CLUE })
            .collect();
        let mut safes_owed: Vec<i8> = codes
            .iter()
            .map(|&code| if code::is_clue(code) { -((code - code::ZERO) as i8) } else { NO_CLUE })
            .collect();
        let first = stride + 1;
        for (direction, step) in steps(stride).into_iter().enumerate() {
            let counters = unknown_neighbours[first..]
                .iter_mut()
                .zip(&mut mines_owed[first..])
                .zip(&mut safes_owed[first..]);
            for (((mask, mines), safes), &neighbour) in
                counters.zip(&state[first.wrapping_add_signed(step)..])
            {
                *mask |= if neighbour == State::Unknown { 1 << direction } else { 0 };
                *mines -= i8::from(neighbour == State::Mine);
                *safes += i8::from(neighbour != State::Safe);
            }
        }
        let count = |wanted| {
            state
                .chunks(128)
                .map(|chunk| {
                    usize::from(chunk.iter().map(|&state| u8::from(state == wanted)).sum::<u8>())
                })
                .sum()
        };
        let (unknown_cells, known_mines) = (count(State::Unknown), count(State::Mine));
        let mut ripe = BranchlessVec::with_room(length.min(256));
        for (index, (&mines, &safes)) in mines_owed.iter().zip(&safes_owed).enumerate() {
            ripe.push_if(is_ripe(mines, safes), index as u32);
        }
        Self {
            width,
            height,
            state,
            unknown_neighbours,
            mines_owed,
            safes_owed,
            ripe,
            unopened: BranchlessVec::with_room(32),
            unknown_cells,
            known_mines,
        }
    }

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
        Cell::new(index / self.stride() - 2, index % self.stride() - 2)
    }

    /// The indices of each row of the grid.
    pub(crate) fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (first, stride, width) = (self.index(Cell::new(0, 0)), self.stride(), self.width);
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
    pub(crate) fn owed(&self, clue: usize) -> (u8, u8) {
        (self.mines_owed[clue] as u8, self.safes_owed[clue] as u8)
    }

    pub(crate) fn states(&self) -> &[State] {
        &self.state
    }

    #[inline]
    pub(crate) fn is_clue(&self, index: usize) -> bool {
        self.mines_owed[index] <= 8
    }

    pub(crate) fn touches_a_clue(&self, index: usize) -> bool {
        self.neighbours(index, u8::MAX).any(|other| self.is_clue(other))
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
    fn is_live(&self, index: usize) -> bool {
        (self.unknown_neighbours[index] != 0) & (self.mines_owed[index] <= 8)
    }

    /// The clues with an unknown neighbour, in reading order.
    pub(crate) fn live_clues(&self) -> Vec<u32> {
        let flags: Vec<u8> = self
            .unknown_neighbours
            .iter()
            .zip(&self.mines_owed)
            .map(|(&mask, &owed)| u8::from((mask != 0) & (owed <= 8)))
            .collect();
        // The margin at the end is longer than a word, and holds no clue.
        let mut live = Vec::with_capacity(64);
        for (word, flags) in (0..).zip(flags.as_chunks().0) {
            live.extend(ones(u64::from_le_bytes(*flags)).map(|bit| 8 * word + bit / 8));
        }
        live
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
            let (mines, safes) = (self.mines_owed[other], self.safes_owed[other]);
            self.unknown_neighbours[other] &= !(128 >> direction);
            (self.mines_owed[other], self.safes_owed[other]) =
                (mines - i8::from(is_mine), safes - i8::from(!is_mine));
            let (spent, kept) = if is_mine { (mines, safes) } else { (safes, mines) };
            self.ripe.push_if((spent == 0) | (spent == 1) & (kept != 0), other as u32);
        }
    }

    /// Puts a clue on a safe cell that had none.
    #[inline]
    pub(crate) fn show(&mut self, index: usize, clue: u8) {
        self.safes_owed[index] -= NO_CLUE + clue as i8;
        self.mines_owed[index] -= NO_CLUE - clue as i8;
        self.ripe.push_if(is_ripe(self.mines_owed[index], self.safes_owed[index]), index as u32);
    }

    /// Changes the clue at `index`, if there is one, after a mine has moved among its unknown neighbours.
    pub(crate) fn correct(&mut self, index: usize, change: i8) {
        if self.is_clue(index) {
            self.mines_owed[index] += change;
            self.safes_owed[index] -= change;
            self.ripe.push_if(true, index as u32);
        }
    }

    /// The cells settled as safe that have not been handed out.
    pub(crate) fn safe_cells(&self) -> impl Iterator<Item = usize> + '_ {
        self.unopened.as_slice().iter().map(|&cell| cell as usize)
    }

    pub(crate) fn forget_safe_cells(&mut self) {
        self.unopened.clear();
    }

    /// Hands out a safe cell to open, applying single clues if there is none yet.
    #[inline]
    pub(crate) fn next_safe(&mut self) -> Option<usize> {
        if self.unopened.is_empty() {
            self.apply_singles().ok()?;
        }
        self.unopened.pop().map(|cell| cell as usize)
    }

    /// Settles all that single clues force.
    pub(crate) fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.ripe.pop() {
            let clue = clue as usize;
            let (mines, safes) = (self.mines_owed[clue], self.safes_owed[clue]);
            if mines < 0 || safes < 0 {
                return Err(Contradiction(clue));
            }
            // A corrected clue may have stopped being ripe.
            for cell in self.neighbours(
                clue,
                if mines == 0 || safes == 0 { self.unknown_neighbours[clue] } else { 0 },
            ) {
                self.settle(cell, mines > 0);
            }
        }
        Ok(())
    }
}

#[inline]
fn is_ripe(mines_owed: i8, safes_owed: i8) -> bool {
    (mines_owed.min(safes_owed) <= 0) & (mines_owed | safes_owed != 0)
}

#[inline]
pub(crate) fn steps(stride: usize) -> [isize; 8] {
    let down = stride as isize;
    [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1]
}

/// Each mask of neighbours as a 3x3 picture, 8 bits to a row, which shifts can line up with another.
pub(crate) const PATCH: [u64; 256] = {
    let (mut patches, mut mask) = ([0; 256], 0);
    while mask < 256 {
        let bits = mask as u64;
        patches[mask] =
            (bits & 7) | (bits >> 3 & 1) << 8 | (bits >> 4 & 1) << 10 | (bits >> 5) << 16;
        mask += 1;
    }
    patches
};
