//! A table as the planner sees it, and what merging two would cost.

use crate::mines::solve::grid::frontier::Frontier;

/// Predicts the size of a table and the cost of a merge.
pub(super) struct CostModel<'a> {
    pub(super) frontier: &'a Frontier,
    pub(super) by_mines: bool,
}

/// A clue on a boundary.
#[derive(Clone, Copy)]
struct BoundaryClue {
    /// The clue's number in the frontier.
    number: u32,
    /// How many of the clue's cells the table holds.
    held: u8,
    /// How many cells the clue has.
    cells: u8,
    /// The fewer of the clue's mines and its safe cells.
    rarer: u8,
}

impl BoundaryClue {
    /// How many values the clue's partial sum can take.
    #[inline]
    fn sums(self) -> f64 {
        f64::from(self.held.min(self.cells - self.held).min(self.rarer) + 1)
    }
}

/// A table's boundary, with the predicted size of the table and cost of the merge that makes it.
#[derive(Clone, Default)]
pub(super) struct Boundary {
    /// The clues on the boundary, ascending.
    clues: Vec<BoundaryClue>,
    /// The number of cells in the table.
    pub(super) cells: u32,
    /// An upper bound on the table's entries.
    pub(super) entries: f64,
    /// A bound on the pairs of entries that its merge multiplies.
    pairs: f64,
    /// The predicted steps of that merge.
    pub(super) cost: f64,
}

/// Keeps the predictions for hopeless plans finite.
const HUGE_COUNT: f64 = 1e100;

impl Boundary {
    pub(super) fn clues(&self) -> impl Iterator<Item = u32> + '_ {
        self.clues.iter().map(|clue| clue.number)
    }

    pub(super) fn contains(&self, number: u32) -> bool {
        self.clues.binary_search_by_key(&number, |clue| clue.number).is_ok()
    }

    pub(super) fn width(&self) -> usize {
        self.clues.len()
    }
}

impl CostModel<'_> {
    pub(super) fn leaf(&self, group: u32) -> Boundary {
        let group = &self.frontier.groups[group as usize];
        let clues = self.frontier.shared_clues(group).map(|(number, clue)| BoundaryClue {
            number,
            held: group.size,
            cells: clue.mines + clue.safes,
            rarer: clue.mines.min(clue.safes),
        });
        let clues: Vec<BoundaryClue> = clues.collect();
        let entries =
            clues.iter().map(|clue| clue.sums()).fold(f64::from(group.size + 1), f64::min);
        Boundary { clues, cells: group.size.into(), entries, pairs: 0.0, cost: 0.0 }
    }

    /// Makes `merged` the merge of `left` and `right`, reusing its memory.
    pub(super) fn merge(&self, left: &Boundary, right: &Boundary, merged: &mut Boundary) {
        merged.clues.clear();
        let mut lefts = &left.clues[..];
        let mut rights = &right.clues[..];
        let mut matches = 1.0;
        while let ([first, other_lefts @ ..], [second, other_rights @ ..]) = (lefts, rights) {
            if first.number == second.number {
                match first.held + second.held {
                    held if held < first.cells => {
                        merged.clues.push(BoundaryClue { held, ..*first })
                    }
                    _ => matches *= first.sums(),
                }
            } else {
                merged.clues.push(if first.number < second.number { *first } else { *second });
            }
            lefts = if first.number <= second.number { other_lefts } else { lefts };
            rights = if second.number <= first.number { other_rights } else { rights };
        }
        merged.clues.extend_from_slice(lefts);
        merged.clues.extend_from_slice(rights);
        merged.cells = left.cells + right.cells;
        let layouts = if merged.cells < 63 { (1u64 << merged.cells) as f64 } else { HUGE_COUNT };
        merged.entries = merged.clues.iter().map(|clue| clue.sums()).product::<f64>().min(layouts);
        merged.pairs = (left.entries * right.entries / matches).max(merged.entries);
        let products = self.terms(left) * self.terms(right);
        merged.cost =
            merged.pairs * (20.0 + products) + merged.entries * (40.0 + 4.0 * self.terms(merged));
    }

    /// The typical length of an entry's polynomial: it grows with the cells, then with their
    /// square root once the tails are too small to keep.
    fn terms(&self, table: &Boundary) -> f64 {
        let cells = f64::from(table.cells);
        if self.by_mines { 1.0 + (0.12 * cells).min(4.0 * cells.sqrt()) } else { 1.0 }
    }

    pub(super) fn bytes(&self, table: &Boundary) -> f64 {
        12.0 * table.pairs + table.entries * (28.0 + 16.0 * self.terms(table))
    }
}
