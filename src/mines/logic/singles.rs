//! What one clue forces: its unknown neighbours are all mines, or all safe.

use super::knowledge::{Contradiction, Knowledge};
use super::observer::{Observer, Reason};

const STEPS_PER_CLUE: usize = 30;

impl Knowledge {
    /// Settles all that single clues force.
    pub(crate) fn apply_singles(&mut self) -> Result<(), Contradiction> {
        let Ok(outcome) = self.apply_singles_with(&mut ());
        outcome
    }

    /// As [`Self::apply_singles`], for as long as `observer` allows.
    pub(crate) fn apply_singles_with<O: Observer>(
        &mut self,
        observer: &mut O,
    ) -> Result<Result<(), Contradiction>, O::Stop> {
        while let Some(clue) = self.pending.pop() {
            let index = clue as usize;
            let mines = self.mines_needed[index];
            let safes = self.safes_needed[index];
            if mines < 0 || safes < 0 {
                return Ok(Err(Contradiction(index)));
            }
            // A clue that was corrected while it waited may no longer force anything.
            let forced = if mines == 0 || safes == 0 { self.unknown_neighbours[index] } else { 0 };
            let are_mines = mines > 0;
            let reason = Reason {
                short_of_cells: are_mines.then_some(clue),
                short_of_mines: (!are_mines).then_some(clue),
            };
            for cell in self.neighbours(index, forced) {
                self.settle(cell, are_mines);
                observer.settled(cell, reason);
            }
            observer.worked(STEPS_PER_CLUE)?;
        }
        Ok(Ok(()))
    }

    /// Hands out a safe cell to open, applying single clues if there is none yet.
    #[cfg(test)]
    pub(crate) fn next_safe(&mut self) -> Option<usize> {
        self.apply_singles().ok()?;
        self.take_safe_cell()
    }
}
