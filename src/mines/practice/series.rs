//! Seeded puzzles, from expert games that are played until one needs the pattern.

use rustc_hash::FxHashSet;

use super::exercise::{Exercise, mark, routine_before};
use crate::budget::{Budget, Meter};
use crate::message::Result;
use crate::mines::hint::{Pattern, ShortProof};
use crate::mines::model::{Cell, FlagRule, Layout, Size};
use crate::mines::play::{Deducer, HiddenField};
use crate::mines::solve::Odds;
use crate::support::Random;

/// Roughly what a puzzle holds, most of it the text of its steps.
const BYTES_PER_EXERCISE: u64 = 2000;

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
        budget.meter().check_memory(BYTES_PER_EXERCISE.saturating_mul(self.count as u64))?;
        let each = (0..self.count).map(|index| self.exercise(index, budget));
        self.without_repeats(each.collect::<Result<_>>()?, budget)
    }

    /// The puzzle at `index`, from 0. It depends on no other, so a set can be made on several threads
    /// and then given to [`Practice::without_repeats`]. Fails if the budget runs out.
    pub fn exercise(&self, index: usize, budget: &Budget) -> Result<Exercise> {
        self.draw(self.pattern.unwrap_or_else(|| self.graded_pattern(index)), index, budget)
    }

    /// The set's `exercises`, with another in place of each that repeats an earlier one.
    pub fn without_repeats(
        &self,
        mut exercises: Vec<Exercise>,
        budget: &Budget,
    ) -> Result<Vec<Exercise>> {
        let mut seen = FxHashSet::default();
        let mut spare = self.count;
        for exercise in &mut exercises {
            while !seen.insert(exercise.position.clone()) {
                *exercise = self.draw(exercise.pattern, spare, budget)?;
                spare += 1;
            }
        }
        Ok(exercises)
    }

    fn draw(&self, pattern: Pattern, index: usize, budget: &Budget) -> Result<Exercise> {
        let random = &mut Random::new(self.seed, index as u64);
        let mut meter = budget.meter();
        meter.set_progress("making puzzles", index.min(self.count), self.count);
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
        let place = index as u128 * patterns as u128 / (self.count as u128).max(index as u128 + 1);
        Pattern::ALL[place as usize]
    }
}

/// The first good puzzle in a random game. Every guess in it is lucky, so that it reaches its end.
fn from_a_game(pattern: Pattern, random: &mut Random, budget: &Budget) -> Result<Option<Exercise>> {
    let size = Size::EXPERT;
    let start = Cell::new(random.below(size.height()), random.below(size.width()));
    let layout = Layout::random(size, start, random.bits() as u64)?;
    let field = HiddenField::from_layout(&layout, start)?;
    let mut deducer = Deducer::starting_at(field.blank().index(start), &field);
    while !deducer.finishes(&field, routine_before(pattern), &mut budget.meter())? {
        let knowledge = &mut deducer.knowledge;
        let mut position = field.position(knowledge);
        let mines =
            layout.mines().filter(|&mine| !knowledge.state(knowledge.index(mine)).is_unknown());
        mark(&mut position, &Vec::from_iter(mines))?;
        let odds = position.odds(budget)?;
        let mut proof = easiest_proof(&odds, budget)?;
        let next = proof.as_ref().map_or_else(|| lucky_guess(&odds, &layout), |proof| proof.cell);
        // Single clues have run out here, but the next cell may give them more to do.
        if pattern == Pattern::Single {
            layout.open_in(&mut position, vec![next], FlagRule::Opened);
            proof = easiest_proof(&position.odds(budget)?, budget)?;
        }
        if let Some(proof) = proof.filter(|proof| proof.pattern == pattern)
            && let Some(exercise) = Exercise::well_made(&position, &layout, &proof, budget)?
        {
            return Ok(Some(exercise));
        }
        knowledge.settle(knowledge.index(next), false);
    }
    Ok(None)
}

fn easiest_proof(odds: &Odds, budget: &Budget) -> Result<Option<ShortProof>> {
    let safe: Vec<Cell> = odds.safe().collect();
    if safe.is_empty() { Ok(None) } else { ShortProof::find(odds, &safe, budget) }
}

/// The safest covered cell that has no mine.
fn lucky_guess(odds: &Odds, layout: &Layout) -> Cell {
    let harmless = odds.position().cells().filter(|&cell| !layout.is_mine(cell));
    let risks = harmless.filter_map(|cell| Some((odds.chance(cell)?, cell)));
    risks.min_by(|one, other| one.0.total_cmp(&other.0)).expect("the game is not yet won").1
}
