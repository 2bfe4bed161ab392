//! The shortest proof that a cell is safe or a mine. `docs/hints.md` explains the method.
//!
//! A [`Question`] names the cells to prove, and [`given`] picks the mines that may be taken as
//! known. A [`Prover`] holds the [`board`] as the reader knows it so far. The rules in
//! [`comparison`], [`named`] and [`tally`] each make a [`Deduction`]. [`search`] tries them in
//! order of cost, and keeps in its [`history`] which builds on which.

mod board;
mod comparison;
mod deduction;
mod given;
mod history;
mod named;
mod prover;
mod search;
mod tally;

use self::board::ProofBoard;
pub(super) use self::board::{Need, touching};
pub(super) use self::deduction::{Argument, Comparison, Deduction, Tally};
use self::deduction::{clues_of, trim};
use self::prover::Prover;
use self::search::Goal;
use super::certainties::Certainties;
use super::pattern::Pattern;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::State;
use crate::mines::model::{Cell, Position, Tile};

/// The highest cost of a proof that counts as short, which is some twenty easy steps.
const LONGEST_PROOF: u32 = 240;
/// A proof of up to this many steps can spell out its unflagged mines too.
const SPELT_OUT_STEPS: usize = 3;
const MOST_TARGETS: usize = 200;

pub(super) struct Proof {
    pub(super) cell: Cell,
    pub(super) given: Vec<Cell>,
    pub(super) steps: Vec<Deduction>,
}

/// The cells to prove, and what is known of the position.
pub(super) struct Question<'a> {
    pub(super) position: &'a Position,
    pub(super) certainties: &'a Certainties,
    /// Certain cells in reading order, of which any one will do.
    pub(super) targets: &'a [Cell],
    /// What is certain without the total, if the targets need the total.
    pub(super) without_total: Option<&'a Certainties>,
}

impl Question<'_> {
    /// The cheapest proof of any target. `None` if no short one is found.
    pub(super) fn prove(&self, meter: &mut Meter) -> Result<Option<Proof>> {
        let is_evident = |cell: Cell| self.is_evident(cell);
        let Some(without_total) = self.without_total else {
            let Some(proof) = self.search(is_evident, false, meter)? else { return Ok(None) };
            return Ok(Some(self.spelt_out(&proof, meter)?.unwrap_or(proof)));
        };
        // A flag on a mine that only the total proves may make the count unnecessary.
        let is_counted =
            |cell: Cell| self.is_flagged_mine(cell) && without_total.state(cell).is_unknown();
        if self.position.cells().any(is_counted)
            && let Some(proof) = self.search(is_evident, false, meter)?
        {
            return Ok(Some(proof));
        }
        let proof = self.search(|cell| self.may_be_given(cell), true, meter)?;
        Ok(proof.filter(|proof| proof.steps.iter().any(Deduction::uses_total)))
    }

    /// Whether steps that are no harder than `hardest` settle some target, however many it takes.
    /// They are never suppositions or counts.
    pub(super) fn is_settled_by(&self, hardest: Pattern, meter: &mut Meter) -> Result<bool> {
        let board = self.board(|cell| self.is_evident(cell), meter)?;
        let mut prover = Prover::new(board, self.certainties, self.targets, false, meter)?;
        prover.hardest = hardest;
        Ok(prover.search(Goal::Settle(self.targets), 0, u32::MAX)?.is_some())
    }

    fn board(&self, is_given: impl Fn(Cell) -> bool, meter: &mut Meter) -> Result<ProofBoard<'_>> {
        meter.spend(10 * self.position.codes().len())?;
        Ok(ProofBoard::new(self.position, |cell| is_given(cell) && self.targets != [cell]))
    }

    fn search(
        &self,
        is_given: impl Fn(Cell) -> bool,
        may_count: bool,
        meter: &mut Meter,
    ) -> Result<Option<Proof>> {
        let board = self.board(is_given, meter)?;
        let targets = self.likeliest_targets(&board, meter)?;
        let mut prover = Prover::new(board, self.certainties, &targets, may_count, meter)?;
        // A supposition within another is the last resort.
        for depth in [1, 2] {
            if let Some(steps) = prover.prove(Goal::Settle(&targets), depth, LONGEST_PROOF)? {
                return Ok(Some(self.proof(steps, &prover.board)));
            }
            prover.reset_work();
        }
        Ok(None)
    }

    /// Up to `MOST_TARGETS` targets: those beside a clue that has all its mines, or else any.
    fn likeliest_targets(&self, board: &ProofBoard, meter: &mut Meter) -> Result<Vec<Cell>> {
        let mut easy = Vec::new();
        for &cell in self.targets {
            meter.spend(200)?;
            let mut needs = board.clues_around(cell).filter_map(|clue| board.need(clue));
            if needs.any(|need| need.mines == 0) {
                easy.push(cell);
            }
            if easy.len() == MOST_TARGETS {
                break;
            }
        }
        let targets = if easy.is_empty() { self.targets } else { &easy };
        Ok(targets.iter().copied().take(MOST_TARGETS).collect())
    }

    /// `proof` with a step added for each unflagged mine that it takes as given, if that is still
    /// very short.
    fn spelt_out(&self, proof: &Proof, meter: &mut Meter) -> Result<Option<Proof>> {
        let unflagged = proof.given.iter().filter(|&&cell| !self.is_flagged_mine(cell));
        let mut clues: Vec<Cell> = unflagged.filter_map(|&cell| self.witness(cell)).collect();
        if clues.is_empty() {
            return Ok(None);
        }
        clues.extend(clues_of(&proof.steps));
        clues.sort_unstable();
        clues.dedup();
        let board = self.board(|cell| self.is_flagged_mine(cell), meter)?;
        let mut prover = Prover::new(board, self.certainties, &[], false, meter)?;
        prover.in_view = clues;
        let spare_steps = SPELT_OUT_STEPS.saturating_sub(proof.steps.len()) as u32;
        let limit = deduction::cost_of(&proof.steps) + spare_steps * (deduction::cost::SINGLE + 2);
        let steps = prover.prove(Goal::Settle(&[proof.cell]), 0, limit)?;
        Ok(steps.map(|steps| self.proof(steps, &prover.board)))
    }

    fn proof(&self, mut steps: Vec<Deduction>, board: &ProofBoard) -> Proof {
        trim(&mut steps);
        let settled = steps[steps.len() - 1].settled().map(|(cell, _)| cell);
        let cell = settled.filter(|cell| self.targets.binary_search(cell).is_ok()).min();
        let mut given: Vec<Cell> = if steps.iter().any(Deduction::uses_total) {
            self.position.cells().filter(|&cell| board.state(cell) == State::Mine).collect()
        } else {
            clues_of(&steps).into_iter().flat_map(|clue| board.mines_around(clue)).collect()
        };
        given.retain(|&cell| self.position.tile(cell) != Some(Tile::Mine));
        given.sort_unstable();
        given.dedup();
        Proof { cell: cell.expect("the last step settles a target"), given, steps }
    }
}
