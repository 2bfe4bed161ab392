//! A game that a person plays, one click at a time.

use super::layout::Layout;
use super::minefield::Minefield;
use super::position::Position;
use super::size::Size;
use super::tile::Tile;
use crate::cell::Cell;
use crate::error::{Error, Result};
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

    /// A saved game, from its layout and the [position](Game::position) that it had reached.
    /// Fails unless the two agree in size and in every clue.
    pub fn resume(layout: Layout, position: &Position) -> Result<Self> {
        let mut game = Self::new(layout);
        let (width, height) = (game.layout.width(), game.layout.height());
        let misfit = |problem| Error::input(problem, "give the position of a game on this layout");
        if (position.width(), position.height()) != (width, height) {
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
                    return Err(misfit(format!(
                        "the layout cannot show what the position has at {cell}"
                    )));
                }
            }
        }
        Ok(game)
    }

    /// Opens a covered cell that has no flag. A 0 opens the cells around it too, flagged or not.
    /// Gives the cells that now show a clue.
    pub fn open(&mut self, cell: Cell) -> Vec<Cell> {
        self.open_all(vec![cell])
    }

    /// Opens the unflagged cells around a clue that has as many flags around it as it shows, and
    /// gives the cells that now show a clue. If a flag is wrong, that loses and opens nothing.
    pub fn chord(&mut self, cell: Cell) -> Vec<Cell> {
        let flags = around(cell).filter(|&cell| self.position.tile(cell) == Some(Tile::Flag));
        let is_met = self.position.tile(cell) == Some(Tile::Clue(flags.count() as u8));
        self.open_all(around(cell).filter(|_| is_met).collect())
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

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.exploded.map(Outcome::Lost).or((self.safe_cells_left == 0).then_some(Outcome::Won))
    }

    fn open_all(&mut self, mut waiting: Vec<Cell>) -> Vec<Cell> {
        let mut opened = Vec::new();
        if self.outcome().is_some() {
            return opened;
        }
        waiting.retain(|&cell| self.position.tile(cell) == Some(Tile::Covered));
        self.exploded = waiting.iter().copied().find(|&cell| self.layout.is_mine(cell));
        waiting.retain(|_| self.exploded.is_none());
        // `opened` is its own queue, so a cell is looked around once and memory stays in proportion.
        let mut spread = 0;
        loop {
            for cell in waiting.drain(..) {
                if let Some(Tile::Covered | Tile::Flag) = self.position.tile(cell)
                    && let Some(clue) = self.layout.clue(cell)
                {
                    self.reveal(cell, clue);
                    opened.push(cell);
                }
            }
            let Some(&cell) = opened.get(spread) else { return opened };
            spread += 1;
            if self.position.tile(cell) == Some(Tile::Clue(0)) {
                waiting.extend(around(cell));
            }
        }
    }

    fn reveal(&mut self, cell: Cell, clue: u8) {
        self.show(cell, Tile::Clue(clue));
        self.safe_cells_left -= 1;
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
