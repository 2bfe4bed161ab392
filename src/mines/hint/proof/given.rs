//! The mines that a proof may take as known. A flag that is not certain is never among them.

use super::deduction::clues_of;
use super::{Proof, Question};
use crate::mines::logic::State;
use crate::mines::model::{Cell, Tile};

impl Question<'_> {
    /// Whether a proof may take `cell` as a known mine. To count against the total, a player needs
    /// every mine that the clues show.
    pub(in crate::mines::hint) fn may_be_given(&self, cell: Cell) -> bool {
        match self.without_total {
            Some(by_clues) => by_clues.state(cell) == State::Mine || self.is_flagged_mine(cell),
            None => self.is_evident(cell),
        }
    }

    pub(super) fn is_evident(&self, cell: Cell) -> bool {
        self.is_flagged_mine(cell) || self.witness(cell).is_some()
    }

    /// The clues of `proof` and those that show its given mines, if single clues show them all.
    pub(in crate::mines::hint) fn sufficient_clues(&self, proof: &Proof) -> Option<Vec<Cell>> {
        let mut clues = clues_of(&proof.steps);
        for &mine in &proof.given {
            clues.push(self.witness(mine)?);
        }
        Some(clues)
    }

    pub(super) fn is_flagged_mine(&self, cell: Cell) -> bool {
        self.position.tile(cell) == Some(Tile::Flag) && self.certainties.state(cell) == State::Mine
    }

    /// A clue that shows a mine on `cell` by itself, as it touches no more covered cells than mines.
    pub(super) fn witness(&self, cell: Cell) -> Option<Cell> {
        if self.certainties.state(cell) != State::Mine {
            return None;
        }
        let may_be_mine = |cell: &Cell| {
            matches!(self.position.tile(*cell), Some(Tile::Covered | Tile::Flag | Tile::Mine))
        };
        cell.neighbours().find(|&clue| match self.position.tile(clue) {
            Some(Tile::Clue(mines)) => {
                clue.neighbours().filter(may_be_mine).count() == usize::from(mines)
            }
            _ => false,
        })
    }
}
