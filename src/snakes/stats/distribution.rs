//! The chance that the game ends on each turn, by moving the whole of the probability a turn at a time.

use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::chain::Chain;

/// The distribution runs until less than this is still to end.
const TAIL: f64 = 1e-12;
/// Rounding must not decide a tie, such as a chance of exactly one half.
const TIE: f64 = 1e-13;
/// Smaller chances are dropped, since the processor slows down on the smallest floats.
const VANISHING: f64 = 1e-250;

pub(super) struct Distribution {
    /// By turn.
    pub(super) chances: Vec<f64>,
    /// The chance of ending later than that.
    pub(super) tail: f64,
}

impl Distribution {
    /// `None` if it runs past `most_turns`. `finish_chances` is by square, if there are traps.
    pub(super) fn new(
        chain: &Chain,
        finish_chances: Option<&[f64]>,
        most_turns: u64,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let (length, last) = (chain.ends.len(), chain.last() as usize);
        let repeats = chain.game.rules().roll_again.then(|| Repeats::new(chain));
        let jumps: Vec<(u32, u32)> = chain.game.jumps().iter().collect();
        let (mut standing, mut next, mut lifted) =
            (vec![0.0; length], vec![0.0; length], Vec::new());
        standing[chain.start()] = 1.0;
        let (mut chances, mut peak) = (Vec::new(), 0f64);
        loop {
            let ended = std::mem::take(&mut standing[last]);
            let held = 24 * length + 16 * chances.len();
            meter.grow(&mut chances, 1, held)?;
            chances.push(ended);
            chain.traps.iter().for_each(|&trap| standing[trap as usize] = 0.0);
            standing
                .iter_mut()
                .for_each(|chance| *chance = if *chance < VANISHING { 0.0 } else { *chance });
            let tail: f64 = finish_chances.map_or_else(
                || standing.iter().sum(),
                |finish| standing.iter().zip(finish).map(|(here, finish)| here * finish).sum(),
            );
            peak = peak.max(ended);
            // A game that seldom ends at all is followed until its likeliest turn is certain.
            if tail < TAIL && tail <= peak {
                return Ok(Some(Self { chances, tail }));
            }
            if chances.len() as u64 > most_turns {
                return Ok(None);
            }
            // The tail falls about geometrically, through 12 powers of ten.
            meter.reach(
                "distribution",
                (-10.0 * libm::log10(tail)).clamp(0.0, 120.0) as usize,
                120,
            );
            meter.spend(length * (4 + chain.rolls.len() / 2))?;

            next.fill(0.0);
            let ended_early = repeats.as_ref().map_or(0.0, |repeats| repeats.follow(&mut standing));
            let ordinary = chain.game.ordinary_squares();
            let ordinary = ordinary.start as usize..ordinary.end.max(ordinary.start) as usize;
            for (_, &(roll, chance)) in
                chain.rolls.iter().enumerate().filter(|&(index, _)| !chain.rolls_again(index))
            {
                let landings = next.iter_mut().skip(ordinary.start + roll as usize);
                landings
                    .zip(&standing[ordinary.clone()])
                    .for_each(|(landing, here)| *landing += chance * here);
            }
            // All are lifted before any is set down, as one jump may end where another starts.
            lifted.clear();
            lifted.extend(jumps.iter().map(|&(from, _)| std::mem::take(&mut next[from as usize])));
            jumps.iter().zip(&lifted).for_each(|(&(_, to), chance)| next[to as usize] += chance);
            for square in chain.game.edge_squares() {
                let steps = chain.steps(square).filter(|step| !chain.rolls_again(step.index));
                steps.for_each(|step| {
                    next[step.to as usize] += step.chance * standing[square as usize]
                });
            }
            next[last] += ended_early;
            std::mem::swap(&mut standing, &mut next);
        }
    }

    /// The first turn by which the game has ended with at least this chance.
    pub(super) fn quantile(&self, chance: f64) -> Option<u64> {
        let mut so_far = 0.0;
        let is_reached = |&on_turn: &f64| {
            so_far += on_turn;
            so_far >= chance - TIE
        };
        self.chances.iter().position(is_reached).map(|turn| turn as u64)
    }

    /// The earliest of the likeliest turns.
    pub(super) fn mode(&self) -> Option<u64> {
        let peak = self.chances.iter().copied().fold(0.0, f64::max);
        self.chances.iter().position(|&chance| chance > peak * (1.0 - TIE)).map(|turn| turn as u64)
    }

    /// Each seat's chance of finishing first, and the expected turns of all players until one
    /// does. `never` is the chance that a token never finishes.
    pub(super) fn race(&self, players: u32, never: f64) -> (Vec<f64>, f64) {
        let (mut seats, mut moves) = (vec![0.0; players as usize], 0.0);
        // From the last turn back, so that the small chances of lasting are sums, not differences.
        let mut lasts = never + self.tail;
        for (turn, &ends) in self.chances.iter().enumerate().rev() {
            let reaches = lasts + ends;
            // The chance that this seat's turn comes: those before have lasted this round.
            let mut comes = (0..players).fold(1.0, |product, _| product * reaches);
            for seat in seats.iter_mut().filter(|_| reaches > 0.0) {
                *seat += comes * ends / reaches;
                moves += if turn > 0 { comes } else { 0.0 };
                comes *= lasts / reaches;
            }
            lasts = reaches;
        }
        (seats, moves)
    }
}

/// The rolls that earn another. From each square there is one, so they form trees that run into
/// cycles, and a whole turn of them is summed exactly in one pass.
struct Repeats {
    /// The chance of that roll, and of any other.
    chance: f64,
    other: f64,
    /// Live squares with where the roll leads, each before the square that it leads to.
    trees: Vec<(u32, u32)>,
    cycles: Vec<Vec<u32>>,
    last: usize,
}

impl Repeats {
    fn new(chain: &Chain) -> Self {
        let ((_, chance), others) =
            (chain.rolls[chain.rolls.len() - 1], &chain.rolls[..chain.rolls.len() - 1]);
        let next = |square: u32| chain.steps(square).last().map_or(square, |step| step.to);
        let mut feeders = vec![0u32; chain.ends.len()];
        chain.live.iter().for_each(|square| feeders[next(square) as usize] += 1);
        let (mut trees, mut cycles) = (Vec::new(), Vec::new());
        let mut ready: Vec<u32> =
            chain.live.iter().filter(|&square| feeders[square as usize] == 0).collect();
        while let Some(square) = ready.pop() {
            let to = next(square);
            trees.push((square, to));
            feeders[to as usize] -= 1;
            ready.extend((feeders[to as usize] == 0 && chain.live.contains(to)).then_some(to));
        }
        for first in chain.live.iter() {
            let around = std::iter::successors(Some(first), |&square| Some(next(square)));
            let cycle: Vec<u32> = around
                .take_while(|&square| std::mem::take(&mut feeders[square as usize]) > 0)
                .collect();
            cycles.extend((!cycle.is_empty()).then_some(cycle));
        }
        Self {
            chance,
            other: others.iter().map(|&(_, chance)| chance).sum(),
            trees,
            cycles,
            last: chain.last() as usize,
        }
    }

    /// Turns the chance of starting the turn on each square into the expected rolls made from
    /// it in the turn, and gives the chance of finishing on a roll that would have earned another.
    fn follow(&self, standing: &mut [f64]) -> f64 {
        self.trees
            .iter()
            .for_each(|&(from, to)| standing[to as usize] += self.chance * standing[from as usize]);
        for cycle in &self.cycles {
            let arriving = cycle[1..]
                .iter()
                .fold(0.0, |carried, &square| self.chance * (carried + standing[square as usize]));
            // 1 - chance^length, without the subtraction.
            let escapes = self.other * cycle.iter().fold(0.0, |sum, _| 1.0 + self.chance * sum);
            standing[cycle[0] as usize] = (standing[cycle[0] as usize] + arriving) / escapes;
            cycle.windows(2).for_each(|pair| {
                standing[pair[1] as usize] += self.chance * standing[pair[0] as usize]
            });
        }
        std::mem::take(&mut standing[self.last])
    }
}
