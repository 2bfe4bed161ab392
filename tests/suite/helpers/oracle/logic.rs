//! Playing a layout by deduction, with sets of cells and a backtracking search.

use std::collections::{BTreeMap, BTreeSet};

use boardmath::mines::{Cell, Layout, Logic};

use super::mines::{cell_at, neighbours};

type Cells = BTreeSet<usize>;

/// What an open cell says: so many of these covered cells are mines.
struct Clue {
    cells: Cells,
    mines: usize,
}

/// The hardest logic needed to finish from `start`, or `None` if logic gets stuck.
pub(crate) fn hardest_logic(layout: &Layout, start: Cell) -> Option<Logic> {
    let width = layout.width();
    let length = width * layout.height();
    let is_mine = |index: usize| layout.is_mine(cell_at(index, width));
    let count_mines = |cells: &Cells| cells.iter().filter(|&&index| is_mine(index)).count();

    let mut covered: Cells = (0..length).collect();
    covered.remove(&(start.row * width + start.column));
    let mut hardest = Logic::Single;
    while count_mines(&covered) < covered.len() {
        let mut clues = Vec::new();
        for open in (0..length).filter(|&index| !covered.contains(&index) && !is_mine(index)) {
            let cells: Cells =
                neighbours(open, width, length).filter(|other| covered.contains(other)).collect();
            if !cells.is_empty() {
                clues.push(Clue { mines: count_mines(&cells), cells });
            }
        }
        let mut forced = forced_by_one(&clues);
        if forced.is_empty() {
            hardest = hardest.max(Logic::Pairs);
            forced = forced_by_two(&clues);
        }
        if forced.is_empty() {
            hardest = Logic::Full;
            forced = safe_in_every_layout(&clues, &covered, count_mines(&covered));
        }
        if forced.is_empty() {
            return None;
        }
        covered.retain(|index| !forced.contains(index));
    }
    Some(hardest)
}

fn forced_by_one(clues: &[Clue]) -> Cells {
    let forcing = clues.iter().filter(|clue| clue.mines == 0 || clue.mines == clue.cells.len());
    forcing.flat_map(|clue| &clue.cells).copied().collect()
}

fn forced_by_two(clues: &[Clue]) -> Cells {
    let mut forced = Cells::new();
    for more in clues {
        for fewer in clues.iter().filter(|fewer| !fewer.cells.is_disjoint(&more.cells)) {
            if more.mines == fewer.mines + more.cells.difference(&fewer.cells).count() {
                forced.extend(more.cells.symmetric_difference(&fewer.cells));
            }
        }
    }
    forced
}

/// For each number of mines that a region can hold, the cells that are then ever mines.
type MinesByCount = BTreeMap<usize, Cells>;

/// Regions that share no clue are searched apart, and then held to the total.
fn safe_in_every_layout(clues: &[Clue], covered: &Cells, total: usize) -> Cells {
    let mut regions: Vec<MinesByCount> = Vec::new();
    let mut unsearched = covered.clone();
    for clue in clues {
        if !clue.cells.is_disjoint(&unsearched) {
            let cells = connected_cells(clue, clues);
            unsearched.retain(|index| !cells.contains(index));
            regions.push(Backtracker::options(&cells, clues));
        }
    }
    let mut interior: MinesByCount =
        (1..=unsearched.len()).map(|n| (n, unsearched.clone())).collect();
    interior.insert(0, Cells::new());
    regions.push(interior);

    let mut safe = covered.clone();
    for (place, options) in regions.iter().enumerate() {
        let mut elsewhere = BTreeSet::from([0]);
        for other in regions[..place].iter().chain(&regions[place + 1..]) {
            elsewhere =
                elsewhere.iter().flat_map(|sum| other.keys().map(move |n| sum + n)).collect();
        }
        for (&mines, ever_mined) in options {
            if mines <= total && elsewhere.contains(&(total - mines)) {
                safe.retain(|index| !ever_mined.contains(index));
            }
        }
    }
    safe
}

/// The cells that a chain of clues links to `first`, nearest first.
fn connected_cells(first: &Clue, clues: &[Clue]) -> Vec<usize> {
    let mut cells: Vec<usize> = first.cells.iter().copied().collect();
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        for clue in clues.iter().filter(|clue| clue.cells.contains(&cell)) {
            for &other in &clue.cells {
                if !cells.contains(&other) {
                    cells.push(other);
                }
            }
        }
        next += 1;
    }
    cells
}

/// Tries each cell of a region as a mine and as safe, and backs out where a clue breaks.
struct Backtracker<'a> {
    /// Each cell, with the numbers of its clues.
    cells: &'a [(usize, Vec<usize>)],
    /// The safe cells and the mines that each clue still needs.
    needs: Vec<[usize; 2]>,
    mines: Vec<usize>,
    options: MinesByCount,
}

impl Backtracker<'_> {
    fn options(cells: &[usize], clues: &[Clue]) -> MinesByCount {
        let clues_of =
            |cell| (0..clues.len()).filter(|&n| clues[n].cells.contains(&cell)).collect();
        let cells: Vec<_> = cells.iter().map(|&cell| (cell, clues_of(cell))).collect();
        let needs = clues.iter().map(|clue| [clue.cells.len() - clue.mines, clue.mines]).collect();
        let mut search =
            Backtracker { cells: &cells, needs, mines: Vec::new(), options: MinesByCount::new() };
        search.try_from(0);
        search.options
    }

    fn try_from(&mut self, depth: usize) {
        let Some((cell, clues)) = self.cells.get(depth) else {
            self.options.entry(self.mines.len()).or_default().extend(&self.mines);
            return;
        };
        for is_mine in [false, true] {
            let kind = usize::from(is_mine);
            if clues.iter().any(|&clue| self.needs[clue][kind] == 0) {
                continue;
            }
            for &clue in clues {
                self.needs[clue][kind] -= 1;
            }
            let mines_before = self.mines.len();
            if is_mine {
                self.mines.push(*cell);
            }
            self.try_from(depth + 1);
            self.mines.truncate(mines_before);
            for &clue in clues {
                self.needs[clue][kind] += 1;
            }
        }
    }
}
