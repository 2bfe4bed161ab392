//! A table as the planner sees it, and what merging two would cost.

use crate::mines::solve::grid::frontier::Frontier;

/// What predictions are made from.
pub(super) struct Model<'a> {
    pub(super) frontier: &'a Frontier,
    pub(super) by_mines: bool,
}

/// A clue on a boundary.
#[derive(Clone, Copy)]
struct Edge {
    clue: u32,
    /// How many of its cells the table holds, and how many it has.
    held: u8,
    cells: u8,
    /// The fewer of its mines and its safe cells.
    rarer: u8,
}

impl Edge {
    /// How many values its partial sum can take.
    #[inline]
    fn sums(self) -> f64 {
        f64::from(self.held.min(self.cells - self.held).min(self.rarer) + 1)
    }
}

#[derive(Clone, Default)]
pub(super) struct Boundary {
    /// In order of clue.
    edges: Vec<Edge>,
    /// The cells inside.
    pub(super) cells: u32,
    /// An upper bound on the table's entries.
    pub(super) entries: f64,
    /// A bound on the pairs of entries that its merge multiplies.
    pairs: f64,
    /// The predicted steps of that merge.
    pub(super) cost: f64,
}

/// Keeps the predictions for hopeless plans finite.
const COUNTLESS: f64 = 1e100;

impl Boundary {
    pub(super) fn clues(&self) -> impl Iterator<Item = u32> + '_ {
        self.edges.iter().map(|edge| edge.clue)
    }

    pub(super) fn contains(&self, clue: u32) -> bool {
        self.edges.binary_search_by_key(&clue, |edge| edge.clue).is_ok()
    }

    pub(super) fn width(&self) -> usize {
        self.edges.len()
    }
}

impl Model<'_> {
    pub(super) fn leaf(&self, group: u32) -> Boundary {
        let group = &self.frontier.groups[group as usize];
        let edges = self.frontier.shared_clues(group).map(|(number, clue)| Edge {
            clue: number,
            held: group.size,
            cells: clue.mines + clue.safes,
            rarer: clue.mines.min(clue.safes),
        });
        let edges: Vec<Edge> = edges.collect();
        let entries =
            edges.iter().map(|edge| edge.sums()).fold(f64::from(group.size + 1), f64::min);
        Boundary { edges, cells: group.size.into(), entries, pairs: 0.0, cost: 0.0 }
    }

    /// Makes `merged` the merge of `left` and `right`, reusing its memory.
    pub(super) fn merge(&self, left: &Boundary, right: &Boundary, merged: &mut Boundary) {
        merged.edges.clear();
        let (mut lefts, mut rights, mut matches) = (&left.edges[..], &right.edges[..], 1.0);
        while let ([first, other_lefts @ ..], [second, other_rights @ ..]) = (lefts, rights) {
            if first.clue == second.clue {
                match first.held + second.held {
                    held if held < first.cells => merged.edges.push(Edge { held, ..*first }),
                    _ => matches *= first.sums(),
                }
            } else {
                merged.edges.push(if first.clue < second.clue { *first } else { *second });
            }
            lefts = if first.clue <= second.clue { other_lefts } else { lefts };
            rights = if second.clue <= first.clue { other_rights } else { rights };
        }
        merged.edges.extend_from_slice(lefts);
        merged.edges.extend_from_slice(rights);
        merged.cells = left.cells + right.cells;
        let layouts = if merged.cells < 63 { (1u64 << merged.cells) as f64 } else { COUNTLESS };
        merged.entries = merged.edges.iter().map(|edge| edge.sums()).product::<f64>().min(layouts);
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
