//! What all the searches for one proof share: the board, the clues in view, and the work left.

use rustc_hash::FxHashSet;

use super::board::{Need, ProofBoard};
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::hint::certainties::Certainties;
use crate::mines::hint::pattern::Pattern;
use crate::mines::model::Cell;

/// The work allowed, in clues looked at: a fixed part, and a part for each clue on the frontier.
const WORK: usize = 120_000;
const WORK_PER_CLUE: usize = 400;
/// The steps charged to the meter for looking at one clue.
const STEPS_PER_LOOK: usize = 100;
const MOST_CLUES_IN_VIEW: usize = 400;

pub(super) struct Prover<'a, 'b> {
    pub(super) board: ProofBoard<'a>,
    /// The certain cells, which only guide the search. No step rests on them.
    pub(super) certainties: &'a Certainties,
    /// The clues that a step may use, in reading order.
    pub(super) in_view: Vec<Cell>,
    /// Whether a step may use the total.
    pub(super) may_count: bool,
    /// The hardest pattern that a step may have.
    pub(super) hardest: Pattern,
    /// If `may_count`, every clue with an unknown neighbour, in order along the frontier.
    pub(super) frontier: Vec<Cell>,
    /// How many suppositions are open.
    pub(super) suppositions: u32,
    work_left: usize,
    /// The looks at clues that have not yet been charged to the meter.
    unmetered: usize,
    meter: &'a mut Meter<'b>,
}

impl<'a, 'b> Prover<'a, 'b> {
    /// A prover with the clues nearest to `targets` in view.
    pub(super) fn new(
        board: ProofBoard<'a>,
        certainties: &'a Certainties,
        targets: &[Cell],
        may_count: bool,
        meter: &'a mut Meter<'b>,
    ) -> Result<Self> {
        let mut walk = ClueWalk::default();
        walk.spread(&board, targets.iter().copied(), MOST_CLUES_IN_VIEW);
        let mut frontier = ClueWalk::default();
        if may_count {
            for cell in board.position.cells().filter(|&cell| board.state(cell).is_unknown()) {
                meter.spend(STEPS_PER_LOOK)?;
                frontier.spread(&board, [cell], usize::MAX);
            }
        }
        let mut in_view = walk.clues;
        in_view.extend(&frontier.clues);
        in_view.truncate(2 * MOST_CLUES_IN_VIEW);
        in_view.sort_unstable();
        in_view.dedup();
        let frontier = frontier.clues;
        let mut prover = Self {
            board,
            certainties,
            in_view,
            may_count,
            hardest: Pattern::Total,
            frontier,
            suppositions: 0,
            work_left: 0,
            unmetered: 0,
            meter,
        };
        prover.reset_work();
        Ok(prover)
    }

    /// What the clue on a cell still needs. `None` unless there is a clue there, and it is in view.
    pub(super) fn need(&mut self, clue: Cell) -> Option<Need> {
        self.in_view.binary_search(&clue).ok()?;
        self.spend_work(1);
        self.board.need(clue)
    }

    /// The clues around `cells`, apart from `taken`, that still have both a mine and a safe cell to place.
    pub(super) fn open_needs(&mut self, cells: &[Cell], taken: &[Cell]) -> Vec<Need> {
        let mut clues: Vec<Cell> =
            cells.iter().flat_map(|&cell| self.board.clues_around(cell)).collect();
        clues.sort_unstable();
        clues.dedup();
        clues.retain(|clue| !taken.contains(clue));
        let needs = clues.into_iter().filter_map(|clue| self.need(clue));
        needs.filter(|need| need.mines > 0 && need.safes() > 0).collect()
    }

    pub(super) fn is_supposing(&self) -> bool {
        self.suppositions > 0
    }

    pub(super) fn spend_work(&mut self, looks: usize) {
        self.work_left = self.work_left.saturating_sub(looks);
        self.unmetered += looks;
    }

    /// Whether the work allowed is used up, so that a search must make do with what it has.
    pub(super) fn is_out_of_work(&self) -> bool {
        self.work_left == 0
    }

    /// Restores the full allowance of work.
    pub(super) fn reset_work(&mut self) {
        self.work_left =
            WORK + WORK_PER_CLUE * self.frontier.len() + self.board.position.codes().len() / 4;
    }

    pub(super) fn check_budget(&mut self) -> Result<()> {
        self.meter.spend(STEPS_PER_LOOK * std::mem::take(&mut self.unmetered))
    }
}

/// Clues in the order that they are reached through the unknown cells that they share.
#[derive(Default)]
struct ClueWalk {
    clues: Vec<Cell>,
    seen: FxHashSet<Cell>,
}

impl ClueWalk {
    fn spread(&mut self, board: &ProofBoard, from: impl IntoIterator<Item = Cell>, most: usize) {
        let mut next = self.clues.len();
        for cell in from {
            self.add_around(board, cell);
        }
        while next < self.clues.len() && self.clues.len() < most {
            let clue = self.clues[next];
            for cell in clue.neighbours().filter(|&cell| board.state(cell).is_unknown()) {
                self.add_around(board, cell);
            }
            next += 1;
        }
    }

    fn add_around(&mut self, board: &ProofBoard, cell: Cell) {
        self.clues.extend(board.clues_around(cell).filter(|&clue| self.seen.insert(clue)));
    }
}
