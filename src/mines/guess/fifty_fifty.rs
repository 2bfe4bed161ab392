//! 50/50s: cells whose mines can swap without changing any clue around them.
//!
//! Two neighbours with one mine between them are such a pair if every cell that touches only one
//! of them is a mine. So is a 2x2 block with mines on one diagonal, if the four cells off its
//! corners are. In those layouts half the games are lost whatever is done, so a guess risks less
//! than it seems to where its own mine would be part of one.

use super::lookahead::Situation;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Solver;

/// A pattern whose rough chance is below this is not worth a count.
const NEGLIGIBLE: f64 = 0.008;
/// How much of a cell's risk is excused where its mine would be part of a 50/50.
const EXCUSED_SHARE: f64 = 0.9;

pub(super) struct FiftyFifties {
    /// For each index, the chance of the layouts in which a mine there is part of a 50/50.
    stakes: Vec<f64>,
    /// A cell that is a mine only as part of a 50/50 that it would settle. Waiting cannot help it.
    pub(super) unavoidable: Option<usize>,
}

/// One of a 50/50's two layouts, and the walls that make it one.
struct Pattern<'a> {
    mines: &'a [usize],
    safes: &'a [usize],
    walls: &'a [usize],
}

impl FiftyFifties {
    pub(super) fn find(situation: &Situation, meter: &mut Meter) -> Result<Self> {
        let down = situation.knowledge.stride();
        let mut found = Self { stakes: vec![0.0; situation.knowledge.length()], unavoidable: None };
        for cell in situation.unknown_cells() {
            for (along, across) in [(1, down), (down, 1)] {
                let before = cell - along;
                let after = cell + 2 * along;
                let walls = [
                    before - across,
                    before,
                    before + across,
                    after - across,
                    after,
                    after + across,
                ];
                let pair = Pattern { mines: &[cell], safes: &[cell + along], walls: &walls };
                found.add(&pair, situation, meter)?;
            }
            let above = cell - down;
            let below = cell + 2 * down;
            let block = Pattern {
                mines: &[cell, cell + down + 1],
                safes: &[cell + 1, cell + down],
                walls: &[above - 1, above + 2, below - 1, below + 2],
            };
            found.add(&block, situation, meter)?;
        }
        Ok(found)
    }

    /// The factor, from 1 up, by which `cell` is safer than its `chance` of a mine makes it seem.
    pub(super) fn relief(&self, cell: usize, chance: f64) -> f64 {
        1.0 + EXCUSED_SHARE * self.stakes[cell].min(chance) / (1.0 - chance)
    }

    fn add(&mut self, pattern: &Pattern, situation: &Situation, meter: &mut Meter) -> Result<()> {
        let Some(chance) = pattern.chance(situation, meter)? else { return Ok(()) };
        let chances = &situation.chances;
        for cell in pattern.cells() {
            self.stakes[cell] += chance;
            let is_whole_risk = chance >= chances[cell] * (1.0 - 1e-9);
            let is_safest = self.unavoidable.is_none_or(|other| chances[cell] < chances[other]);
            if is_whole_risk && is_safest {
                self.unavoidable = Some(cell);
            }
        }
        for wall in pattern.unknown_walls(situation.knowledge) {
            self.stakes[wall] += chance;
        }
        Ok(())
    }
}

impl Pattern<'_> {
    fn cells(&self) -> impl Iterator<Item = usize> {
        self.mines.iter().chain(self.safes).copied()
    }

    fn unknown_walls(&self, knowledge: &Knowledge) -> impl Iterator<Item = usize> {
        self.walls.iter().copied().filter(|&wall| knowledge.state(wall).is_unknown())
    }

    /// The chance that the mines lie like this. `None` if they cannot, or it is negligible.
    fn chance(&self, situation: &Situation, meter: &mut Meter) -> Result<Option<f64>> {
        let knowledge = situation.knowledge;
        if !self.cells().all(|cell| knowledge.state(cell).is_unknown())
            || self.walls.iter().any(|&wall| knowledge.is_clue(wall))
        {
            return Ok(None);
        }
        let needed_mines = || self.unknown_walls(knowledge).chain(self.mines.iter().copied());
        let rough_chance: f64 = needed_mines().map(|cell| situation.chances[cell]).product();
        if rough_chance < NEGLIGIBLE {
            return Ok(None);
        }

        let mut supposed = knowledge.clone();
        for cell in needed_mines() {
            supposed.settle(cell, true);
        }
        for &cell in self.safes {
            supposed.settle(cell, false);
        }
        if supposed.apply_singles().is_err() {
            return Ok(None);
        }
        let Ok(solver) = Solver::new(&supposed, Some(situation.total), meter)? else {
            return Ok(None);
        };
        Ok(solver.log10(meter)?.map(|log10| situation.chance_of(log10)))
    }
}
