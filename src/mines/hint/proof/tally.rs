//! Counting groups of cells against the mine total.
//!
//! If some clues need all the mines that are left, every other cell is safe. In the same way, if
//! they need all the safe cells that are left, every other cell is a mine.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::board::Need;
use super::deduction::{Argument, Deduction, Tally};
use super::prover::Prover;
use crate::mines::logic::State;
use crate::mines::model::Cell;

/// The most ways to choose groups that are kept at a time. Only a wide frontier has more.
const BEAM: usize = 64;

impl Prover<'_, '_> {
    /// What the total shows with groups that leave `spared` out.
    pub(super) fn by_total(&mut self, spared: Option<Cell>) -> Vec<Deduction> {
        let mut needs: Vec<Need> =
            self.frontier.iter().filter_map(|&clue| self.board.need(clue)).collect();
        needs
            .retain(|need| !need.cells.is_empty() && spared.is_none_or(|cell| !need.touches(cell)));
        needs.retain(|need| need.mines >= 0 && need.safes() >= 0);
        [true, false].into_iter().filter_map(|mines| self.tally(&needs, mines)).collect()
    }

    fn tally(&mut self, needs: &[Need], counts_mines: bool) -> Option<Deduction> {
        let total = self.board.position.total()? as i64;
        let mines_left = total - self.board.known_mines();
        let unknown = self.board.unknown_cells();
        let left = if counts_mines { mines_left } else { unknown - mines_left };
        let wanted = |need: &Need| if counts_mines { need.mines } else { need.safes() };
        if needs.iter().map(wanted).sum::<i64>() < left {
            return None;
        }
        let mut groups = if left > 0 { self.neediest(needs, wanted) } else { Vec::new() };
        groups.sort_by_key(|need| need.clue);
        let mut uses: BTreeMap<Cell, i64> = BTreeMap::new();
        for &cell in groups.iter().flat_map(|need| &need.cells) {
            *uses.entry(cell).or_default() += 1;
        }
        let counted_again = uses.values().sum::<i64>() - uses.len() as i64;
        let least = groups.iter().map(wanted).sum::<i64>() - counted_again;
        if least < left {
            return None;
        }
        let overlaps: Vec<Cell> = uses.keys().copied().filter(|cell| uses[cell] > 1).collect();
        let rest = unknown - uses.len() as i64;
        let shared = overlaps.clone();
        let tally = Tally { counts_mines, total, mines_left, groups, overlaps, least, rest };
        if least > left {
            return Some(Deduction::contradiction(Argument::Tally(tally)));
        }
        if self.is_supposing() || (rest == 0 && shared.is_empty()) {
            return None;
        }
        self.spend_work(self.board.position.codes().len() / 16);
        let is_rest =
            |cell: &Cell| self.board.state(*cell) == State::Unknown && !uses.contains_key(cell);
        let others = self.board.position.cells().filter(is_rest).collect();
        let (safe, mined) = if counts_mines { (others, shared) } else { (shared, others) };
        Some(Deduction::new(Argument::Tally(tally), safe, mined))
    }

    /// The clues whose sum of `wanted` is highest, less one for each cell that two of them share.
    ///
    /// `needs` run along the frontier, so a partial selection matters only by the few of its cells
    /// that later needs touch. The best selection is kept for each such set of cells.
    fn neediest(&mut self, needs: &[Need], wanted: impl Fn(&Need) -> i64) -> Vec<Need> {
        let mut last_use = FxHashMap::default();
        for (index, need) in needs.iter().enumerate() {
            last_use.extend(need.cells.iter().map(|&cell| (cell, index)));
        }
        // Each need that a selection takes, with the link to the one that it took before.
        let mut links: Vec<(usize, Option<usize>)> = Vec::new();
        let mut selections = vec![GroupSelection::default()];
        for (index, need) in needs.iter().enumerate() {
            self.spend_work(3 * selections.len());
            for earlier in 0..selections.len() {
                let GroupSelection { cells, score, link } = &selections[earlier];
                let shared = cells.iter().filter(|&&cell| need.touches(cell)).count() as i64;
                if wanted(need) <= shared {
                    continue;
                }
                links.push((index, *link));
                let mut cells = [&cells[..], &need.cells].concat();
                cells.sort_unstable();
                cells.dedup();
                let score = (score.0 + wanted(need) - shared, score.1 - 1 - 2 * shared);
                selections.push(GroupSelection { cells, score, link: Some(links.len() - 1) });
            }
            for selection in &mut selections {
                selection.cells.retain(|cell| last_use[cell] > index);
            }
            selections.sort_by(|a, b| a.cells.cmp(&b.cells).then(b.score.cmp(&a.score)));
            selections.dedup_by(|worse, better| worse.cells == better.cells);
            selections.sort_by_key(|selection| std::cmp::Reverse(selection.score));
            selections.truncate(if self.is_out_of_work() { 1 } else { BEAM });
        }
        let taken = std::iter::successors(selections[0].link, |&link| links[link].1);
        taken.map(|link| needs[links[link].0].clone()).collect()
    }
}

/// A set of clues that `neediest` has chosen so far.
#[derive(Default)]
struct GroupSelection {
    /// The chosen clues' cells that later needs touch.
    cells: Vec<Cell>,
    /// The sum of what the clues want, and then how simple the selection is.
    score: (i64, i64),
    link: Option<usize>,
}
