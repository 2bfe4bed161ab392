//! The parts of a position that lie round a proof, each as a position that stands alone.
//!
//! A crop keeps some rows and columns of the game, and its clues count only the mines that are kept.
//! A clue that has lost a covered cell then tells more than the player knew, so each crop is also
//! tried with such clues covered. A count against the total is about every cell that is left, so its
//! crop keeps them all, and drops the finished rows and columns between them.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::mines::hint::{Pattern, ShortProof};
use crate::mines::model::{Cell, Layout, Position, Tile};

/// The lines that a crop may add on each side of a proof, the best first. A few more cells give the
/// player something to rule out.
const MARGINS: [usize; 4] = [2, 1, 3, 0];
/// The margins on every side, for when no near crop will do.
const WIDE_MARGINS: [usize; 3] = [4, 6, 9];

pub(super) struct Crop {
    pub(super) position: Position,
    /// Where the proof's cell is in it.
    pub(super) cell: Cell,
}

pub(super) struct Cropper<'a> {
    /// The position of a game, with known mines and no flags.
    position: &'a Position,
    layout: &'a Layout,
    proof: &'a ShortProof,
    /// The rows that every crop keeps, and the columns.
    core: [BTreeSet<usize>; 2],
    /// Whether the game itself has a 0 beside a covered cell, as a wrong flag can leave one.
    has_unspread_zero: bool,
}

/// The rows that are kept, and the columns.
type Lines = [Vec<usize>; 2];

impl<'a> Cropper<'a> {
    pub(super) fn new(position: &'a Position, layout: &'a Layout, proof: &'a ShortProof) -> Self {
        let mut cells = vec![proof.cell];
        if proof.pattern == Pattern::Total {
            let left = position.cells().filter(|&cell| position.is_covered(cell));
            let with_neighbours = left.flat_map(|cell| cell.neighbours().chain([cell]));
            cells.extend(with_neighbours.filter(|&cell| position.tile(cell).is_some()));
        }
        let is_closed =
            |&cell: &Cell| matches!(position.tile(cell), Some(Tile::Covered | Tile::Mine));
        for &clue in proof.steps.iter().flat_map(|step| &step.clues) {
            cells.extend(clue.neighbours().filter(is_closed).chain([clue]));
        }
        let rows = cells.iter().map(|cell| cell.row).collect();
        let columns = cells.iter().map(|cell| cell.column).collect();
        Self {
            position,
            layout,
            proof,
            core: [rows, columns],
            has_unspread_zero: has_unspread_zero(position),
        }
    }

    /// The crops with no side over `longest`, the best first. None has an outer line that does
    /// nothing.
    pub(super) fn near(&self, longest: usize) -> impl Iterator<Item = Crop> {
        let [rows, columns] = [0, 1].map(|axis| self.choices(axis, longest));
        let mut both = Vec::new();
        for (row_rank, rows) in &rows {
            for (column_rank, columns) in &columns {
                both.push((row_rank + column_rank, [rows.clone(), columns.clone()]));
            }
        }
        both.sort_by_key(|&(rank, _)| rank);
        let crops = both.into_iter().flat_map(|(_, lines)| self.crops(&lines, &[]));
        crops.filter(|crop| has_no_idle_side(&crop.position))
    }

    /// Ever larger crops with no side over `longest`.
    pub(super) fn wide(&self, longest: usize) -> impl Iterator<Item = Crop> {
        let margins = [0].into_iter().chain(WIDE_MARGINS);
        let all = margins.map(|margin| [0, 1].map(|axis| self.lines(axis, margin, margin)));
        let fitting = all.filter(move |lines| lines.iter().all(|kept| kept.len() <= longest));
        fitting.flat_map(|lines| self.crops(&lines, &[]))
    }

    /// The tightest crop with more and more of its other clues silenced, for a proof that is
    /// entangled with an easier one. A silenced clue is shown as a known mine, which tells nothing.
    pub(super) fn thinned(&self, longest: usize) -> impl Iterator<Item = Crop> {
        let lines = [0, 1].map(|axis| self.lines(axis, 0, 0));
        let is_used = |cell: &Cell| self.proof.steps.iter().any(|step| step.clues.contains(cell));
        let mut others: Vec<Cell> = cells_in(&lines).filter(|cell| !is_used(cell)).collect();
        others.retain(|&cell| is_live(self.position, cell));
        if lines.iter().any(|kept| kept.len() > longest) {
            others.clear();
        }
        let singly = others.chunks(1).map(<[Cell]>::to_vec);
        let together = (2..=others.len()).map(|count| others[..count].to_vec());
        let choices: Vec<Vec<Cell>> = singly.chain(together).collect();
        choices.into_iter().flat_map(move |silenced| self.crops(&lines, &silenced))
    }

    /// Each way to keep up to `longest` lines along an axis, with a rank that is lower the better.
    fn choices(&self, axis: usize, longest: usize) -> Vec<(usize, Vec<usize>)> {
        let mut choices = Vec::new();
        for (rank_before, &before) in MARGINS.iter().enumerate() {
            for (rank_after, &after) in MARGINS.iter().enumerate() {
                choices.push((rank_before + rank_after, self.lines(axis, before, after)));
            }
        }
        choices.sort_by_key(|&(rank, _)| rank);
        let mut seen = FxHashSet::default();
        choices.retain(|(_, lines)| lines.len() <= longest && seen.insert(lines.clone()));
        choices
    }

    fn lines(&self, axis: usize, before: usize, after: usize) -> Vec<usize> {
        let size = [self.position.height(), self.position.width()][axis];
        let around = |&line: &usize| line.saturating_sub(before)..size.min(line + after + 1);
        Vec::from_iter(self.core[axis].iter().flat_map(around).collect::<BTreeSet<_>>())
    }

    /// The crop with the clues covered that have lost a covered cell, and then with them open.
    fn crops(&self, lines @ [rows, columns]: &Lines, silenced: &[Cell]) -> Vec<Crop> {
        let place = |cell: Cell| {
            let row = rows.binary_search(&cell.row).ok()?;
            Some(Cell::new(row, columns.binary_search(&cell.column).ok()?))
        };
        let mines = cells_in(lines)
            .map(|cell| self.layout.is_mine(cell) || silenced.contains(&cell))
            .collect();
        let layout = Layout::from_mine_mask(columns.len(), mines);
        let mut open = layout.showing(|_| true);
        if self.proof.pattern != Pattern::Total {
            open = open.with_total(None);
        }
        let set = |position: &mut Position, cell, tile| {
            position.set(cell, tile).expect("the cell is in the crop");
        };
        let is_lost = |near: Cell| self.position.is_covered(near) && place(near).is_none();
        let mut cut_clues = Vec::new();
        for (cell, placed) in cells_in(lines).zip(open.cells()) {
            match self.position.tile(cell) {
                _ if silenced.contains(&cell) => set(&mut open, placed, Tile::Mine),
                Some(tile @ (Tile::Covered | Tile::Mine)) => set(&mut open, placed, tile),
                _ if cell.neighbours().any(is_lost) => cut_clues.push(placed),
                _ => {}
            }
        }
        let mut covered = open.clone();
        cut_clues.iter().for_each(|&clue| set(&mut covered, clue, Tile::Covered));
        let cell = place(self.proof.cell).expect("every crop keeps the proof");
        let mut positions = vec![covered, open];
        positions.dedup();
        positions.retain(|position| self.has_unspread_zero || !has_unspread_zero(position));
        positions.into_iter().map(|position| Crop { position, cell }).collect()
    }
}

fn cells_in([rows, columns]: &Lines) -> impl Iterator<Item = Cell> {
    rows.iter().flat_map(move |&row| columns.iter().map(move |&column| Cell::new(row, column)))
}

/// Whether `cell` is a clue beside a covered cell.
fn is_live(position: &Position, cell: Cell) -> bool {
    matches!(position.tile(cell), Some(Tile::Clue(_)))
        && cell.neighbours().any(|near| position.is_covered(near))
}

/// Whether a 0 is beside a covered cell, which a game would have opened.
fn has_unspread_zero(position: &Position) -> bool {
    position
        .cells()
        .any(|cell| position.tile(cell) == Some(Tile::Clue(0)) && is_live(position, cell))
}

/// Whether each outer line has a clue beside a covered cell, or a cell that such a clue counts.
/// Every covered cell counts towards a total.
fn has_no_idle_side(position: &Position) -> bool {
    let matters = |&cell: &Cell| match position.tile(cell) {
        Some(Tile::Clue(_)) => is_live(position, cell),
        Some(Tile::Covered) if position.total().is_some() => true,
        _ => cell.neighbours().any(|near| is_live(position, near)),
    };
    let mut reached = [false; 4];
    for Cell { row, column } in position.cells().filter(matters) {
        let sides =
            [row == 0, column == 0, row + 1 == position.height(), column + 1 == position.width()];
        reached = std::array::from_fn(|side| reached[side] || sides[side]);
    }
    reached == [true; 4]
}
