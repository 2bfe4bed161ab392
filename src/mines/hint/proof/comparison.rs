//! Deductions from what some clues need against what others allow.
//!
//! The *needy* clues need at least so many mines in their cells. Those of their cells that touch a
//! *limiting* clue hold no more than the limiting clues need, and each other cell is *free* to hold
//! one. If that is only just enough, the free cells are mines and the limiting clues are used up.

use super::board::{Need, touching};
use super::deduction::{Argument, Comparison, Deduction};
use super::prover::Prover;
use crate::mines::logic::State;
use crate::mines::model::Cell;

/// The most clues on one side of a comparison, since one sentence has to name them all.
const MOST_ON_A_SIDE: usize = 5;

fn cells_of(needs: &[Need]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = needs.iter().flat_map(|need| need.cells.clone()).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn compare(needy: &[Need], limiting: &[Need]) -> Option<Deduction> {
    let cells = cells_of(needy);
    let those = |test: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| test(cell)).collect()
    };
    let free = those(&|cell| touching(limiting, cell) == 0);
    let least = cells.len() as i64 - needy.iter().map(Need::safes).sum::<i64>();
    let room = limiting.iter().map(|need| need.mines).sum::<i64>() + free.len() as i64;
    if least < room {
        return None;
    }
    let overlaps = those(&|cell| touching(needy, cell) > 1);
    let mined = [&free[..], &overlaps].concat();
    let mut safe = cells_of(limiting);
    safe.retain(|&cell| !cells.contains(&cell) || touching(limiting, cell) > 1);
    let comparison =
        Comparison { needy: needy.to_vec(), limiting: limiting.to_vec(), overlaps, free, least };
    if least > room {
        return Some(Deduction::contradiction(Argument::Comparison(comparison)));
    }
    let deduction = Deduction::new(Argument::Comparison(comparison), safe, mined);
    (!deduction.is_contradiction()).then_some(deduction)
}

impl Prover<'_, '_> {
    pub(super) fn by_one_clue(&mut self, need: Need) -> Option<Deduction> {
        let (safe, mined) = match (need.mines, need.safes()) {
            (mines, safes) if mines < 0 || safes < 0 => (Vec::new(), Vec::new()),
            (0, 1..) => (need.cells.to_vec(), Vec::new()),
            (1.., 0) => (Vec::new(), need.cells.to_vec()),
            _ => return None,
        };
        let mines = self.board.mines_around(need.clue).collect();
        Some(Deduction::new(Argument::Single(need, mines), safe, mined))
    }

    pub(super) fn by_two_clues(&mut self, need: &Need) -> Vec<Deduction> {
        let mut found = Vec::new();
        for other in self.open_needs(&need.cells, &[need.clue]) {
            for (needy, limiting) in [(need, &other), (&other, need)] {
                let free = needy.cells.iter().filter(|&&cell| !limiting.touches(cell)).count();
                if needy.mines >= limiting.mines + free as i64 {
                    let [needy, limiting] = [needy, limiting].map(std::slice::from_ref);
                    found.extend(compare(needy, limiting));
                }
            }
        }
        found
    }

    /// Comparisons of from three to `most` clues, with `need` on either side.
    pub(super) fn by_groups(&mut self, need: &Need, most: usize) -> Vec<Deduction> {
        let mut found = Vec::new();
        self.extend_comparison(&mut [vec![need.clone()], Vec::new()], most, &mut found);
        self.extend_comparison(&mut [Vec::new(), vec![need.clone()]], most, &mut found);
        found
    }

    /// Adds clues to `sides`, the needy and the limiting, until they make a comparison.
    ///
    /// A comparison settles every cell that is not in just one clue of each side. So while it would
    /// settle some cell as what it is not certain to be, the other side needs a clue on that cell.
    fn extend_comparison(
        &mut self,
        sides: &mut [Vec<Need>; 2],
        most: usize,
        found: &mut Vec<Deduction>,
    ) {
        let [needy, limiting] = &*sides;
        let mut lacking = None;
        for &cell in needy.iter().chain(limiting).flat_map(|need| &need.cells) {
            let certain = self.certainties.state(cell);
            match (touching(needy, cell), touching(limiting, cell), certain) {
                (1, 1, _) | (1.., 0, State::Mine) | (2.., 1, State::Mine) => {}
                (0, _, State::Safe) | (1, 2.., State::Safe) => {}
                (1, 0, _) => lacking = lacking.or(Some((cell, 1))),
                (0, 1, _) => lacking = lacking.or(Some((cell, 0))),
                _ => return,
            }
        }
        let clues: Vec<Cell> = needy.iter().chain(limiting).map(|need| need.clue).collect();
        let Some((cell, side)) = lacking else {
            if clues.len() > 2 && !needy.is_empty() && !limiting.is_empty() {
                found.extend(compare(needy, limiting));
            }
            return;
        };
        if clues.len() == most || sides[side].len() == MOST_ON_A_SIDE || self.is_out_of_work() {
            return;
        }
        for need in self.open_needs(&[cell], &clues) {
            sides[side].push(need);
            self.extend_comparison(sides, most, found);
            sides[side].pop();
        }
    }
}
