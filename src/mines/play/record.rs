//! A game together with the moves that led to it.

use super::game::Game;
use super::moves::{Action, Move};
use crate::mines::model::{Cell, FlagRule, Layout, Position, Tile};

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
    pub(super) flag_rule: FlagRule,
}

impl Record {
    /// A game with every cell covered.
    pub fn new(layout: Layout) -> Self {
        Self::with_flag_rule(FlagRule::Opened, layout)
    }

    pub(crate) fn with_flag_rule(flag_rule: FlagRule, layout: Layout) -> Self {
        Self { game: Game::new(layout), moves: Vec::new(), flag_rule }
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
        let opened = self.apply(next)?;
        self.moves.push(next);
        Some(opened)
    }

    /// What a single click means in most versions of the game: a chord on a clue, and otherwise
    /// opening the cell.
    pub fn move_for_click(&self, cell: Cell) -> Move {
        match self.game.position().tile(cell) {
            Some(Tile::Clue(_)) => Move::new(Action::Chord, cell),
            _ => Move::new(Action::Open, cell),
        }
    }

    /// Plays the [move for a click](Record::move_for_click).
    pub fn click(&mut self, cell: Cell) -> Option<Vec<Cell>> {
        self.play(self.move_for_click(cell))
    }

    /// Takes back the last move, even one that ended the game, and gives it. To redo it,
    /// [play](Record::play) it again. This replays the game from its start.
    pub fn undo(&mut self) -> Option<Move> {
        let last = *self.moves.last()?;
        *self = self.before(self.moves.len() - 1);
        Some(last)
    }

    /// The record as it stood before the move at `index`, from 0. Past the last move, it is whole.
    pub fn before(&self, index: usize) -> Self {
        let mut earlier = Self::with_flag_rule(self.flag_rule, self.game.layout().clone());
        for &made in self.moves.iter().take(index) {
            earlier.play(made);
        }
        earlier
    }

    /// A function that gives a move's milliseconds since the first cell was opened, and 0 before
    /// that.
    pub(crate) fn clock(&self) -> impl Fn(Move) -> Option<u64> + use<> {
        let first = self.moves.iter().find(|made| made.action != Action::Flag);
        let start = first.and_then(|first| first.time_ms);
        move |made| Some(made.time_ms?.saturating_sub(start?))
    }

    /// Clears the list of moves. They must have left every cell as it was at first.
    pub(crate) fn forget_moves(&mut self) {
        self.moves.clear();
    }

    /// The cells that `next` would open, apart from those that a 0 would spread to.
    pub(crate) fn targets(&self, next: Move) -> Vec<Cell> {
        match next.action {
            Action::Open => self.game.opened_by_click(next.cell),
            Action::Chord => self.game.opened_by_chord(next.cell),
            Action::Flag => Vec::new(),
        }
    }

    /// The position, with the safe cells of a losing chord open, as they are in a replay.
    pub(crate) fn final_position(&self) -> Position {
        let mut position = self.game.position().clone();
        let unopened = self.moves.last().map_or(Vec::new(), |&last| self.targets(last));
        self.game.layout().open_in(&mut position, unopened, FlagRule::Kept);
        position
    }

    /// The cells that the move opened, if it changed the game.
    fn apply(&mut self, next: Move) -> Option<Vec<Cell>> {
        if next.action == Action::Flag {
            return self.game.toggle_flag(next.cell).then(Vec::new);
        }
        let outcome = self.game.outcome();
        let opened = self.game.open_all(self.targets(next), self.flag_rule);
        (!opened.is_empty() || self.game.outcome() != outcome).then_some(opened)
    }
}
