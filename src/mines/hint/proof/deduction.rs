//! A step of a proof, with all that its wording needs, and how hard it is to follow.

use super::board::Need;
use crate::mines::hint::pattern::Pattern;
use crate::mines::logic::State;
use crate::mines::model::Cell;

/// What each kind of step costs a reader. The search keeps the proof that costs least.
pub(super) mod cost {
    pub(crate) const SINGLE: u32 = 10;
    pub(crate) const PATTERN: u32 = 17;
    pub(crate) const PAIR: u32 = 20;
    /// Added for each clue of a comparison after the second.
    pub(crate) const GROUP: u32 = 14;
    pub(crate) const SUPPOSITION: u32 = 24;
    pub(crate) const TOTAL: u32 = 12;
    /// Added for each clue that is counted against the total.
    pub(crate) const TALLIED: u32 = 4;
    /// Added for each cell that two groups share.
    pub(crate) const OVERLAP: u32 = 8;
    /// Added for a contradiction that takes two clues to see.
    pub(crate) const BROKEN_PAIR: u32 = 10;
}

#[derive(Clone, Debug)]
pub(in crate::mines::hint) enum Argument {
    /// One clue, and the known mines around it.
    Single(Need, Vec<Cell>),
    Comparison(Comparison),
    /// A 1-2-1 or a 1-2-2-1.
    Pattern(Pattern, Vec<Need>),
    Tally(Tally),
    /// The steps that lead from the opposite of the one settled cell to a contradiction.
    Supposition(Vec<Deduction>),
}

/// What some clues need, against what others allow.
#[derive(Clone, Debug)]
pub(in crate::mines::hint) struct Comparison {
    pub(in crate::mines::hint) needy: Vec<Need>,
    pub(in crate::mines::hint) limiting: Vec<Need>,
    /// The cells where one mine would serve several needy clues.
    pub(in crate::mines::hint) overlaps: Vec<Cell>,
    /// The needy clues' cells that touch no limiting clue.
    pub(in crate::mines::hint) free: Vec<Cell>,
    /// The fewest mines that the needy clues can have between them.
    pub(in crate::mines::hint) least: i64,
}

/// Groups of cells, counted against the mine total.
#[derive(Clone, Debug)]
pub(in crate::mines::hint) struct Tally {
    /// Whether the groups use up the mines that are left, rather than the safe cells.
    pub(in crate::mines::hint) counts_mines: bool,
    pub(in crate::mines::hint) total: i64,
    pub(in crate::mines::hint) mines_left: i64,
    pub(in crate::mines::hint) groups: Vec<Need>,
    /// The cells that are in several groups.
    pub(in crate::mines::hint) overlaps: Vec<Cell>,
    /// The fewest mines, or safe cells if those are counted, that the groups need between them.
    pub(in crate::mines::hint) least: i64,
    /// How many unknown cells are in no group.
    pub(in crate::mines::hint) rest: i64,
}

/// A step of a proof. One that settles no cell is a contradiction.
#[derive(Clone, Debug)]
pub(in crate::mines::hint) struct Deduction {
    pub(in crate::mines::hint) argument: Argument,
    pub(in crate::mines::hint) safe: Vec<Cell>,
    pub(in crate::mines::hint) mined: Vec<Cell>,
}

impl Deduction {
    pub(super) fn new(argument: Argument, mut safe: Vec<Cell>, mut mined: Vec<Cell>) -> Self {
        for cells in [&mut safe, &mut mined] {
            cells.sort_unstable();
            cells.dedup();
        }
        Self { argument, safe, mined }
    }

    pub(super) fn contradiction(argument: Argument) -> Self {
        Self::new(argument, Vec::new(), Vec::new())
    }

    pub(in crate::mines::hint) fn is_contradiction(&self) -> bool {
        self.safe.is_empty() && self.mined.is_empty()
    }

    pub(super) fn settled(&self) -> impl Iterator<Item = (Cell, State)> {
        let safe = self.safe.iter().map(|&cell| (cell, State::Safe));
        safe.chain(self.mined.iter().map(|&cell| (cell, State::Mine)))
    }

    /// The clues that the step uses, in reading order.
    pub(in crate::mines::hint) fn clues(&self) -> Vec<Cell> {
        let sides: [&[Need]; 2] = match &self.argument {
            Argument::Single(need, _) => [std::slice::from_ref(need), &[]],
            Argument::Comparison(comparison) => [&comparison.needy, &comparison.limiting],
            Argument::Pattern(_, needs) => [needs, &[]],
            Argument::Tally(tally) => [&tally.groups, &[]],
            Argument::Supposition(steps) => return clues_of(steps),
        };
        let mut clues: Vec<Cell> = sides.into_iter().flatten().map(|need| need.clue).collect();
        clues.sort_unstable();
        clues
    }

    pub(in crate::mines::hint) fn uses_total(&self) -> bool {
        match &self.argument {
            Argument::Tally(_) => true,
            Argument::Supposition(steps) => steps.iter().any(Self::uses_total),
            _ => false,
        }
    }

    pub(super) fn cost(&self) -> u32 {
        // Each known mine has to be taken off its clue, which decides between steps that are alike.
        let reduced = |needs: &[Need]| needs.iter().filter(|need| need.mines < need.number).count();
        match &self.argument {
            Argument::Single(need, _) => cost::SINGLE + u32::from(need.mines < need.number),
            Argument::Pattern(_, needs) => cost::PATTERN + reduced(needs) as u32,
            Argument::Comparison(Comparison { needy, limiting, overlaps, .. }) => {
                cost::PAIR
                    + cost::GROUP * (needy.len() + limiting.len() - 2) as u32
                    + cost::OVERLAP * overlaps.len() as u32
                    + cost::BROKEN_PAIR * u32::from(self.is_contradiction())
                    + (reduced(needy) + reduced(limiting)) as u32
            }
            // Many groups are no harder to count than a few, and there may be no other proof.
            Argument::Tally(tally) => {
                cost::TOTAL
                    + cost::TALLIED * tally.groups.len().min(12) as u32
                    + cost::OVERLAP * tally.overlaps.len().min(6) as u32
            }
            Argument::Supposition(steps) => cost::SUPPOSITION + cost_of(steps),
        }
    }
}

pub(super) fn cost_of(steps: &[Deduction]) -> u32 {
    steps.iter().map(Deduction::cost).sum()
}

/// The clues that `steps` use, in reading order.
pub(super) fn clues_of<'a>(steps: impl IntoIterator<Item = &'a Deduction>) -> Vec<Cell> {
    let mut clues: Vec<Cell> = steps.into_iter().flat_map(Deduction::clues).collect();
    clues.sort_unstable();
    clues.dedup();
    clues
}

/// Drops from each step the safe cells that no later step looks at.
pub(super) fn trim(steps: &mut [Deduction]) {
    for index in 0..steps.len() {
        let (step, later) = steps[index..].split_first_mut().expect("the index is in range");
        if let Argument::Supposition(inner) = &mut step.argument {
            trim(inner);
        }
        if !later.is_empty() && !step.uses_total() && !later.iter().any(Deduction::uses_total) {
            let clues = clues_of(&*later);
            step.safe.retain(|cell| cell.neighbours().any(|other| clues.contains(&other)));
        }
    }
}
