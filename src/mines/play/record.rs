//! A game together with the moves that led to it.

use serde::{Deserialize, Serialize};

use super::game::Game;
use crate::mines::model::{Cell, Layout, Tile};
use crate::text::keyword;

/// What a player does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// [`Game::open`].
    Open,
    /// [`Game::chord`].
    Chord,
    /// [`Game::toggle_flag`].
    Flag,
}

keyword!(Action, "an action");

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// What is done.
    pub action: Action,
    /// The cell that it is done to.
    pub cell: Cell,
}

impl Move {
    /// The move that does `action` to `cell`.
    pub fn new(action: Action, cell: Cell) -> Self {
        Self { action, cell }
    }
}

/// A [`Game`] that remembers its moves, so that they can be undone.
///
/// It serialises as its layout and its moves, and every later version will load that. The layout
/// gives the mines away, so show a player only the game's [position](Game::position).
///
/// ```
/// use boardmath::mines::{Cell, Layout, Outcome, Record};
///
/// let mine = Cell::new(0, 2);
/// let mut record = Record::new(Layout::new(3, 2, [mine])?);
/// record.click(Cell::new(0, 0));
/// record.click(mine);
///
/// let mut loaded: Record = serde_json::from_str(&serde_json::to_string(&record)?)?;
/// assert_eq!(loaded.game().outcome(), Some(Outcome::Lost(mine)));
/// loaded.undo();
/// assert_eq!(loaded.game().outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    moves: Vec<Move>,
}

impl Record {
    /// A game with every cell covered.
    pub fn new(layout: Layout) -> Self {
        Self { game: Game::new(layout), moves: Vec::new() }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves so far, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Makes a move, and gives the cells that it opened. `None` if it did not change the game, and
    /// then it is not recorded.
    pub fn play(&mut self, next: Move) -> Option<Vec<Cell>> {
        let opened = apply(next, &mut self.game)?;
        self.moves.push(next);
        Some(opened)
    }

    /// Plays what a single click means in most versions of the game: a chord on a clue, and
    /// otherwise opening the cell.
    pub fn click(&mut self, cell: Cell) -> Option<Vec<Cell>> {
        let action = match self.game.position().tile(cell) {
            Some(Tile::Clue(_)) => Action::Chord,
            _ => Action::Open,
        };
        self.play(Move::new(action, cell))
    }

    /// Takes back the last move, even one that ended the game, and gives it. To redo it,
    /// [play](Record::play) it again. This replays the game from its start.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.game = Game::new(self.game.layout().clone());
        for &earlier in &self.moves {
            apply(earlier, &mut self.game);
        }
        Some(last)
    }
}

/// The cells that the move opened, if it changed the game.
fn apply(Move { action, cell }: Move, game: &mut Game) -> Option<Vec<Cell>> {
    let outcome = game.outcome();
    let opened = match action {
        Action::Open => game.open(cell),
        Action::Chord => game.chord(cell),
        Action::Flag => return game.toggle_flag(cell).then(Vec::new),
    };
    (!opened.is_empty() || game.outcome() != outcome).then_some(opened)
}
