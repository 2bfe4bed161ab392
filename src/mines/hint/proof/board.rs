//! What the reader of a proof knows so far.

use arrayvec::ArrayVec;

use crate::mines::logic::State;
use crate::mines::model::{Cell, Position, Tile, code};

/// A clue, with the mines that it still needs and the cells that can hold them.
#[derive(Clone, Debug)]
pub(in crate::mines::hint) struct Need {
    pub(in crate::mines::hint) clue: Cell,
    /// The number that the clue shows.
    pub(in crate::mines::hint) number: i64,
    /// The mines that the clue lacks. Under a supposition this may be negative, or more than
    /// `cells`.
    pub(in crate::mines::hint) mines: i64,
    /// The clue's unknown neighbours.
    pub(in crate::mines::hint) cells: ArrayVec<Cell, 8>,
}

impl Need {
    pub(in crate::mines::hint) fn safes(&self) -> i64 {
        self.cells.len() as i64 - self.mines
    }

    pub(super) fn touches(&self, cell: Cell) -> bool {
        self.cells.contains(&cell)
    }
}

/// How many of `needs` touch `cell`.
pub(in crate::mines::hint) fn touching(needs: &[Need], cell: Cell) -> usize {
    needs.iter().filter(|need| need.touches(cell)).count()
}

/// The state of each cell, as far as a proof has got. Unlike the solver's knowledge, it deduces
/// nothing by itself, and a cell can be made unknown again.
pub(super) struct ProofBoard<'a> {
    pub(super) position: &'a Position,
    states: Vec<State>,
    unknown_cells: i64,
    known_mines: i64,
}

impl<'a> ProofBoard<'a> {
    /// What `position` shows, with a mine on each covered cell that `is_given`.
    pub(super) fn new(position: &'a Position, is_given: impl Fn(Cell) -> bool) -> Self {
        let state = |(cell, &code): (Cell, &u8)| match code {
            code::MINE => State::Mine,
            _ if !code::is_unknown(code) => State::Safe,
            _ if is_given(cell) => State::Mine,
            _ => State::Unknown,
        };
        let states: Vec<State> = position.cells().zip(position.codes()).map(state).collect();
        let count = |wanted| states.iter().filter(|&&state| state == wanted).count() as i64;
        let unknown_cells = count(State::Unknown);
        let known_mines = count(State::Mine);
        Self { position, states, unknown_cells, known_mines }
    }

    /// The state of `cell`. A cell off the grid is safe.
    pub(super) fn state(&self, cell: Cell) -> State {
        self.position.index(cell).map_or(State::Safe, |index| self.states[index])
    }

    pub(super) fn set(&mut self, cell: Cell, state: State) {
        let index = cell.row * self.position.width() + cell.column;
        let before = std::mem::replace(&mut self.states[index], state);
        self.unknown_cells += i64::from(state.is_unknown()) - i64::from(before.is_unknown());
        self.known_mines += i64::from(state == State::Mine) - i64::from(before == State::Mine);
    }

    pub(super) fn unknown_cells(&self) -> i64 {
        self.unknown_cells
    }

    pub(super) fn known_mines(&self) -> i64 {
        self.known_mines
    }

    /// What the clue on a cell still needs. `None` if there is no clue there.
    pub(super) fn need(&self, clue: Cell) -> Option<Need> {
        let Tile::Clue(number) = self.position.tile(clue)? else { return None };
        let number = i64::from(number);
        let mut need = Need { clue, number, mines: number, cells: ArrayVec::new() };
        for cell in clue.neighbours() {
            match self.state(cell) {
                State::Unknown => need.cells.push(cell),
                State::Mine => need.mines -= 1,
                State::Safe => {}
            }
        }
        Some(need)
    }

    pub(super) fn mines_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.neighbours().filter(|&other| self.state(other) == State::Mine)
    }

    pub(super) fn clues_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.neighbours().filter(|&other| matches!(self.position.tile(other), Some(Tile::Clue(_))))
    }
}
