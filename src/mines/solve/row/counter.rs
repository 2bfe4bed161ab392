//! Feeding a row to the kernel in pieces of any size, in constant memory.

use super::RowSummary;
use super::kernel::Kernel;
use super::window::{ChainState, STRIDE, WIDTH};
use crate::mines::model::code;

/// A row in the course of being counted.
pub(crate) struct RowCounter {
    kernel: Kernel,
    counts_mines: bool,
    chains: ChainState,
    /// The first cells of the next window, while it is short of cells.
    pending: [u8; WIDTH],
    filled: usize,
    /// How many cells lie before `pending`, counting the safe one before the row.
    passed: u64,
    broken_clue: Option<u64>,
}

impl RowCounter {
    /// A counter at the start of a row. `counts_mines` is a little slower, and needed only where
    /// the row has a total.
    pub(crate) fn new(kernel: Kernel, counts_mines: bool) -> Self {
        let pending = [code::SAFE; WIDTH];
        Self {
            kernel,
            counts_mines,
            chains: ChainState::default(),
            pending,
            filled: 1,
            passed: 0,
            broken_clue: None,
        }
    }

    /// Takes the next cells of the row.
    pub(crate) fn extend(&mut self, codes: &[u8]) {
        let mut taken = 0;
        while taken < codes.len() && self.broken_clue.is_none() {
            let wanted = (WIDTH - self.filled).min(codes.len() - taken);
            self.pending[self.filled..][..wanted].copy_from_slice(&codes[taken..][..wanted]);
            self.filled += wanted;
            taken += wanted;
            if self.filled < WIDTH {
                return;
            }
            self.advance(&self.pending.clone());
            self.pending.copy_within(STRIDE.., 0);
            self.filled = WIDTH - STRIDE;
            // Once the shared cells lie in `codes`, the kernel can run on it in place.
            if let Some(start) = taken.checked_sub(self.filled) {
                taken = start + self.advance(&codes[start..]);
                self.filled = 0;
            }
        }
    }

    fn advance(&mut self, codes: &[u8]) -> usize {
        let outcome = match self.counts_mines {
            _ if self.broken_clue.is_some() => return 0,
            true => self.kernel.advance::<true>(&mut self.chains, codes),
            false => self.kernel.advance::<false>(&mut self.chains, codes),
        };
        self.broken_clue = outcome.err().map(|index| self.passed + index as u64 - 1);
        let passed = outcome.unwrap_or(0);
        self.passed += passed as u64;
        passed
    }

    pub(crate) fn finish(mut self) -> RowSummary {
        // Enough safe cells to push the row's last cell out of a window.
        self.extend(&[code::SAFE; WIDTH]);
        let ChainState { free, odd, fewest_mines, .. } = self.chains;
        RowSummary { free, odd, fewest_mines, broken_clue: self.broken_clue }
    }
}
