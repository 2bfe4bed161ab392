//! A puzzle, and the checks that make a crop one.

use serde::Serialize;

use super::crops::{Crop, Cropper};
use super::source::GameMove;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::hint::{Pattern, ShortProof, Step};
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::{Cell, Layout, Logic, Position, Tile};
use crate::mines::solve::Odds;

/// A phone has room for this many cells across, each large enough to tap.
const LONGEST_SIDE: usize = 9;
/// A player's own move is worth a puzzle as wide as an expert board, if no smaller one keeps it.
const LONGEST_OWN_SIDE: usize = 30;
/// With fewer covered cells there is little to choose from, and with more too much to look through.
const COVERED_CELLS: std::ops::RangeInclusive<usize> = 8..=20;
/// A tap at random finds a safe cell no more than once in this many times.
const COVERED_PER_SAFE_CELL: usize = 3;
/// The most steps to follow, those within a supposition included.
const MOST_STEPS: usize = 6;

/// A puzzle: a small part of a played position, with a safe cell to find. Nothing easier than its
/// `pattern` finds one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Exercise {
    /// The position, which stands alone. It serialises as `rows` and `mines`.
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(with = "Rows"))]
    pub position: Position,
    /// The hardest reasoning in `steps`.
    pub pattern: Pattern,
    /// Every cell that is certainly safe.
    pub safe: Vec<Cell>,
    /// The steps of the position's hint. They take no covered cell as a known mine.
    pub steps: Vec<Step>,
    /// The move that it was made from, if that was a player's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<GameMove>,
}

/// The keys that a whole position serialises as.
#[cfg(feature = "schema")]
#[derive(schemars::JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Rows {
    /// The position's rows, with `*` for a known mine.
    rows: Vec<String>,
    /// The mine total, known mines included, if it matters.
    mines: Option<u64>,
}

impl Exercise {
    /// The best puzzle round `proof` that fits a phone and is neither dull nor long. `position` is
    /// of a game on `layout`, and has no flags.
    pub(super) fn well_made(
        position: &Position,
        layout: &Layout,
        proof: &ShortProof,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let marked = with_known_mines(position, proof, budget)?;
        let cropper = Cropper::new(&marked, layout, proof);
        let crops = cropper.near(LONGEST_SIDE);
        let crops = crops.filter(|crop| covered_cells(&crop.position) >= *COVERED_CELLS.start());
        Self::first(crops, proof.pattern, Self::is_well_made, budget)
    }

    /// A puzzle round the easiest proof of any of `targets`, which are safe by the `odds`, if that is
    /// of the `wanted` pattern. It is [well made](Self::well_made) if it can be.
    pub(crate) fn of_targets(
        odds: &Odds,
        layout: &Layout,
        targets: &[Cell],
        wanted: Option<Pattern>,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        let Some(first) = ShortProof::find(odds, targets, budget)? else { return Ok(None) };
        // Once the known mines are shown, two clues may turn out to be a pattern with a name.
        let marked = with_known_mines(odds.position(), &first, budget)?;
        let proof = ShortProof::find(&marked.odds(budget)?, &[first.cell], budget)?;
        let proof = &proof.unwrap_or(first);
        if wanted.is_some_and(|wanted| wanted != proof.pattern) {
            return Ok(None);
        }
        if let Some(exercise) = Self::well_made(&marked, layout, proof, budget)? {
            return Ok(Some(exercise));
        }
        let cropper = Cropper::new(&marked, layout, proof);
        let crops = cropper
            .near(LONGEST_SIDE)
            .chain(cropper.wide(LONGEST_OWN_SIDE))
            .chain(cropper.thinned(LONGEST_SIDE));
        let has_wrong_answer = |made: &Self| made.safe.len() < covered_cells(&made.position);
        Self::first(crops, proof.pattern, has_wrong_answer, budget)
    }

    fn first(
        crops: impl Iterator<Item = Crop>,
        pattern: Pattern,
        is_wanted: impl Fn(&Self) -> bool,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        for crop in crops {
            if let Some(exercise) = Self::of(crop, pattern, budget)?.filter(&is_wanted) {
                return Ok(Some(exercise));
            }
        }
        Ok(None)
    }

    /// `None` unless the crop keeps its safe cell, and `pattern` is the easiest way in.
    fn of(
        Crop { mut position, cell }: Crop,
        pattern: Pattern,
        budget: &Budget,
    ) -> Result<Option<Self>> {
        if pattern != Pattern::Single {
            if Routine::of(&position, routine_before(pattern), budget)?.finds_safe_cell {
                return Ok(None);
            }
            let evident = Routine::of(&position, Logic::Single, budget)?.mines;
            mark(&mut position, &evident)?;
        }
        loop {
            let odds = position.odds(budget)?;
            let safe: Vec<Cell> = odds.safe().collect();
            if !safe.contains(&cell) {
                return Ok(None);
            }
            let proof = ShortProof::find(&odds, &safe, budget)?;
            let Some(proof) = proof.filter(|proof| proof.pattern == pattern) else {
                return Ok(None);
            };
            if proof.given.is_empty() {
                let is_fair = !proof.has_easier_way(&odds, budget)?;
                let exercise = Self { position, pattern, safe, steps: proof.steps, source: None };
                return Ok(is_fair.then_some(exercise));
            }
            mark(&mut position, &proof.given)?;
        }
    }

    fn is_well_made(&self) -> bool {
        let covered = covered_cells(&self.position);
        let inner = || self.steps.iter().flat_map(|step| &step.steps);
        COVERED_CELLS.contains(&covered)
            && self.position.width().min(self.position.height()) > 2
            && COVERED_PER_SAFE_CELL * self.safe.len() <= covered
            && self.steps.last().is_some_and(|last| last.kind() == self.pattern)
            && self.steps.len() + inner().count() <= MOST_STEPS
            && inner().all(|step| step.steps.is_empty())
    }
}

/// What single clues, or pairs of them too, settle in the position of a game.
struct Routine {
    finds_safe_cell: bool,
    mines: Vec<Cell>,
}

impl Routine {
    fn of(position: &Position, logic: Logic, budget: &Budget) -> Result<Self> {
        let mut knowledge = Knowledge::new(position);
        let meter = &mut budget.meter();
        let outcome = match logic {
            Logic::Single => knowledge.apply_singles_with(meter)?,
            _ => knowledge.apply_pairs_with(meter)?,
        };
        outcome.expect("a game has a layout");
        let is_found = |&cell: &Cell| {
            knowledge.state(knowledge.index(cell)) == State::Mine && position.is_covered(cell)
        };
        Ok(Self {
            finds_safe_cell: knowledge.safe_cells().next().is_some(),
            mines: position.cells().filter(is_found).collect(),
        })
    }
}

/// The logic that must have run out before a pattern other than a single clue is needed.
pub(super) fn routine_before(pattern: Pattern) -> Logic {
    if pattern > Pattern::Pair { Logic::Pairs } else { Logic::Single }
}

pub(super) fn mark(position: &mut Position, mines: &[Cell]) -> Result<()> {
    mines.iter().try_for_each(|&mine| position.set(mine, Tile::Mine))
}

/// `position` with the mines shown that `proof` takes as known, and those that single clues show.
/// Where single clues are the whole puzzle, the player is left to find the proof's own.
fn with_known_mines(position: &Position, proof: &ShortProof, budget: &Budget) -> Result<Position> {
    let mut mines = Routine::of(position, Logic::Single, budget)?.mines;
    if proof.pattern == Pattern::Single {
        mines.retain(|mine| proof.steps.iter().all(|step| !step.mined.contains(mine)));
    }
    let mut marked = position.clone();
    mark(&mut marked, &[mines, proof.given.clone()].concat())?;
    Ok(marked)
}

fn covered_cells(position: &Position) -> usize {
    position.cells().filter(|&cell| position.is_covered(cell)).count()
}
