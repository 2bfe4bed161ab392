//! A reader of a proof, who believes only what trying every layout of a step's cells shows.

use std::collections::{BTreeMap, BTreeSet};

use boardmath::mines::{Cell, Position, Tile};

pub(crate) fn around(position: &Position, cell: Cell) -> Vec<Cell> {
    let width = position.width();
    super::mines::neighbours(cell.row * width + cell.column, width, width * position.height())
        .map(|index| super::mines::cell_at(index, width))
        .collect()
}

#[derive(Clone)]
pub(crate) struct Reader<'a> {
    position: &'a Position,
    /// Whether each cell that has been settled is a mine.
    settled: BTreeMap<Cell, bool>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(position: &'a Position) -> Self {
        Self { position, settled: BTreeMap::new() }
    }

    pub(crate) fn knowing(mut self, cell: Cell, is_mine: bool) -> Self {
        assert_eq!(self.is_mine(cell), None, "{cell} is already known");
        self.settled.insert(cell, is_mine);
        self
    }

    fn is_mine(&self, cell: Cell) -> Option<bool> {
        match self.position.tile(cell).unwrap() {
            Tile::Covered | Tile::Flag => self.settled.get(&cell).copied(),
            tile => Some(tile == Tile::Mine),
        }
    }

    /// The mines that `clue` lacks.
    pub(crate) fn need(&self, clue: Cell) -> i64 {
        let Some(Tile::Clue(number)) = self.position.tile(clue) else {
            panic!("no clue at {clue}")
        };
        i64::from(number) - self.count(around(self.position, clue), Some(true))
    }

    /// The neighbours of `clue` that are not settled.
    pub(crate) fn cells_left(&self, clue: Cell) -> Vec<Cell> {
        around(self.position, clue)
            .into_iter()
            .filter(|&cell| self.is_mine(cell).is_none())
            .collect()
    }

    fn count(&self, cells: impl IntoIterator<Item = Cell>, is_mine: Option<bool>) -> i64 {
        cells.into_iter().filter(|&cell| self.is_mine(cell) == is_mine).count() as i64
    }

    /// Whether some layout meets `clues`, and the total if `uses_total`.
    pub(crate) fn can_meet(&self, clues: &[Cell], uses_total: bool) -> bool {
        let mut clues_by_cell: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
        let mut cells_to_come = vec![0; clues.len()];
        for (index, &clue) in clues.iter().enumerate() {
            for cell in around(self.position, clue) {
                if self.is_mine(cell).is_none() {
                    clues_by_cell.entry(cell).or_default().push(index);
                    cells_to_come[index] += 1;
                }
            }
        }
        // Layouts of the cells so far are alike if they leave the same needs and have as many mines.
        let needs: Vec<i64> = clues.iter().map(|&clue| self.need(clue)).collect();
        let mut layouts = BTreeSet::from([(needs, 0)]);
        for touched in clues_by_cell.values() {
            for (mut needs, mines) in layouts.clone() {
                for &index in touched {
                    needs[index] -= 1;
                }
                layouts.insert((needs, mines + 1));
            }
            for &index in touched {
                cells_to_come[index] -= 1;
                layouts.retain(|(needs, _)| (0..=cells_to_come[index]).contains(&needs[index]));
            }
        }
        layouts.retain(|(needs, _)| needs.iter().all(|&need| need == 0));
        if !uses_total {
            return !layouts.is_empty();
        }
        let known = self.count(self.position.cells(), Some(true));
        let left = self.position.total().unwrap() as i64 - known;
        let others = self.count(self.position.cells(), None) - clues_by_cell.len() as i64;
        layouts.iter().any(|(_, mines)| (0..=others).contains(&(left - mines)))
    }
}
