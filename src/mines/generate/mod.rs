//! Boards that can be finished without a guess: making them, and checking them.
//!
//! [`Generator`] first deals at random until a layout passes. Where too few would, it uses
//! [`repair`], and if that fails on a board with few layouts, [`exhaustive`] tries them all.
//! [`check`] tests a layout that comes from elsewhere.

mod check;
mod exhaustive;
mod repair;

pub use self::check::Verdict;

use crate::budget::{Budget, Meter};
use crate::limits;
use crate::message::english::counted;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::model::{Cell, Logic, Puzzle, Size};
use crate::mines::play::{Deducer, HiddenField};
use crate::support::Random;

/// Dealing at random is given up after about this many cells in all.
const MOST_DEALT_CELLS: usize = 4_000_000;
/// However small a board is, a try costs about as much as one of this many cells.
const SMALLEST_TRY: usize = 200;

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
    /// A maker of boards that start at `start`, by default the centre, and whose hardest deduction
    /// is exactly `logic`, by default any.
    ///
    /// Fails if the mines do not fit beside the start, or there is plainly no such board.
    pub fn new(size: Size, start: Option<Cell>, logic: Option<Logic>) -> Result<Self> {
        let start = start.unwrap_or(Cell::centre(size.width(), size.height()));
        let empty = HiddenField::empty(size, start, 1)?;
        let is_trivial = size.mines() == 0 || size.mines() == empty.dealable.len();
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
    /// Where the mines can lie in only a few ways and none will do, this soon fails. Otherwise,
    /// where such boards hardly exist, it runs until the budget's watcher stops it, or fails after
    /// a large fixed amount of work.
    pub fn generate(&self, seed: u64, index: u64, budget: &Budget) -> Result<Puzzle> {
        let field = &mut self.empty.clone();
        let random = &mut Random::new(seed, index);
        let meter = &mut budget.meter();
        let puzzle = |field: &HiddenField, logic, uniform| {
            Ok(Puzzle { layout: field.layout(), start: self.start, logic, uniform })
        };
        if let Some(logic) = self.deal_until_accepted(field, random, meter)? {
            return puzzle(field, logic, true);
        }
        let try_cells = field.size.cells().max(SMALLEST_TRY) as u64;
        let few_layouts = exhaustive::layouts_up_to(limits::TRIED_CELLS / try_cells, field);
        // Repair goes first even then, as it nearly always takes only a few games.
        let games = few_layouts.map_or(limits::REPAIRED_CELLS / try_cells, |layouts| layouts / 10);
        if let Some(logic) = repair::repair(self, games, field, random, meter)? {
            return puzzle(field, logic, false);
        }
        if let Some(layouts) = few_layouts
            && let Some(logic) = exhaustive::choose(self, layouts, field, random, meter)?
        {
            return puzzle(field, logic, true);
        }
        let problem = match few_layouts {
            Some(layouts) => {
                format!("there is no such board among the {}", counted(layouts, "layout"))
            }
            None => "found no such board".into(),
        };
        let remedy = phrase![
            "try another ",
            Setting::Logic,
            ", ",
            Setting::FirstClick,
            " or number of mines"
        ];
        Err(Error::new(Code::NotFound, problem, remedy))
    }

    /// Deals until a layout passes, which makes every one that passes equally likely.
    fn deal_until_accepted(
        &self,
        field: &mut HiddenField,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<Logic>> {
        let cells = field.size.cells();
        let density = field.size.mines() as f64 / cells as f64;
        // The share of deals that pass is about exp(-17 x rarity): 5% at expert, whose rarity is
        // 0.18.
        let rarity = cells as f64 * (density * density) * (density * density) * density;
        if rarity > 0.55 && cells > 50 {
            return Ok(None);
        }
        let deals = (MOST_DEALT_CELLS / cells.max(SMALLEST_TRY)).max(20);
        for deal in 0..deals {
            meter.set_progress("dealing", deal, deals);
            field.deal_within(random, meter)?;
            if let Some(logic) = self.judge(field, meter)? {
                return Ok(Some(logic));
            }
        }
        Ok(None)
    }

    /// Plays the mines that were just laid, and gives their hardest logic if they make a board of
    /// this kind.
    fn judge(&self, field: &mut HiddenField, meter: &mut Meter) -> Result<Option<Logic>> {
        meter.spend(SMALLEST_TRY + field.size.cells())?;
        if field.has_fifty_fifty() {
            return Ok(None);
        }
        field.count_clues();
        let mut deducer = self.deducer(field);
        let is_finished = deducer.finishes(field, self.logic.unwrap_or(Logic::Full), meter)?;
        Ok((is_finished && self.accepts(deducer.hardest)).then_some(deducer.hardest))
    }

    fn deducer(&self, field: &HiddenField) -> Deducer {
        Deducer::starting_at(field.blank().index(self.start), field)
    }

    fn accepts(&self, hardest: Logic) -> bool {
        self.logic.is_none_or(|logic| logic == hardest)
    }
}
