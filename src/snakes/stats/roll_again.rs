//! The rolls that earn another. From each square there is one, so they form trees that run into
//! cycles, and a whole turn of them is summed exactly in one pass.

use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::chain::MarkovChain;
use crate::snakes::model::Throw;

pub(super) struct ExtraRolls {
    /// The chance of the roll that earns another.
    chance: f64,
    /// The chance of any other roll.
    other_chance: f64,
    /// Live squares with where the roll leads, each before the square that it leads to.
    trees: Vec<(u32, u32)>,
    cycles: Vec<Vec<u32>>,
    last: usize,
}

impl ExtraRolls {
    pub(super) fn new(chain: &MarkovChain, meter: &mut Meter) -> Result<Self> {
        let (&Throw { roll, chance, .. }, others) =
            chain.throws().split_last().expect("a die has a roll");
        let next = |square: u32| chain.game.advance(square, roll).map_or(square, |step| step.to);
        let mut in_degrees = vec![0u32; chain.ends.len()];
        for square in chain.live.iter() {
            meter.spend(10)?;
            in_degrees[next(square) as usize] += 1;
        }

        let mut trees = Vec::new();
        let mut ready: Vec<u32> =
            chain.live.iter().filter(|&square| in_degrees[square as usize] == 0).collect();
        while let Some(square) = ready.pop() {
            meter.spend(10)?;
            let to = next(square);
            trees.push((square, to));
            in_degrees[to as usize] -= 1;
            if in_degrees[to as usize] == 0 && chain.live.contains(to) {
                ready.push(to);
            }
        }

        // The squares that something still leads to lie on cycles.
        let mut cycles = Vec::new();
        for mut square in chain.live.iter() {
            let mut cycle = Vec::new();
            while std::mem::take(&mut in_degrees[square as usize]) > 0 {
                cycle.push(square);
                square = next(square);
            }
            if !cycle.is_empty() {
                cycles.push(cycle);
            }
        }
        let other_chance = others.iter().map(|throw| throw.chance).sum();
        Ok(Self { chance, other_chance, trees, cycles, last: chain.last() as usize })
    }

    /// Turns the chance of starting the turn on each square into the expected rolls made from
    /// it in the turn, and gives the chance of finishing on a roll that would have earned another.
    pub(super) fn follow(&self, standing: &mut [f64]) -> f64 {
        for &(from, to) in &self.trees {
            standing[to as usize] += self.chance * standing[from as usize];
        }
        for cycle in &self.cycles {
            let mut arriving = 0.0;
            for &square in &cycle[1..] {
                arriving = self.chance * (arriving + standing[square as usize]);
            }
            // 1 - chance^length, without the subtraction.
            let escapes =
                self.other_chance * cycle.iter().fold(0.0, |sum, _| 1.0 + self.chance * sum);
            standing[cycle[0] as usize] = (standing[cycle[0] as usize] + arriving) / escapes;
            for pair in cycle.windows(2) {
                standing[pair[1] as usize] += self.chance * standing[pair[0] as usize];
            }
        }
        std::mem::take(&mut standing[self.last])
    }
}
