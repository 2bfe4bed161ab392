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

use crate::bits::ones;
use crate::cell::Cell;
use crate::mines::position::Position;
use crate::mines::tile::code;
use crate::pile::Pile;

/// Added to both counters of a cell without a clue, which keeps them from ever running out.
const NO_CLUE: i8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(in crate::mines) enum State {
    Safe,
    Unknown,
    Mine,
}

/// The index of a clue that cannot hold, given what else is known.
#[derive(Clone, Copy, Debug)]
pub(in crate::mines) struct Contradiction(pub(in crate::mines) usize);

#[derive(Clone, Debug)]
pub(in crate::mines) struct Knowledge {
    width: usize,
    height: usize,
    state: Vec<State>,
    /// Each cell's unknown neighbours.
    open: Vec<u8>,
    /// How many of those a clue still needs to be mines, and how many to be safe.
    mines_owed: Vec<i8>,
    safes_owed: Vec<i8>,
    /// Clues that have run out of one or the other.
    ripe: Pile<u32>,
    unknown_cells: usize,
    known_mines: usize,
}

impl Knowledge {
    /// What `position` shows, with nothing deduced yet.
    pub(in crate::mines) fn new(position: &Position) -> Self {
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
        let mut open = vec![0u8; length];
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
            let counters = open[first..]
                .iter_mut()
                .zip(&mut mines_owed[first..])
                .zip(&mut safes_owed[first..]);
            for (((open, mines), safes), &neighbour) in
                counters.zip(&state[first.wrapping_add_signed(step)..])
            {
                *open |= if neighbour == State::Unknown { 1 << direction } else { 0 };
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
        let mut ripe = Pile::with_room(length.min(512));
        for (index, (&mines, &safes)) in mines_owed.iter().zip(&safes_owed).enumerate() {
            ripe.push_if(is_ripe(mines, safes), index as u32);
        }
        Self {
            width,
            height,
            state,
            open,
            mines_owed,
            safes_owed,
            ripe,
            unknown_cells,
            known_mines,
        }
    }

    #[inline]
    pub(in crate::mines) fn stride(&self) -> usize {
        self.width + 2
    }

    /// One more than the highest index, margin included.
    pub(in crate::mines) fn length(&self) -> usize {
        self.state.len()
    }

    #[inline]
    pub(in crate::mines) fn index(&self, cell: Cell) -> usize {
        (cell.row + 2) * self.stride() + cell.column + 2
    }

    pub(in crate::mines) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.stride() - 2, index % self.stride() - 2)
    }

    /// The indices of each row of the grid.
    pub(in crate::mines) fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (first, stride, width) = (self.index(Cell::new(0, 0)), self.stride(), self.width);
        (0..self.height).map(move |row| first + row * stride..first + row * stride + width)
    }

    /// The neighbours of `index` that are in `mask`.
    #[inline]
    pub(in crate::mines) fn neighbours(
        &self,
        index: usize,
        mask: u8,
    ) -> impl Iterator<Item = usize> + use<> {
        let steps = steps(self.stride());
        ones(mask.into())
            .map(move |direction| index.wrapping_add_signed(steps[direction as usize % 8]))
    }

    #[inline]
    pub(in crate::mines) fn state(&self, index: usize) -> State {
        self.state[index]
    }

    #[inline]
    pub(in crate::mines) fn open(&self, index: usize) -> u8 {
        self.open[index]
    }

    /// How many of a clue's unknown neighbours are mines, and how many are safe.
    #[inline]
    pub(in crate::mines) fn owed(&self, clue: usize) -> (u8, u8) {
        (self.mines_owed[clue] as u8, self.safes_owed[clue] as u8)
    }

    pub(in crate::mines) fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    pub(in crate::mines) fn known_mines(&self) -> usize {
        self.known_mines
    }

    /// Whether `index` is a clue with an unknown neighbour.
    #[inline]
    fn is_live(&self, index: usize) -> bool {
        (self.open[index] != 0) & (self.mines_owed[index] <= 8)
    }

    /// The clues with an unknown neighbour, in reading order.
    pub(in crate::mines) fn live_clues(&self) -> Vec<u32> {
        let flags: Vec<u8> = self
            .open
            .iter()
            .zip(&self.mines_owed)
            .map(|(&open, &owed)| u8::from((open != 0) & (owed <= 8)))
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
    pub(in crate::mines) fn settle(&mut self, index: usize, is_mine: bool) {
        self.state[index] = if is_mine { State::Mine } else { State::Safe };
        self.unknown_cells -= 1;
        self.known_mines += usize::from(is_mine);
        for (direction, step) in steps(self.stride()).into_iter().enumerate() {
            let other = index.wrapping_add_signed(step);
            let (mines, safes) = (self.mines_owed[other], self.safes_owed[other]);
            self.open[other] &= !(128 >> direction);
            (self.mines_owed[other], self.safes_owed[other]) =
                (mines - i8::from(is_mine), safes - i8::from(!is_mine));
            let (spent, kept) = if is_mine { (mines, safes) } else { (safes, mines) };
            self.ripe.push_if((spent == 0) | (spent == 1) & (kept != 0), other as u32);
        }
    }

    /// Settles all that single clues force.
    pub(in crate::mines) fn apply_singles(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.ripe.pop() {
            let clue = clue as usize;
            let (mines, safes) = (self.mines_owed[clue], self.safes_owed[clue]);
            if mines < 0 || safes < 0 {
                return Err(Contradiction(clue));
            }
            for cell in self.neighbours(clue, self.open[clue]) {
                self.settle(cell, mines > 0);
            }
        }
        Ok(())
    }

    /// Settles all that single clues and pairs of clues force.
    pub(in crate::mines) fn apply_pairs(&mut self) -> Result<(), Contradiction> {
        self.apply_singles()?;
        let mut waiting = self.live_clues();
        while let Some(clue) = waiting.pop() {
            let Some(forced) = self.forced_by_a_pair(clue as usize) else { continue };
            for (cell, is_mine) in forced.cells(self.stride()) {
                self.settle(cell, is_mine);
                waiting.extend(
                    self.neighbours(cell, u8::MAX)
                        .filter(|&other| self.is_live(other))
                        .map(|other| other as u32),
                );
            }
            waiting.push(clue);
            self.apply_singles()?;
        }
        Ok(())
    }

    /// If one clue needs as many more mines than another as it has cells of its own, those are
    /// mines, and the other's own cells are safe. Two clues force nothing else.
    pub(in crate::mines) fn forced_by_a_pair(&self, clue: usize) -> Option<Forced> {
        if !self.is_live(clue) {
            return None;
        }
        let corner = clue - 2 * self.stride() - 2;
        let own = PATCH[usize::from(self.open[clue])] << (2 * 8 + 2);
        let mut partners = 0;
        for row in 0..5 {
            let start = corner + row * self.stride();
            for (column, (&open, &owed)) in
                self.open[start..][..5].iter().zip(&self.mines_owed[start..][..5]).enumerate()
            {
                partners |= u64::from((open != 0) & (owed <= 8)) << (8 * row + column);
            }
        }
        ones(partners).find_map(|place| {
            let partner = corner + place as usize / 8 * self.stride() + place as usize % 8;
            let theirs = PATCH[usize::from(self.open[partner])] << place;
            let (only_own, only_theirs) = (own & !theirs, theirs & !own);
            let surplus = i32::from(self.mines_owed[clue] - self.mines_owed[partner]);
            let (mines, safes) = if surplus == only_own.count_ones() as i32 {
                (only_own, only_theirs)
            } else if -surplus == only_theirs.count_ones() as i32 {
                (only_theirs, only_own)
            } else {
                return None;
            };
            (mines | safes != 0).then_some(Forced { clue, mines, safes })
        })
    }
}

/// Cells that two clues force, as masks of the 7x7 patch around the first, 8 bits to a row.
pub(in crate::mines) struct Forced {
    clue: usize,
    mines: u64,
    safes: u64,
}

impl Forced {
    /// Each cell, and whether it is a mine.
    pub(in crate::mines) fn cells(self, stride: usize) -> impl Iterator<Item = (usize, bool)> {
        let index = move |place: usize| self.clue + place / 8 * stride + place % 8 - 3 * stride - 3;
        ones(self.mines | self.safes)
            .map(move |place| (index(place as usize), self.mines >> place & 1 == 1))
    }
}

#[inline]
fn is_ripe(mines_owed: i8, safes_owed: i8) -> bool {
    (mines_owed.min(safes_owed) <= 0) & (mines_owed | safes_owed != 0)
}

#[inline]
pub(super) fn steps(stride: usize) -> [isize; 8] {
    let down = stride as isize;
    [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1]
}

/// Each mask of neighbours as a 3x3 picture, 8 bits to a row, which shifts can line up with another.
pub(super) const PATCH: [u64; 256] = {
    let (mut patches, mut mask) = ([0; 256], 0);
    while mask < 256 {
        let bits = mask as u64;
        patches[mask] =
            (bits & 7) | (bits >> 3 & 1) << 8 | (bits >> 4 & 1) << 10 | (bits >> 5) << 16;
        mask += 1;
    }
    patches
};
