//! Seeded puzzles, from expert games that are played until one needs the pattern.

use super::exercise::{Exercise, Routine, mark, routine_before};
use crate::budget::{Budget, Meter};
use crate::message::Result;
use crate::mines::hint::{Pattern, ShortProof};
use crate::mines::model::{Cell, FlagRule, Layout, Position, Size};
use crate::mines::solve::Odds;
use crate::support::Random;

/// Single clues are at work all through a game, so a puzzle is sought in one round out of this many.
const ROUNDS_PER_SINGLE: usize = 12;

/// A set of puzzles to practise on.
///
/// ```
/// use boardmath::Budget;
/// use boardmath::mines::{Effort, Pattern, Practice};
///
/// let budget = Budget::default();
/// let exercise = Practice::new(Some(Pattern::OneTwoOne), 5, 7).exercise(0, &budget)?;
/// let hint = exercise.position.hint(Effort::Normal, &budget)?;
/// assert_eq!((hint.pattern(), hint.safe), (Some(Pattern::OneTwoOne), exercise.safe));
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Practice {
    pub(crate) pattern: Option<Pattern>,
    pub(crate) count: usize,
    pub(crate) seed: u64,
}

impl Practice {
    /// How many puzzles make a set, unless the player chooses.
    pub const USUAL_COUNT: usize = 5;

    /// `count` puzzles of one `pattern`, or with none, from the easiest pattern to the hardest.
    pub fn new(pattern: Option<Pattern>, count: usize, seed: u64) -> Self {
        Self { pattern, count, seed }
    }

    /// Every puzzle of the set. Fails if the budget runs out.
    pub fn exercises(&self, budget: &Budget) -> Result<Vec<Exercise>> {
        (0..self.count).map(|index| self.exercise(index, budget)).collect()
    }

    /// The puzzle at `index`, from 0, which depends on no other. Fails if the budget runs out.
    pub fn exercise(&self, index: usize, budget: &Budget) -> Result<Exercise> {
        let pattern = self.pattern.unwrap_or_else(|| self.graded_pattern(index));
        let random = &mut Random::new(self.seed, index as u64);
        let mut meter = budget.meter();
        meter.set_progress("making puzzles", index, self.count);
        loop {
            // The work on a game is in pieces that are too short to reach the watcher by themselves.
            meter.spend(Meter::STEPS_PER_REPORT)?;
            if let Some(exercise) = from_a_game(pattern, random, budget)? {
                return Ok(exercise);
            }
        }
    }

    /// The patterns share the set evenly, in their order.
    fn graded_pattern(&self, index: usize) -> Pattern {
        let patterns = Pattern::ALL.len();
        let place = index as u128 * patterns as u128 / self.count.max(index + 1) as u128;
        Pattern::ALL[place as usize]
    }
}

/// The first good puzzle in a random game. Every guess in it is lucky, so that it reaches its end.
fn from_a_game(pattern: Pattern, random: &mut Random, budget: &Budget) -> Result<Option<Exercise>> {
    let size = Size::EXPERT;
    let start = Cell::new(random.below(size.height()), random.below(size.width()));
    let layout = Layout::random(size, start, random.bits() as u64)?;
    let mut position = layout.opened_at(start);
    loop {
        let Routine { safe, mines } = Routine::of(&position, routine_before(pattern), budget)?;
        let is_stuck = safe.is_empty();
        if pattern == Pattern::Single && !is_stuck && random.below(ROUNDS_PER_SINGLE) == 0 {
            let target = safe[random.below(safe.len())];
            let proof = ShortProof::find(&position.odds(budget)?, &[target], budget)?;
            if let Some(exercise) =
                exercise_of(pattern, proof.as_ref(), &position, &layout, budget)?
            {
                return Ok(Some(exercise));
            }
        }
        mark(&mut position, &mines)?;
        let mut next = safe;
        if is_stuck {
            let odds = position.odds(budget)?;
            let safe: Vec<Cell> = odds.safe().collect();
            let proof =
                if safe.is_empty() { None } else { ShortProof::find(&odds, &safe, budget)? };
            if let Some(exercise) =
                exercise_of(pattern, proof.as_ref(), &position, &layout, budget)?
            {
                return Ok(Some(exercise));
            }
            let Some(cell) = proof.map(|proof| proof.cell).or_else(|| lucky_guess(&odds, &layout))
            else {
                return Ok(None);
            };
            next.push(cell);
        }
        layout.open_in(&mut position, next, FlagRule::Opened);
    }
}

fn exercise_of(
    pattern: Pattern,
    proof: Option<&ShortProof>,
    position: &Position,
    layout: &Layout,
    budget: &Budget,
) -> Result<Option<Exercise>> {
    match proof.filter(|proof| proof.pattern == pattern) {
        Some(proof) => Exercise::well_made(position, layout, proof, budget),
        None => Ok(None),
    }
}

/// The safest covered cell that has no mine. `None` once the game is won.
fn lucky_guess(odds: &Odds, layout: &Layout) -> Option<Cell> {
    let harmless = odds.position().cells().filter(|&cell| !layout.is_mine(cell));
    let risks = harmless.filter_map(|cell| Some((odds.chance(cell)?, cell)));
    risks.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, cell)| cell)
}
