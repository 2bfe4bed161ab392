//! 50/50s: cells whose mines can swap without changing any clue around them.
//!
//! Two neighbours with one mine between them are such a pair if every cell that touches only one
//! of them is a mine. So is a 2x2 block with mines on one diagonal, if the four cells off its
//! corners are. In those layouts half the games are lost whatever is done, so a guess risks less
//! than it seems to where its own mine would be part of one.

use super::lookahead::Situation;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::State;
use crate::mines::solve::grid::Solver;

/// A pattern whose rough chance is below this is not worth a count.
const NEGLIGIBLE: f64 = 0.008;

/// For each index, the chance of the layouts in which a mine there is part of a 50/50.
pub(super) struct CoinTosses {
    pub(super) stakes: Vec<f64>,
    /// A cell that is a mine only as part of a 50/50 that it would settle. Waiting cannot help it.
    pub(super) unavoidable: Option<usize>,
}

/// One of a 50/50's two layouts, and the walls that make it one.
struct Pattern<'a> {
    mines: &'a [usize],
    safes: &'a [usize],
    walls: &'a [usize],
}

impl CoinTosses {
    pub(super) fn find(situation: &Situation, meter: &mut Meter) -> Result<Self> {
        let (knowledge, down) = (situation.knowledge, situation.knowledge.stride());
        let mut found = Self { stakes: vec![0.0; knowledge.length()], unavoidable: None };
        for cell in knowledge.rows().flatten().filter(|&cell| knowledge.state(cell).is_unknown()) {
            for (along, across) in [(1, down), (down, 1)] {
                let [before, after] = [cell - along, cell + 2 * along];
                let walls = [
                    before - across,
                    before,
                    before + across,
                    after - across,
                    after,
                    after + across,
                ];
                found.weigh(
                    situation,
                    &Pattern { mines: &[cell], safes: &[cell + along], walls: &walls },
                    meter,
                )?;
            }
            let walls =
                [cell - down - 1, cell - down + 2, cell + 2 * down - 1, cell + 2 * down + 2];
            found.weigh(
                situation,
                &Pattern {
                    mines: &[cell, cell + down + 1],
                    safes: &[cell + 1, cell + down],
                    walls: &walls,
                },
                meter,
            )?;
        }
        Ok(found)
    }

    fn weigh(&mut self, situation: &Situation, pattern: &Pattern, meter: &mut Meter) -> Result<()> {
        let (knowledge, chances) = (situation.knowledge, &situation.chances);
        let cells = || pattern.mines.iter().chain(pattern.safes).copied();
        if !cells().all(|cell| knowledge.state(cell).is_unknown())
            || pattern.walls.iter().any(|&wall| knowledge.is_clue(wall))
        {
            return Ok(());
        }
        let missing = || {
            pattern.walls.iter().copied().filter(|&wall| knowledge.state(wall) == State::Unknown)
        };
        let rough: f64 =
            missing().chain(pattern.mines.iter().copied()).map(|cell| chances[cell]).product();
        if rough < NEGLIGIBLE {
            return Ok(());
        }
        let mut supposed = knowledge.clone();
        missing().chain(pattern.mines.iter().copied()).for_each(|cell| supposed.settle(cell, true));
        pattern.safes.iter().for_each(|&cell| supposed.settle(cell, false));
        if supposed.apply_singles().is_err() {
            return Ok(());
        }
        let Ok(solver) = Solver::new(&supposed, Some(situation.total), meter)? else {
            return Ok(());
        };
        let Some(log10) = solver.log10(meter)? else { return Ok(()) };
        let chance = situation.chance_of(log10);
        for cell in cells() {
            self.stakes[cell] += chance;
            if chance >= chances[cell] * (1.0 - 1e-9)
                && self.unavoidable.is_none_or(|other| chances[cell] < chances[other])
            {
                self.unavoidable = Some(cell);
            }
        }
        missing().for_each(|wall| self.stakes[wall] += chance);
        Ok(())
    }
}
