//! A game that a person plays, one click at a time.

use serde::{Deserialize, Serialize};

use super::hidden_field::HiddenField;
use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, FlagRule, Layout, Position, Size, Tile};
use crate::support::Random;

/// A layout, and how much of it a player has opened and flagged. A move that the game does not
/// allow, such as one off the grid or after the end, does nothing.
///
/// It serialises whole, even once it is lost. A [`Record`](super::Record) also keeps the moves.
///
/// ```
/// use boardmath::mines::{Cell, Game, Layout, Outcome};
///
/// let mut game = Game::new(Layout::new(3, 2, [Cell::new(0, 2)])?);
/// game.open(Cell::new(0, 0));
/// game.toggle_flag(Cell::new(0, 2));
/// assert_eq!(game.position().to_string(), "3x2x1\n01F\n01?");
/// game.chord(Cell::new(1, 1));
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    layout: Layout,
    position: Position,
    safe_cells_left: usize,
    exploded: Option<Cell>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Every safe cell is open.
    Won,
    /// This mine was opened.
    Lost(Cell),
}

impl Game {
    /// A game with every cell covered.
    pub fn new(layout: Layout) -> Self {
        let safe_cells_left = layout.width() * layout.height() - layout.mines().count();
        Self { position: layout.showing(|_| false), layout, safe_cells_left, exploded: None }
    }

    /// The game on `layout` that has reached `position`. Fails unless the two agree in size and
    /// in every clue.
    ///
    /// A position does not show a loss, so the result is never lost. To save a game, serialise it.
    pub fn resume(layout: Layout, position: &Position) -> Result<Self> {
        let mut game = Self::new(layout);
        let misfit = |problem| {
            Error::new(Code::WrongClue, problem, "give the position of a game on this layout")
        };
        if (position.width(), position.height()) != (game.layout.width(), game.layout.height()) {
            return Err(misfit("the position and the layout differ in size".into()));
        }
        for cell in position.cells() {
            match position.tile(cell) {
                Some(Tile::Covered) => {}
                Some(Tile::Flag) => game.show(cell, Tile::Flag),
                Some(Tile::Clue(clue)) if game.layout.clue(cell) == Some(clue) => {
                    game.reveal(cell, clue)
                }
                _ => {
                    let problem = format!("the layout cannot show what the position has at {cell}");
                    return Err(misfit(problem));
                }
            }
        }
        Ok(game)
    }

    /// Opens a covered cell that has no flag. A 0 opens the cells around it too, flagged or not.
    /// Gives the cells that now show a clue.
    pub fn open(&mut self, cell: Cell) -> Vec<Cell> {
        self.open_all(self.opened_by_click(cell), FlagRule::Opened)
    }

    /// Opens the unflagged cells around a clue that has as many flags around it as it shows, and
    /// gives the cells that now show a clue. If a flag is wrong, that loses and opens nothing.
    pub fn chord(&mut self, cell: Cell) -> Vec<Cell> {
        self.open_all(self.opened_by_chord(cell), FlagRule::Opened)
    }

    /// Puts a flag on a covered cell, or takes it off. Tells whether it did either.
    pub fn toggle_flag(&mut self, cell: Cell) -> bool {
        match (self.outcome(), self.position.tile(cell)) {
            (None, Some(Tile::Covered)) => self.show(cell, Tile::Flag),
            (None, Some(Tile::Flag)) => self.show(cell, Tile::Covered),
            _ => return false,
        }
        true
    }

    /// What the player sees, with the total. After a loss it is what they saw before the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the mines are.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.exploded {
            Some(mine) => Some(Outcome::Lost(mine)),
            None if self.safe_cells_left == 0 => Some(Outcome::Won),
            None => None,
        }
    }

    /// The mine that was opened, if the game is lost.
    pub fn exploded(&self) -> Option<Cell> {
        self.exploded
    }

    /// The position's [`flags_left`](Position::flags_left), or 0 once the game is won, since every
    /// mine is then found.
    pub fn flags_left(&self) -> i64 {
        match self.outcome() {
            Some(Outcome::Won) => 0,
            _ => self.position.flags_left().expect("a game's position has its total"),
        }
    }

    /// The neighbours of `cell` that show `tile`.
    pub(crate) fn around(&self, cell: Cell, tile: Tile) -> impl Iterator<Item = Cell> {
        cell.neighbours().filter(move |&neighbour| self.position.tile(neighbour) == Some(tile))
    }

    /// Whether `cell` is a clue with as many flags around it as it shows.
    pub(crate) fn has_all_its_flags(&self, cell: Cell) -> bool {
        self.position.tile(cell) == Some(Tile::Clue(self.around(cell, Tile::Flag).count() as u8))
    }

    pub(super) fn opened_by_click(&self, cell: Cell) -> Vec<Cell> {
        if self.position.tile(cell) == Some(Tile::Covered) { vec![cell] } else { Vec::new() }
    }

    pub(super) fn opened_by_chord(&self, cell: Cell) -> Vec<Cell> {
        if self.has_all_its_flags(cell) {
            self.around(cell, Tile::Covered).collect()
        } else {
            Vec::new()
        }
    }

    /// Opens the cells in `waiting`, which must be covered, unless one is a mine. Gives the cells
    /// that now show a clue.
    pub(super) fn open_all(&mut self, waiting: Vec<Cell>, flags: FlagRule) -> Vec<Cell> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.exploded = waiting.iter().copied().find(|&cell| self.layout.is_mine(cell));
        if self.exploded.is_some() {
            return Vec::new();
        }
        let opened = self.layout.open_in(&mut self.position, waiting, flags);
        self.safe_cells_left -= opened.len();
        opened
    }

    fn reveal(&mut self, cell: Cell, clue: u8) {
        self.show(cell, Tile::Clue(clue));
        self.safe_cells_left -= 1;
    }

    fn show(&mut self, cell: Cell, tile: Tile) {
        self.position.set(cell, tile).expect("the cell already shows a tile");
    }
}

impl Layout {
    /// An ordinary board, which may need guesses, drawn uniformly from those in which `start` is
    /// a 0. If the mines leave no room for that, `start` is merely safe. Fails if it is off the grid.
    pub fn random(size: Size, start: Cell, seed: u64) -> Result<Self> {
        let mut field =
            HiddenField::empty(size, start, 1).or_else(|_| HiddenField::empty(size, start, 0))?;
        field.deal(&mut Random::new(seed, 0));
        Ok(field.layout())
    }
}
