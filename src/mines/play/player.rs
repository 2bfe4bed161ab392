//! The engine as a player, who is told each cell as it is opened.

use super::deducer::Deducer;
use crate::budget::{Budget, Meter};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::guess::{Effort, Guess, best_guesses};
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::{Cell, Logic, Position, Size, Tile};
use crate::mines::solve::Odds;

/// Plays a game that something else runs. It keeps what it has deduced from move to move, so a
/// safe cell usually costs only a look at the clues that have changed.
///
/// It works out no more than it needs to. So clues that have no layout may go unnoticed until it
/// is asked for the odds or has no safe cell left. From then on it fails as [`Position::odds`] does.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::mines::{Cell, Effort, Game, Layout, Outcome, Player, Size};
///
/// let start = Cell::new(4, 4);
/// let mut game = Game::new(Layout::random(Size::BEGINNER, start, 1)?);
/// let mut player = Player::new(Size::BEGINNER);
/// let mut next = Some(start);
/// while let Some(cell) = next.filter(|_| game.outcome().is_none()) {
///     for opened in game.open(cell) {
///         player.see(opened, game.layout().clue(opened).unwrap())?;
///     }
///     next = player.best_guess(Effort::Normal, &Budget::default())?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Player {
    position: Position,
    total: usize,
    deducer: Deducer,
}

impl Player {
    /// A player before the first click.
    pub fn new(size: Size) -> Self {
        let covered = Position::covered(size.width(), size.height()).expect("a size is valid");
        Self::resume(covered.with_total(Some(size.mines() as u64))).expect("it has a total")
    }

    /// A player who takes over at `position`, and does not trust its flags. Fails if it has no total.
    pub fn resume(position: Position) -> Result<Self> {
        position.check_countable()?;
        let Some(total) = position.total() else {
            let remedy = phrase!["give it with ", Setting::Mines];
            return Err(Error::new(Code::TotalNeeded, "a player needs the mine total", remedy));
        };
        let mut knowledge = Knowledge::new(&position);
        for cell in position.safe_tiles() {
            knowledge.list_as_unopened(knowledge.index(cell));
        }
        let total = usize::try_from(total).unwrap_or(usize::MAX);
        Ok(Self { position, total, deducer: Deducer::new(knowledge) })
    }

    /// The position as the player has been told it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Tells the player that `cell` was opened and shows `clue`. Any cell will do, in any order,
    /// even one that it has seen.
    ///
    /// Fails, and changes nothing, for a cell off the grid, a clue above 8, or a cell that was seen
    /// with another clue or as a mine.
    pub fn see(&mut self, cell: Cell, clue: u8) -> Result<()> {
        match self.position.tile(cell) {
            Some(Tile::Clue(seen)) if seen == clue => return Ok(()),
            Some(Tile::Clue(_) | Tile::Mine) => {
                let problem =
                    format!("the cell {cell} cannot show {clue}, as it was seen otherwise");
                return Err(Error::new(Code::WrongClue, problem, "use a new player for each game"));
            }
            _ => self.position.set(cell, Tile::Clue(clue))?,
        }
        let knowledge = &mut self.deducer.knowledge;
        let index = knowledge.index(cell);
        match knowledge.state(index) {
            State::Safe => {}
            State::Unknown => knowledge.settle(index, false),
            State::Mine => self.deducer.is_refuted = true,
        }
        self.deducer.show(index, clue);
        Ok(())
    }

    /// Some cells that are certainly safe and not yet open, in reading order: those that the
    /// easiest logic finds. There is none only if no cell is certainly safe.
    pub fn safe_cells(&mut self, budget: &Budget) -> Result<Vec<Cell>> {
        self.deducer.knowledge.forget_opened_cells();
        if !self.find_safe_cells(&mut budget.meter())? {
            self.check_consistent(budget)?;
        }
        let knowledge = &self.deducer.knowledge;
        let mut cells: Vec<Cell> =
            knowledge.safe_cells().map(|cell| knowledge.cell(cell)).collect();
        cells.sort_unstable();
        Ok(cells)
    }

    /// Every cell's chance of a mine.
    pub fn odds(&mut self, budget: &Budget) -> Result<Odds> {
        match self.deducer.analyse(self.total, &mut budget.meter())? {
            Some(found) => Ok(Odds::of_analysis(&self.position, &self.deducer.knowledge, &found)),
            None => self.position.odds(budget),
        }
    }

    /// The cell to open next: one that is certainly safe, or else the guess that
    /// [`Position::hint`] gives. `None` once only mines are left.
    pub fn best_guess(&mut self, effort: Effort, budget: &Budget) -> Result<Option<Cell>> {
        if let Some(&safe) = self.safe_cells(budget)?.first() {
            return Ok(Some(safe));
        }
        Ok(self.guess(effort, &mut budget.meter())?.map(|(cell, _)| cell))
    }

    /// The odds, unless all `cells` are certainly safe. The player's clues must be those of a real
    /// game.
    pub(crate) fn odds_if_in_doubt(
        &mut self,
        cells: &[Cell],
        meter: &mut Meter,
    ) -> Result<Option<Odds>> {
        let deducer = &mut self.deducer;
        let indices: Vec<usize> = cells.iter().map(|&cell| deducer.knowledge.index(cell)).collect();
        if deducer.pairs_show_safe(&indices, meter)? {
            return Ok(None);
        }
        let analysis = deducer.analyse(self.total, meter)?.expect("a real game has a layout");
        let odds = Odds::of_analysis(&self.position, &deducer.knowledge, &analysis);
        deducer.settle_certain(&analysis);
        Ok(cells.iter().any(|&cell| odds.chance(cell) != Some(0.0)).then_some(odds))
    }

    /// Opens safe cells for as long as there are any, with `clue` to tell what each index shows.
    pub(super) fn open_all_safe_cells(
        &mut self,
        clue: impl Fn(usize) -> u8,
        meter: &mut Meter,
    ) -> Result<()> {
        self.deducer.knowledge.forget_opened_cells();
        let cell = self.deducer.knowledge.cell_of_index();
        while self.find_safe_cells(meter)? {
            let open = |index: usize| {
                let shown = clue(index);
                self.position.set(cell(index), Tile::Clue(shown)).expect("the field is this size");
                shown
            };
            self.deducer.open_safe_cells(open, meter)?;
        }
        Ok(())
    }

    /// The best guess, where no cell is safe. `None` if only mines are left.
    pub(super) fn guess(&self, effort: Effort, meter: &mut Meter) -> Result<Option<(Cell, Guess)>> {
        if self.deducer.safe_cells_left(self.total) == 0 {
            return Ok(None);
        }
        let knowledge = &self.deducer.knowledge;
        let guesses = best_guesses(knowledge, self.total as u64, effort, 1, meter)?;
        Ok(guesses.first().map(|&guess| (knowledge.cell(guess.cell), guess)))
    }

    fn find_safe_cells(&mut self, meter: &mut Meter) -> Result<bool> {
        self.deducer.find_safe_cells(self.total, Logic::Full, meter)
    }

    /// Fails if the clues have no layout. It is for when no cell is safe: deduction has then made a
    /// full count, unless it took the game for won.
    fn check_consistent(&mut self, budget: &Budget) -> Result<()> {
        if self.deducer.is_refuted || self.deducer.safe_cells_left(self.total) == 0 {
            self.odds(budget)?;
        }
        Ok(())
    }
}
