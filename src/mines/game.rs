//! A game that a person plays, one click at a time.

use super::layout::Layout;
use super::minefield::Minefield;
use super::position::Position;
use super::size::Size;
use super::tile::Tile;
use crate::cell::Cell;
use crate::error::Result;
use crate::random::Random;

/// A layout, and how much of it a player has opened and flagged. A move that the game does not
/// allow, such as one off the grid or after the end, does nothing.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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

    /// Opens a covered cell that has no flag. A 0 opens the cells around it too, flagged or not.
    pub fn open(&mut self, cell: Cell) {
        self.open_all(&[cell]);
    }

    /// Opens the unflagged cells around a clue that has as many flags around it as it shows.
    /// If a flag is wrong, that loses the game and opens nothing.
    pub fn chord(&mut self, cell: Cell) {
        let around: Vec<Cell> = around(cell).collect();
        let flags = around.iter().filter(|&&cell| self.position.tile(cell) == Some(Tile::Flag));
        if self.position.tile(cell) == Some(Tile::Clue(flags.count() as u8)) {
            self.open_all(&around);
        }
    }

    /// Puts a flag on a covered cell, or takes it off.
    pub fn toggle_flag(&mut self, cell: Cell) {
        match (self.outcome(), self.position.tile(cell)) {
            (None, Some(Tile::Covered)) => self.show(cell, Tile::Flag),
            (None, Some(Tile::Flag)) => self.show(cell, Tile::Covered),
            _ => {}
        }
    }

    /// What the player sees, with the total. After a loss it is what they saw before the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where the mines are.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.exploded.map(Outcome::Lost).or((self.safe_cells_left == 0).then_some(Outcome::Won))
    }

    fn open_all(&mut self, cells: &[Cell]) {
        if self.outcome().is_some() {
            return;
        }
        let mut waiting = cells.to_vec();
        waiting.retain(|&cell| self.position.tile(cell) == Some(Tile::Covered));
        self.exploded = waiting.iter().copied().find(|&cell| self.layout.is_mine(cell));
        while let (Some(cell), None) = (waiting.pop(), self.exploded) {
            if let Some(Tile::Covered | Tile::Flag) = self.position.tile(cell)
                && let Some(clue) = self.layout.clue(cell)
            {
                self.show(cell, Tile::Clue(clue));
                self.safe_cells_left -= 1;
                waiting.extend(around(cell).filter(|_| clue == 0));
            }
        }
    }

    fn show(&mut self, cell: Cell, tile: Tile) {
        self.position.set(cell, tile).expect("the cell already shows a tile");
    }
}

/// The eight cells around `cell`, some of which may be off the grid.
fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    let near = |at: usize, step: usize| at.wrapping_add(step).wrapping_sub(1);
    (0..9)
        .filter(|&step| step != 4)
        .map(move |step| Cell::new(near(cell.row, step / 3), near(cell.column, step % 3)))
}

impl Layout {
    /// An ordinary board, which may need guesses, drawn uniformly from those in which `start` is
    /// a 0. If the mines leave no room for that, `start` is merely safe. Fails if it is off the grid.
    pub fn random(size: Size, start: Cell, seed: u64) -> Result<Self> {
        let mut field =
            Minefield::empty(size, start, 1).or_else(|_| Minefield::empty(size, start, 0))?;
        field.deal(&mut Random::new(seed, 0));
        Ok(field.layout())
    }

    /// What a player sees after a first click on `cell`.
    pub(super) fn opened_at(&self, cell: Cell) -> Position {
        let mut game = Game::new(self.clone());
        game.open(cell);
        game.position
    }
}
