//! A uniform layout, by walking down the tables and choosing each part by its weight.

use super::prepared::Prepared;
use super::solver::{Solver, Weighed};
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::Position;
use crate::number::Wide;
use crate::support::Random;

pub(crate) struct Sampler {
    knowledge: Knowledge,
    solver: Solver,
    weighed: Weighed<Wide>,
}

pub(crate) fn sampler(position: &Position, meter: &mut Meter) -> Result<Sampler> {
    let prepared = Prepared::new(position, meter)?;
    match prepared.solver.approximate(meter)? {
        Some(weighed) => {
            Ok(Sampler { knowledge: prepared.knowledge, solver: prepared.solver, weighed })
        }
        None => Err(prepared.wrong_total().into_error(position, meter)),
    }
}

impl Sampler {
    /// Whether each cell holds a mine, by rows.
    pub(crate) fn draw(&self, random: &mut Random) -> Vec<bool> {
        let knowledge = &self.knowledge;
        let frontier = &self.solver.frontier;
        let (fewest, terms) = self.weighed.sums.root();
        let weights = terms
            .iter()
            .zip(&self.weighed.completions)
            .map(|(&term, &completion)| term * completion);
        let frontier_mines = choose((fewest..).zip(weights), random);

        let mut states: Vec<State> =
            (0..knowledge.length()).map(|index| knowledge.state(index)).collect();
        let state = |is_mine| if is_mine { State::Mine } else { State::Safe };
        for (group, mines) in
            frontier.groups.iter().zip(self.mines_by_group(frontier_mines as u32, random))
        {
            let cells = frontier
                .cells_of(group, knowledge)
                .zip(random.selection(mines.into(), group.size.into()));
            cells.for_each(|(cell, is_mine)| states[cell] = state(is_mine));
        }
        let interior = states.iter_mut().filter(|state| **state == State::Unknown);
        match self.solver.interior_mines(frontier_mines) {
            Some(mines) => interior
                .zip(random.selection(mines as usize, self.solver.interior as usize))
                .for_each(|(cell, is_mine)| *cell = state(is_mine)),
            None => interior.for_each(|cell| *cell = state(random.below(2) == 1)),
        }
        knowledge.rows().flatten().map(|index| states[index] == State::Mine).collect()
    }

    fn mines_by_group(&self, frontier_mines: u32, random: &mut Random) -> Vec<u8> {
        let circuit = &self.solver.circuit;
        let sums = &self.weighed.sums;
        let groups = circuit.groups();
        // Each table's entry and mines. Only the last is right until its parent has chosen.
        let mut chosen =
            vec![(sums.spans.len() as u32 - 1, frontier_mines); groups + circuit.merges.len()];
        for merge in (0..circuit.merges.len()).rev() {
            let (entry, mines) = chosen[groups + merge];
            let ways = sums
                .ways_to_make(circuit, merge, entry, mines)
                .map(|(parts, [&left, &right])| (parts, left * right));
            for part in choose(ways, random) {
                chosen[circuit.table_of(merge, part.0)] = part;
            }
        }
        chosen[..groups].iter().map(|&(entry, _)| circuit.group_mines[entry as usize]).collect()
    }
}

/// One of `options`, with chances in proportion to their weights.
fn choose<T>(options: impl Iterator<Item = (T, Wide)> + Clone, random: &mut Random) -> T {
    let total: Wide = options.clone().map(|(_, weight)| weight).sum();
    let mut left = random.fraction();
    let mut chosen = None;
    for (option, weight) in options.filter(|(_, weight)| !weight.is_zero()) {
        left -= (weight / total).to_f64();
        chosen = Some(option);
        if left < 0.0 {
            break;
        }
    }
    chosen.expect("a term above zero is a sum of products above zero")
}
