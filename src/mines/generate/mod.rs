//! Boards that can be finished without a guess: making them, checking them, and their formats.

mod check;
mod repair;

pub use self::check::Verdict;

use crate::budget::{Budget, Meter};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::model::Puzzle;
use crate::mines::model::{Cell, Logic, Size};
use crate::mines::play::{Deduction, HiddenField};
use crate::support::Random;

/// Rejection is given up after dealing about this many cells in all.
const MOST_DEALT_CELLS: usize = 4_000_000;

/// A maker of no-guess boards of one kind.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::mines::{Generator, Logic, Size};
///
/// let generator = Generator::new(Size::INTERMEDIATE, None, Some(Logic::Pairs))?;
/// let puzzle = generator.generate(7, 0, &Budget::default())?;
/// assert_eq!(puzzle.layout.clue(puzzle.start), Some(0));
/// assert_eq!(puzzle.layout.check(puzzle.start, &Budget::default())?.logic(), Some(Logic::Pairs));
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    empty: HiddenField,
    start: Cell,
    logic: Option<Logic>,
}

impl Generator {
    /// For boards that start at `start`, by default the centre, and whose hardest deduction is
    /// exactly `logic`, by default any.
    ///
    /// Fails if the mines do not fit beside the start, or there is plainly no such board.
    pub fn new(size: Size, start: Option<Cell>, logic: Option<Logic>) -> Result<Self> {
        let start = start.unwrap_or(Cell::centre(size.width(), size.height()));
        let empty = HiddenField::empty(size, start, 1)?;
        let is_trivial = size.mines() == 0 || size.mines() == empty.room.len();
        if let Some(logic) = logic.filter(|&logic| is_trivial && logic != Logic::Single) {
            let problem = format!(
                "the first click finishes every {size} board, so none needs the logic `{logic}`"
            );
            return Err(Error::new(
                Code::NotFound,
                problem,
                phrase!["leave out ", Setting::Logic, ", or change the number of mines"],
            ));
        }
        Ok(Self { empty, start, logic })
    }

    /// Board number `index` of the series that `seed` names. It has been played through before it
    /// is returned.
    ///
    /// Where such boards hardly exist, this runs until the budget's watcher stops it, or fails
    /// after a large fixed amount of work.
    pub fn generate(&self, seed: u64, index: u64, budget: &Budget) -> Result<Puzzle> {
        let (mut field, mut random, meter) =
            (self.empty.clone(), Random::new(seed, index), &mut budget.meter());
        let drawn = self.draw(&mut field, &mut random, meter)?;
        let logic =
            drawn.map_or_else(|| repair::repair(self, &mut field, &mut random, meter), Ok)?;
        Ok(Puzzle { layout: field.layout(), start: self.start, logic, uniform: drawn.is_some() })
    }

    /// Deals until a layout passes, which makes every one that passes equally likely.
    fn draw(
        &self,
        field: &mut HiddenField,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<Logic>> {
        let (cells, density) =
            (field.size.cells(), field.size.mines() as f64 / field.size.cells() as f64);
        // The share that pass is about exp(-17 x this): 5% at expert, where this is 0.18.
        let rarity = cells as f64 * (density * density) * (density * density) * density;
        let deals = if rarity <= 0.55 || cells <= 50 {
            (MOST_DEALT_CELLS / cells.max(200)).max(20)
        } else {
            0
        };
        for deal in 0..deals {
            meter.reach("dealing", deal, deals);
            meter.spend(2 * cells)?;
            field.deal(random);
            if field.has_coin_toss() {
                continue;
            }
            field.count_clues();
            let mut player = self.player(field);
            if player.finishes(field, self.logic.unwrap_or(Logic::Full), meter)?
                && self.accepts(player.hardest)
            {
                return Ok(Some(player.hardest));
            }
        }
        Ok(None)
    }

    fn player(&self, field: &HiddenField) -> Deduction {
        Deduction::new(field, field.blank().index(self.start))
    }

    fn accepts(&self, hardest: Logic) -> bool {
        self.logic.is_none_or(|logic| logic == hardest)
    }
}
