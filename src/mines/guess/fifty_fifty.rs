//! 50/50s: cells whose mines can swap without changing any clue around them.
//!
//! Two neighbours with one mine between them are such a pair if every cell that touches only one
//! of them is a mine. So is a 2x2 block with mines on one diagonal, if the four cells off its
//! corners are. In those layouts half the games are lost whatever is done, so a guess risks less
//! than it seems to where its own mine would be part of one.
//!
//! A pattern's chance takes a count of the whole position. Patterns of one size that no clue
//! touches are equally likely, so they share a count. Of the others only the likeliest are counted,
//! which on a board of ordinary size is all of them.

use std::collections::hash_map::Entry;

use arrayvec::ArrayVec;
use rustc_hash::{FxHashMap, FxHashSet};

use super::ROUNDING;
use super::linked_cells::{Unavoidable, unresolvable_chains};
use super::situation::Situation;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Solver;

/// A pattern whose rough chance is below this is not worth a count.
const NEGLIGIBLE: f64 = 0.008;
/// How much of a cell's risk is excused where its mine would be part of a 50/50.
const EXCUSED_SHARE: f64 = 0.65;
/// This divided by the grid's cells is the most patterns at the frontier that are counted, as each
/// count looks at every cell.
const COUNTED_AREA: usize = 1_000_000;
/// The least that the limit from `COUNTED_AREA` can be.
const FEWEST_COUNTED: usize = 32;
const STEPS_PER_CELL: usize = 50;

pub(super) struct FiftyFifties {
    /// For each index, the chance of the layouts in which a mine there is part of a 50/50.
    fifty_fifty_chances: Vec<f64>,
    /// The safest cell that is a mine only as part of a 50/50 that it would settle, and then its
    /// equals. No clue can ever warn of such a mine.
    pub(super) unavoidable: Vec<Unavoidable>,
}

/// One of a 50/50's two layouts.
struct Pattern {
    /// The pattern's mines, and then its safe cells.
    cells: ArrayVec<usize, 4>,
    /// The unknown cells that must be mines to make the pattern a 50/50.
    walls: ArrayVec<usize, 6>,
    /// The chance of the pattern's mines and its walls, if cells were independent.
    rough_chance: f64,
}

impl FiftyFifties {
    pub(super) fn find(situation: &Situation, meter: &mut Meter) -> Result<Self> {
        let knowledge = situation.knowledge;
        let mut found =
            Self { fifty_fifty_chances: vec![0.0; knowledge.length()], unavoidable: Vec::new() };
        let most_counted = (COUNTED_AREA / knowledge.length()).max(FEWEST_COUNTED);
        let mut at_frontier = Vec::new();
        let mut chances_by_size = FxHashMap::default();
        let mut patterns = Vec::new();
        for corner in situation.unknown_cells() {
            meter.spend(STEPS_PER_CELL)?;
            add_patterns(corner, situation, &mut patterns);
            for pattern in patterns.drain(..) {
                if pattern.touches_a_clue(knowledge) {
                    at_frontier.push(pattern);
                    continue;
                }
                let chance = match chances_by_size.entry((pattern.cells.len(), pattern.walls.len()))
                {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(unknown) => *unknown.insert(pattern.chance(situation, meter)?),
                };
                found.add(&pattern, chance, situation);
            }
            if at_frontier.len() > 2 * most_counted {
                keep_likeliest(&mut at_frontier, most_counted);
            }
        }
        keep_likeliest(&mut at_frontier, most_counted);
        for pattern in at_frontier {
            found.add(&pattern, pattern.chance(situation, meter)?, situation);
        }
        found.unavoidable.extend(unresolvable_chains(situation));
        found.keep_safest_unavoidable(&situation.chances);
        Ok(found)
    }

    /// The factor, from 1 up, by which `cell` is safer than its `chance` of a mine makes it seem.
    pub(super) fn bonus(&self, cell: usize, chance: f64) -> f64 {
        1.0 + EXCUSED_SHARE * self.fifty_fifty_chances[cell].min(chance) / (1.0 - chance)
    }

    /// The share of `cell`'s `chance` of a mine in which that mine is part of a 50/50.
    pub(super) fn share(&self, cell: usize, chance: f64) -> f64 {
        (self.fifty_fifty_chances[cell] / chance).min(1.0)
    }

    fn keep_safest_unavoidable(&mut self, chances: &[f64]) {
        self.unavoidable.sort_by(|a, b| chances[a.cell].total_cmp(&chances[b.cell]));
        let Some(&safest) = self.unavoidable.first() else { return };
        // Cells of 50/50s that are sure to come win equally often. Others need not, at the same odds.
        if chances[safest.cell] < 0.5 - ROUNDING {
            self.unavoidable.truncate(1);
        }
        let mut seen = FxHashSet::default();
        self.unavoidable.retain(|found| seen.insert(found.cell));
    }

    fn add(&mut self, pattern: &Pattern, chance: Option<f64>, situation: &Situation) {
        let Some(chance) = chance else { return };
        for (place, &cell) in pattern.cells.iter().enumerate() {
            self.fifty_fifty_chances[cell] += chance;
            if chance >= situation.chances[cell] * (1.0 - ROUNDING) {
                let partner = pattern.cells[pattern.cells.len() - 1 - place];
                self.unavoidable.push(Unavoidable { cell, partner });
            }
        }
    }
}

/// Adds the two pairs and the block whose top left cell is `corner`, where they are worth a count.
#[inline]
fn add_patterns(corner: usize, situation: &Situation, patterns: &mut Vec<Pattern>) {
    let down = situation.knowledge.stride();
    for (along, across) in [(1, down), (down, 1)] {
        let before = corner - along;
        let after = corner + 2 * along;
        let walls =
            [before - across, before, before + across, after - across, after, after + across];
        patterns.extend(Pattern::new(&[corner, corner + along], &walls, situation));
    }
    let above = corner - down;
    let below = corner + 2 * down;
    let block = [corner, corner + down + 1, corner + 1, corner + down];
    patterns.extend(Pattern::new(&block, &[above - 1, above + 2, below - 1, below + 2], situation));
}

fn keep_likeliest(patterns: &mut Vec<Pattern>, most: usize) {
    if patterns.len() > most {
        patterns.sort_by(|a, b| b.rough_chance.total_cmp(&a.rough_chance));
        patterns.truncate(most);
    }
}

impl Pattern {
    /// The pattern whose mines are the first half of `cells`. `None` if it is clearly impossible,
    /// or its rough chance is negligible.
    #[inline]
    fn new(cells: &[usize], walls: &[usize], situation: &Situation) -> Option<Self> {
        let knowledge = situation.knowledge;
        let is_unknown = |cell: &usize| knowledge.state(*cell).is_unknown();
        if !cells.iter().all(is_unknown) || walls.iter().any(|&wall| knowledge.is_clue(wall)) {
            return None;
        }
        let walls = || walls.iter().copied().filter(is_unknown);
        let mines = walls().chain(cells[..cells.len() / 2].iter().copied());
        let rough_chance: f64 = mines.map(|cell| situation.chances[cell]).product();
        if rough_chance < NEGLIGIBLE {
            return None;
        }
        Some(Self {
            cells: cells.iter().copied().collect(),
            walls: walls().collect(),
            rough_chance,
        })
    }

    fn touches_a_clue(&self, knowledge: &Knowledge) -> bool {
        self.cells.iter().chain(&self.walls).any(|&cell| knowledge.touches_a_clue(cell))
    }

    /// The chance that the mines lie like this. `None` if they cannot.
    fn chance(&self, situation: &Situation, meter: &mut Meter) -> Result<Option<f64>> {
        let (mines, safes) = self.cells.split_at(self.cells.len() / 2);
        let mut supposed = situation.knowledge.clone();
        meter.spend(supposed.length())?;
        for &cell in self.walls.iter().chain(mines) {
            supposed.settle(cell, true);
        }
        for &cell in safes {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::budget::Budget;
    use crate::helpers::strategies::check;
    use crate::helpers::strategies::mines::partly_open;
    use crate::mines::solve::grid::Analysis;

    #[test]
    fn shared_counts_give_the_chances_of_counting_every_pattern() {
        let meter = &mut Budget::default().meter();
        let mut shared = 0;
        check(40, partly_open(8..=16, 1..=4, 45, 0..=15), |plain| {
            let mut knowledge = Knowledge::new(&plain.build());
            knowledge.apply_singles().unwrap();
            let analysis = Analysis::new(&knowledge, plain.total, meter).unwrap().unwrap();
            let situation = Situation::new(&knowledge, &analysis, plain.total.unwrap());
            let mut patterns = Vec::new();
            for corner in situation.unknown_cells() {
                add_patterns(corner, &situation, &mut patterns);
            }
            let mut expected = FiftyFifties {
                fifty_fifty_chances: vec![0.0; knowledge.length()],
                unavoidable: Vec::new(),
            };
            for pattern in &patterns {
                expected.add(pattern, pattern.chance(&situation, meter).unwrap(), &situation);
                shared += u32::from(!pattern.touches_a_clue(&knowledge));
            }
            let found = FiftyFifties::find(&situation, meter).unwrap();
            for (found, expected) in
                found.fifty_fifty_chances.iter().zip(&expected.fifty_fifty_chances)
            {
                assert!((found - expected).abs() < 1e-12, "{found} for {expected}");
            }
        });
        assert!(shared > 200, "only {shared} patterns were in the interior");
    }
}
