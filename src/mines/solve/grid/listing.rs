//! The layouts of a grid, by number: the walk of a sample, steered by the number instead of by chance.

use super::prepared::Prepared;
use super::solver::Weighed;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::State;
use crate::mines::model::Position;
use crate::mines::solve::ranks;
use crate::number::Modulus;

/// Gives the layouts of a grid by number, where there are few.
pub(crate) struct Lister {
    prepared: Prepared,
    /// The upward pass in residues. Each term that the walk can choose counts some of the few
    /// layouts, so it is below the modulus, and exact.
    weighed: Weighed<u64>,
    modulus: Modulus,
}

/// An entry of a table, with its mines and the number of the layout wanted among those.
#[derive(Clone, Copy)]
struct Part {
    entry: u32,
    mines: u32,
    rank: u64,
}

impl Lister {
    pub(crate) fn new(position: &Position, meter: &mut Meter) -> Result<Self> {
        let prepared = Prepared::new(position, meter)?;
        let mut modulus = Modulus::default();
        let weighed = prepared.solver.weigh(&mut modulus, meter)?;
        if weighed.weight == 0 {
            return Err(prepared.wrong_total().into_error(position, meter));
        }
        Ok(Self { prepared, weighed, modulus })
    }

    /// Whether each cell holds a mine, by rows, in layout number `rank`.
    pub(crate) fn layout(&self, rank: u64) -> Vec<bool> {
        let Prepared { knowledge, solver } = &self.prepared;
        let (fewest, terms) = self.weighed.sums.root();
        let options = (fewest..).zip(terms).zip(&self.weighed.completions).map(
            |((mines, &term), &completion)| {
                let interiors =
                    if solver.total.is_some() { completion } else { 1 << solver.interior };
                (mines, [term, interiors])
            },
        );
        let (frontier_mines, [frontier_rank, mut interior_rank]) = self.choose(options, rank);

        let mut states = knowledge.states().to_vec();
        let state = |is_mine| if is_mine { State::Mine } else { State::Safe };
        let parts = self.parts_by_group(frontier_mines as u32, frontier_rank);
        for (group, part) in solver.frontier.groups.iter().zip(parts) {
            let mines = solver.circuit.group_mines[part.entry as usize];
            let chosen = ranks::subset(group.size.into(), mines.into(), part.rank);
            for (cell, is_mine) in solver.frontier.cells_of(group, knowledge).zip(chosen) {
                states[cell] = state(is_mine);
            }
        }
        let interior = states.iter_mut().filter(|state| **state == State::Unknown);
        if let Some(mines) = solver.interior_mines(frontier_mines) {
            for (cell, is_mine) in
                interior.zip(ranks::subset(solver.interior, mines, interior_rank))
            {
                *cell = state(is_mine);
            }
        } else {
            for cell in interior {
                *cell = state(ranks::take(&mut interior_rank, 2) == 1);
            }
        }
        knowledge.rows().flatten().map(|index| states[index] == State::Mine).collect()
    }

    fn parts_by_group(&self, mines: u32, rank: u64) -> Vec<Part> {
        let circuit = &self.prepared.solver.circuit;
        let sums = &self.weighed.sums;
        let groups = circuit.groups();
        // Only the last table's part is right until its parent has chosen.
        let whole = Part { entry: sums.spans.len() as u32 - 1, mines, rank };
        let mut parts = vec![whole; groups + circuit.merges.len()];
        for merge in (0..circuit.merges.len()).rev() {
            let Part { entry, mines, rank } = parts[groups + merge];
            let ways = sums.ways_to_make(circuit, merge, entry, mines);
            let (halves, ranks) =
                self.choose(ways.map(|(way, counts)| (way, counts.map(|&n| n))), rank);
            for ((entry, mines), rank) in halves.into_iter().zip(ranks) {
                parts[circuit.table_of(merge, entry)] = Part { entry, mines, rank };
            }
        }
        parts.truncate(groups);
        parts
    }

    /// Each option stands for `these * those` pairs. Gives the option that pair number `rank` falls
    /// in, and the pair's rank among `these` and among `those`.
    fn choose<T>(
        &self,
        options: impl Iterator<Item = (T, [u64; 2])>,
        mut rank: u64,
    ) -> (T, [u64; 2]) {
        for (option, [these, those]) in options {
            let pairs = self.modulus.multiply(these, those);
            if rank < pairs {
                return (option, [rank % these, rank / these]);
            }
            rank -= pairs;
        }
        unreachable!("a rank is below the sum of its options")
    }
}
